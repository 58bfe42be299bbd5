import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { ValidationService } from '@tsoa/runtime';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readData } from '../../support/files';
import { sparsePosition } from '../../support/sparse-position.cjs';
import { until } from '../../support/streams';

const nobody = useServer({ SCRABBLE_WORKERS: '2' });
const dial = () => connect(Number(new URL(nobody.url()).port), '127.0.0.1').on('error', () => {});

const passes = (turns: number) => `#player1 a A\n#player2 b B\n${'>a: - +0 0\n>b: - +0 0\n'.repeat(turns / 2)}`;

test('the docs state each limit as the server has it', async () => {
  const rows = readFileSync('docs/reference/limits.md', 'utf8').matchAll(/^\| `(\w+)` +\|[^|]*\| ([\d,]+|none)/gm);
  const stated = Array.from(rows, ([, name, value]) => [
    name,
    value === 'none' ? null : Number(value.replaceAll(',', '')),
  ]);
  expect(Object.fromEntries(stated)).toEqual(bodyOf(await nobody.get('/v1/limits')));
});

test.each([
  ['says that it is too large', 'Content-Length: 9999999999\r\n\r\n{'],
  ['turns out too large', `Transfer-Encoding: chunked\r\n\r\n20000\r\n${' '.repeat(0x20000)}\r\n`],
])('a body that %s is refused before it has ended', async (_what, rest) => {
  const socket = dial();
  socket.write(`POST /v1/games HTTP/1.1\r\nHost: here\r\n${rest}`);
  expect(String((await once(socket, 'data'))[0])).toMatch(/^HTTP\/1.1 413/);
  socket.destroy();
});

test.each([
  ['/v1/games', (body: string) => `Content-Length: ${body.length}\r\n\r\n${body}`],
  [
    '/v1/games',
    (body: string) => `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
  ],
  [
    '/v1/games/import',
    (body: string) => `Transfer-Encoding: chunked\r\n\r\n${body.length.toString(16)}\r\n${body}\r\n0\r\n\r\n`,
  ],
])('the rest of a refused body to %s is discarded, and the connection goes on (%#)', async (path, framed) => {
  const socket = dial();
  socket.write(`POST ${path} HTTP/1.1\r\nHost: here\r\n${framed(' '.repeat(20_000_000))}`);
  socket.write('GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n');
  expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 413', 'HTTP/1.1 200']);
});

test('a compressed body is read, and its limit is on what it comes to', async () => {
  const send = (bytes: Buffer) =>
    nobody.request('post', '/v1/players').type('text').set('Content-Encoding', 'gzip').send(bytes);
  expect(bodyOf(await send(gzipSync('{"name": "Small"}'))).name).toBe('Small');
  expectProblem(await send(gzipSync(' '.repeat(10_000_000))), 413, 'too-large');
  expectProblem(await send(Buffer.from('{}')), 400, 'invalid-request');
});

test('thousands of wrong values are not all looked at', async () => {
  const looks = jest.spyOn(ValidationService.prototype, 'validateModel');
  const { errors } = expectProblem(
    await nobody.post('/v1/games', { seats: Array(2000).fill({}) }),
    400,
    'invalid-request',
  );
  expect([errors.length, errors[0].field, looks.mock.calls.length < 20]).toEqual([10, 'seats.0.kind', true]);
  looks.mockRestore();
});

test('a file whose game would be too large to store is refused', async () => {
  const file = `#scrabble-server {"tiles":{"A":500,"E":500}}\n${passes(600)}`;
  expect(expectProblem(await nobody.post('/v1/games/import', file), 413, 'too-large').detail).toMatch(/1048576 bytes/);
});

test('a game of the most turns can only be resigned, and its export still opens', async () => {
  const me = await nobody.load(passes(1000));
  expect(expectProblem(await me.try('shuffle'), 413, 'too-large').detail).toMatch(/1000 turns/);
  await me.act('resign');
  expect((await nobody.load((await me.get('/export?format=json')).text)).game.status).toBe('finished');
});

test('a hint and an import do not wait for a long search', async () => {
  const position = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTUW/ 0/20 0';
  const long = nobody.post('/v1/analysis/simulation', { position, timeMs: 30_000, plies: 30, candidates: 100 });
  let isOver = false;
  long.then(
    () => (isOver = true),
    () => {},
  );
  await until(async () => (await nobody.get('/metrics')).text.includes('scrabble_jobs_running 1'));
  const me = await nobody.load(readData('episode.scrabble'));
  expect([(await me.read('/hints')).total > 0, isOver]).toEqual([true, false]);
  long.abort();
});

test('a position with too many plays is not listed or solved, but a computer can move in it', async () => {
  const rack = 'AEIRS???????';
  const listing = await nobody.post('/v1/analysis/moves', { position: sparsePosition(rack) });
  const solving = await nobody.post('/v1/analysis/endgame', {
    position: sparsePosition(rack, { isEndgame: true }),
    timeMs: 30_000,
  });
  expect(expectProblem(listing, 413, 'too-large').detail).toMatch(/15000000 plays/);
  expect(expectProblem(solving, 413, 'too-large').detail).toMatch(/3000000 plays/);
  const me = await nobody.load(sparsePosition(rack));
  expect((await me.act('computer-move', { level: 'medium' })).turns).toMatchObject([{ type: 'play' }]);
});

test('a body in many small chunks is read whole', async () => {
  const socket = dial();
  const chunks = [...`${' '.repeat(20_000)}{"name": "Bit by bit"}`].map((byte) => `1\r\n${byte}\r\n`).join('');
  socket.write(
    `POST /v1/players HTTP/1.1\r\nHost: here\r\nConnection: close\r\nTransfer-Encoding: chunked\r\n\r\n${chunks}0\r\n\r\n`,
  );
  expect(await text(socket)).toContain('"name":"Bit by bit"');
});

test('requests that are sent ahead are answered in turn, and too many end the connection', async () => {
  const answersTo = async (count: number) => {
    const socket = dial();
    const request = 'POST /v1/players HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n';
    socket.write(`${`${request}\r\n{}`.repeat(count - 1)}${request}Connection: close\r\n\r\n{}`);
    return (await text(socket).catch(() => '')).match(/HTTP\/1.1 201/g)?.length ?? 0;
  };
  expect([await answersTo(20), (await answersTo(500)) <= 1]).toEqual([20, true]);
});

test('large files that are on their way may weigh only so much, and small ones and those of other callers still get in', async () => {
  const large = ' '.repeat(2 ** 20);
  const stall = () => {
    const socket = dial();
    socket.write(
      `POST /v1/games/import HTTP/1.1\r\nHost: here\r\nContent-Length: ${large.length}\r\n\r\n${large.slice(1)}`,
    );
    return socket;
  };
  const status = async () => (await nobody.post('/v1/games/import', large)).status;
  const sockets = Array.from({ length: 31 }, stall);
  expect(await status()).toBe(422);
  await until(async () => sockets.push(stall()) && (await status()) === 503);
  expect((await (await nobody.create()).client.post('/v1/games/import', large)).status).toBe(422);
  await nobody.load(readData('episode.scrabble'));
  for (const socket of sockets) socket.destroy();
  await until(async () => (await status()) === 422);
});

test('the word list has its revision for an ETag', async () => {
  const { headers, text: words } = await nobody.get('/v1/lexicons/english/words.txt');
  const again = await nobody.get('/v1/lexicons/english/words.txt').set('If-None-Match', headers.etag);
  const { revision } = bodyOf(await nobody.get('/v1/lexicons')).items[0];
  expect([words.slice(0, 3), headers.etag, again.status]).toEqual(['AA\n', `"${revision}"`, 304]);
});
