import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { useServer } from '../../support/api';

const nobody = useServer();

/** The answer as it travels. */
async function open(path: string, headers: Record<string, string> = {}): Promise<IncomingMessage> {
  return (await once(get(nobody.url() + path, { headers }), 'response'))[0];
}

test.each([
  ['gzip', gunzipSync],
  ['br', brotliDecompressSync],
])('answers and the page go as %s to those who ask', async (encoding, decompress) => {
  const me = await nobody.create();
  for (const path of [me.path, `${me.path}/board.svg`, '/page.css', '/openapi.json', '/docs/swagger-ui.css']) {
    const [plain, packed] = [await open(path), await open(path, { 'Accept-Encoding': encoding })];
    const [plainBytes, packedBytes] = [await buffer(plain), await buffer(packed)];
    expect([plain.headers['content-encoding'], packed.headers['content-encoding']]).toEqual([undefined, encoding]);
    for (const { headers } of [plain, packed]) expect(headers.vary).toContain('Accept-Encoding');
    expect(decompress(packedBytes).equals(plainBytes)).toBe(true);
    expect(packedBytes.length).toBeLessThan(plainBytes.length / 2);
  }
});

test("an action's answer is compressed, or else has its length", async () => {
  const packed = await nobody.post('/v1/games').set('Accept-Encoding', 'gzip');
  const plain = await nobody.post('/v1/games').set('Accept-Encoding', 'identity');
  expect([packed.headers['content-encoding'], plain.headers['content-length']]).toEqual([
    'gzip',
    String(Buffer.byteLength(plain.text)),
  ]);
});

test.each([
  ['gzip', 20, 'gzip'],
  ['gzip', 500, 'gzip'],
  ['br', 20, 'br'],
  ['gzip;q=0, deflate', 20, 'deflate'],
])('an action that accepts %s, and lists %i moves, gets them whole as %s', async (accepted, limit, encoding) => {
  const body = { position: `${Array(15).fill(15).join('/')} RETAIN?/ 0/0 0`, limit };
  const answer = await nobody.post('/v1/analysis/moves', body).set('Accept-Encoding', accepted);
  expect([answer.headers['content-encoding'], answer.body.moves.length]).toEqual([encoding, limit]);
});

test('a range is of the plain file', async () => {
  const part = await open('/page.css', { 'Accept-Encoding': 'gzip', Range: 'bytes=100-5099' });
  expect(await buffer(part)).toEqual((await buffer(await open('/page.css'))).subarray(100, 5100));
});

test('events come at once, and plain', async () => {
  const stream = await open(`${(await nobody.create()).path}/events`, { 'Accept-Encoding': 'gzip, br' });
  expect(String((await once(stream, 'data'))[0])).toContain('event: update');
  stream.destroy();
});
