import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { readData } from '../../support/files';

describe('with the default settings', () => {
  const nobody = useServer();

  test('a player is a token', async () => {
    const { id, token } = bodyOf(await nobody.post('/v1/players', { name: ' <b>Zoë</b> ' }).expect(201));
    expect(bodyOf(await new Client(nobody.url, token).get('/v1/players/me'))).toEqual({
      id,
      name: '<b>Zoë</b>',
      handle: null,
    });
    expect((await nobody.get('/v1/players/me').expect(401)).headers['www-authenticate']).toBe('Bearer');
  });

  test.each(['Bearer unknown', 'Basic dXNlcg==', 'Bearer'])(
    '"%s" is refused even where no token is needed',
    async (header) => {
      expectProblem(await nobody.get('/v1/lexicons').set('Authorization', header), 401, 'unauthorized');
    },
  );

  test.each(['application/json', 'text/plain; charset=latin1', 'multipart/form-data'])(
    'a body sent as %s is JSON',
    async (type) => {
      const response = await nobody.request('post', '/v1/players').type(type).send('\ufeff{"name":"Zoë"}');
      expect(response.body.name).toBe('Zoë');
    },
  );

  test.each([
    ['text/plain', 'Zoë', Buffer.from('{"name":"Zoë"}', 'latin1')],
    ['text/plain', 'Zoë', Buffer.from('\ufeff{"name":"Zoë"}', 'utf16le')],
    ['text/plain', 'Zoe', Buffer.from('{"name":"Zoe"}', 'utf16le')],
    ['text/plain; charset=ISO-8859-2', 'Mały', Buffer.from('{"name":"Ma\xb3y"}', 'latin1')],
  ])('a body in another encoding, sent as %s, gives %s (%#)', async (type, name, bytes) => {
    expect(bodyOf(await nobody.request('post', '/v1/players').type(type).send(bytes)).name).toBe(name);
  });

  test.each([
    ['body', '{"mode":'],
    ['body', '[]'],
    ['body', `{"layout":${'['.repeat(5000)}${']'.repeat(5000)}}`],
    ['toString', '{"mode":{"toString":1}}'],
    ['__proto__', '{"__proto__":{"mode":"human"}}'],
  ])('a malformed body is blamed on %s', async (field, body) => {
    expect(expectProblem(await nobody.post('/v1/games', body), 400, 'invalid-request').errors[0].field).toBe(field);
  });

  test('a wrong path gets a problem that says so', async () => {
    expect(expectProblem(await nobody.post('/v1/nothing', '{'), 404, 'not-found').detail).toContain('/docs');
    expectProblem(await nobody.get('/v1/games/%zz'), 400, 'invalid-request');
  });

  test('unknown query parameters are ignored, and named', async () => {
    const named = async (path: string) => (await nobody.get(path)).headers['x-unknown-parameters'];
    const answer = await nobody.get('/v1/layouts?limit=1&limt=5&Cursor=a&limt=6');
    expect([answer.body.items.length, answer.headers['x-unknown-parameters']]).toEqual([1, 'limt, Cursor']);
    expect([await named('/v1/layouts?limit=1&'), await named('/?from=mail')]).toEqual([undefined, undefined]);
    expect([await named('/v1/games/none?trun=1'), await named('/healthz?limit=1')]).toEqual(['trun', 'limit']);
    expect(await named('/healthz?a%0D%0AB:%20c&%C3%B1,x&%ED%A0&__proto__')).toBe(
      'a%0D%0AB%3A%20c, %C3%B1%2Cx, %EF%BF%BD%EF%BF%BD, __proto__',
    );
    const many = Array.from({ length: 30 }, (_, index) => `${index}x${'%E2%82%AC'.repeat(20)}`);
    const cut = many.slice(0, 10).map((_, index) => `${index}x${'€'.repeat(12)}`);
    expect((await named(`/healthz?${many.join('&')}`)).split(', ').map(decodeURIComponent)).toEqual(cut);
  });

  test('any origin may call, with a token, and read the headers that matter', async () => {
    const preflight = await nobody
      .request('options', '/v1/games')
      .set('Origin', 'https://a.example')
      .set('Access-Control-Request-Headers', 'authorization');
    expect(preflight.headers).toMatchObject({
      'access-control-allow-origin': '*',
      'access-control-allow-headers': 'authorization',
    });
    const refused = await nobody.get('/v1/games').set('Origin', 'https://a.example');
    expect(refused.headers['access-control-expose-headers']).toBe(
      'Location,Content-Disposition,Retry-After,X-Request-Id,ETag,Allow,X-Unknown-Parameters',
    );
  });
});

describe("with an operator's settings", () => {
  const nobody = useServer({
    SCRABBLE_CORS: 'https://a.example/, https://b.example',
    SCRABBLE_MAX_BODY_BYTES: '1024',
    SCRABBLE_MAX_FILE_BYTES: '2048',
    SCRABBLE_MAX_BOARD_SIDE: '11',
    SCRABBLE_MAX_QUEUED_SEARCHES: '0',
    SCRABBLE_WORKERS: '2',
  });

  test('only the listed origins are allowed', async () => {
    const allowed = async (origin: string) =>
      (await nobody.get('/healthz').set('Origin', origin)).headers['access-control-allow-origin'];
    expect([await allowed('https://a.example'), await allowed('https://c.example')]).toEqual([
      'https://a.example',
      undefined,
    ]);
  });

  test('the limits are stated and kept', async () => {
    expect(bodyOf(await nobody.get('/v1/limits'))).toMatchObject({
      bodyBytes: 1024,
      fileBytes: 2048,
      boardSide: 11,
      seats: 4,
    });
    expectProblem(await nobody.post('/v1/games', ' '.repeat(1025)), 413, 'too-large');
    expectProblem(await nobody.post('/v1/games/import', ' '.repeat(2049)), 413, 'too-large');
    expectProblem(await nobody.post('/v1/games'), 400, 'invalid-request');
    expectProblem(await nobody.post('/v1/games/import', readData('episode.scrabble')), 413, 'too-large');
  });

  test('when analysis fills its share of the workers, more is refused, and the computer still moves', async () => {
    const me = await nobody.create({ layout: Array(5).fill(Array(5).fill('')) });
    const search = () => nobody.get(`/v1/lexicons/english/anagrams?partial=true&letters=${'?'.repeat(15)}`);
    const [move, ...searches] = await Promise.all([me.try('computer-move'), ...Array.from({ length: 12 }, search)]);
    const refused = searches.find(({ ok }) => !ok)!;
    expectProblem(refused, 503, 'busy');
    expect([move.status, refused.headers['retry-after'], searches.some(({ ok }) => ok)]).toEqual([200, '1', true]);
  });
});
