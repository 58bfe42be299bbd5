/** What a server on a public address needs: its headers, its metrics, and the limits on each address. */
import { once } from 'node:events';
import { get } from 'node:http';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { until } from '../../support/streams';

describe('by default', () => {
  const nobody = useServer();

  test.each(['/', '/docs/', '/v1/limits', '/v1/games/none'])('%s has the security headers', async (path) => {
    const { headers } = await nobody.get(path);
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
      'cross-origin-resource-policy': 'cross-origin',
      'referrer-policy': 'no-referrer',
      'strict-transport-security': 'max-age=31536000',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
    expect(JSON.stringify(headers)).not.toMatch(/x-powered-by|upgrade-insecure|script-src/);
  });

  test("the metrics count requests by route, never by the caller's text", async () => {
    const me = await nobody.create();
    await me.act('pass');
    await nobody.get('/made/up');
    const text = bodyOf(await nobody.get('/metrics'));
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'scrabble_http_request_duration_seconds_count{method="POST",route="/v1/games/:id/pass",status="200"} 1',
        'scrabble_http_request_duration_seconds_count{method="any",route="other",status="404"} 1',
        '# TYPE scrabble_game_changes_total counter',
        'scrabble_game_changes_total 2',
        'scrabble_games_cached 1',
      ]),
    );
    expect(text).not.toMatch(new RegExp(`${me.id}|made`));
  });

  test('a request id that is not plain is replaced', async () => {
    expect((await nobody.get('/healthz').set('X-Request-Id', '"a b"')).headers['x-request-id']).toMatch(/^[\w-]{36}$/);
  });
});

describe('with no proxy trusted', () => {
  const nobody = useServer({ SCRABBLE_RATE_LIMIT: '3' });

  test('a caller cannot choose their address, and is refused so that a browser can read it', async () => {
    const from = (address: string) => nobody.post('/v1/players').set('X-Forwarded-For', address);
    for (const address of ['192.0.2.1', '192.0.2.2', '192.0.2.3']) bodyOf(await from(address));
    const refused = await from('192.0.2.4');
    expect(expectProblem(refused, 429, 'rate-limited').detail).toMatch(/3 requests a minute/);
    expect(refused.headers).toMatchObject({
      'retry-after': expect.stringMatching(/^[1-6]\d?$/),
      'access-control-allow-origin': '*',
    });
    expect([(await nobody.get('/healthz')).status, nobody.warnings]).toEqual([
      200,
      [expect.stringContaining('SCRABBLE_TRUST_PROXY')],
    ]);
  });
});

describe('with a limit on new games', () => {
  const nobody = useServer({ SCRABBLE_MAX_GAMES_PER_HOUR: '2' });

  test('imports count too, and games that have begun go on', async () => {
    const me = await nobody.create();
    await nobody.load(await me.read('/export'));
    expect(expectProblem(await nobody.post('/V1/games/'), 429, 'rate-limited').detail).toMatch(/2 games an hour/);
    await me.act('pass');
  });
});

describe('behind a trusted proxy', () => {
  const nobody = useServer({
    SCRABBLE_RATE_LIMIT: '8',
    SCRABBLE_TRUST_PROXY: 'loopback',
    SCRABBLE_MAX_STREAMS_PER_ADDRESS: '2',
  });

  test.each([
    [(count: number) => `198.51.100.${count}, 192.0.2.1:${5000 + count}`, '192.0.2.2'],
    [(count: number) => `2001:db8:0:${count}::1`, '2001:db8:1::1'],
  ])('each address has its own count of requests (%#)', async (spelling, neighbour) => {
    const statusFrom = async (address: string) =>
      (await nobody.get('/v1/limits').set('X-Forwarded-For', address)).status;
    for (let count = 0; count < 8; count++) expect(await statusFrom(spelling(count))).toBe(200);
    expect([await statusFrom(spelling(8)), await statusFrom(neighbour)]).toEqual([429, 200]);
  });

  test('and of streams, which one that closes gives back', async () => {
    const me = await nobody.create();
    const open = async (address: string) => {
      const request = get(`${nobody.url()}${me.path}/events`, { headers: { 'x-forwarded-for': address } });
      return (await once(request, 'response'))[0].on('error', () => {});
    };
    const [first] = [await open('192.0.2.7'), await open('192.0.2.7')];
    expectProblem(await me.get('/events').set('X-Forwarded-For', '192.0.2.7'), 429, 'rate-limited');
    expect((await open('192.0.2.8')).statusCode).toBe(200);
    first.destroy();
    let count = 0;
    const metrics = () => nobody.get('/metrics').set('X-Forwarded-For', `203.0.113.${count++}`);
    await until(async () => (await metrics()).text.includes('scrabble_streams_open 2'));
    expect((await open('192.0.2.7')).statusCode).toBe(200);
  });
});
