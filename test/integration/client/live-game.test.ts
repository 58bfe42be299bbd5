import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScrabbleClient } from '../../../src/client/client';
import { ApiError, ConnectionError } from '../../../src/client/errors';
import { readEvents } from '../../../src/client/events';
import { useServer, type Handle } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { useLiveGames } from '../../support/live';

const database = join(temporaryFolder(), 'games.db');
const nobody = useServer({ SCRABBLE_DB: database, SCRABBLE_MAX_CHAT_PER_MINUTE: '500' });
const followGame = useLiveGames();
afterEach(() => jest.useRealTimers());

function follow({ id, client: { token } }: Handle, send?: (request: Request) => Promise<Response>) {
  return followGame(new ScrabbleClient({ url: `${nobody.url()}/`, keyring: { token }, fetch: send }), id);
}

test('the client keeps the token that it is given, and throws problems by their code', async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const { game, token } = await client.createGame({ seed: 8 });
  expect([client.keyring.token, (await client.listGames()).items]).toMatchObject([token, [{ id: game.id }]]);
  const refusal = await client.play(game.id, { at: '8H', word: 'XAT' }).catch((error) => error);
  expect([refusal instanceof ApiError, refusal.problem]).toMatchObject([
    true,
    { code: 'invalid-words', words: ['XAT'] },
  ]);
});

test.each([200, 502])('a page that answers %d in place of the API is a connection error', async (status) => {
  const client = new ScrabbleClient({
    url: nobody.url(),
    fetch: async () => new Response('<h1>Hello</h1>', { status }),
  });
  await expect(client.limits()).rejects.toBeInstanceOf(ConnectionError);
});

test('a live game begins with all that came before, and takes each turn once whichever way it arrives', async () => {
  const [me, other] = await nobody.table(2);
  for (let count = 1; count <= 105; count++) await other.act('chat', { text: String(count) });
  await me.act('pass');
  const live = follow(other);
  await live.until();
  await live.apply(live.client.pass(live.id));
  await me.act('chat', { text: 'last' });
  const { turns, chat, connected } = await live.until((state) => state.chat.at(-1)?.text === 'last');
  expect([turns.map(({ number }) => number), chat.length, connected]).toEqual([[1, 2], 106, { 0: false, 1: true }]);
});

test('it goes back with a server that has been restored from a backup', async () => {
  const game = await nobody.create({ seed: 8 });
  await nobody.restart(() => copyFileSync(database, `${database}.old`));
  const live = follow(game);
  await game.act('play', { at: '8H', word: 'TAX' });
  await live.until(({ turns }) => turns.length === 1);
  await nobody.restart(() => copyFileSync(`${database}.old`, database));
  await live.until(({ turns, isOffline }) => turns.length === 0 && !isOffline);
  await game.act('pass');
  expect((await live.until(({ turns }) => turns.length === 1)).turns).toMatchObject([{ type: 'pass' }]);
});

test('a stream is read across any split, and is dropped once it has gone silent', async () => {
  jest.useFakeTimers();
  const bytes = new TextEncoder().encode(': hello\n\nid: 7\nevent: chat\ndata: {"text":"año"}\n\n');
  const body = new ReadableStream({ start: (stream) => bytes.forEach((byte) => stream.enqueue(Uint8Array.of(byte))) });
  const events = readEvents(new AbortController().signal, async () => body);
  expect((await events.next()).value).toEqual({ name: 'chat', id: '7', data: { text: 'año' } });
  const ended = jest.fn();
  void events.next().then(ended);
  await jest.advanceTimersByTimeAsync(30_000);
  expect(ended).not.toHaveBeenCalled();
  await jest.advanceTimersByTimeAsync(15_000);
  expect(ended).toHaveBeenCalledWith({ done: true, value: undefined });
});
