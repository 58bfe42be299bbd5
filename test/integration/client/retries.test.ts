import { ConnectionError, persist, ScrabbleClient, type ClientOptions } from '../../../src/client';
import { useServer } from '../../support/api';

jest.mock('../../../src/client/retry', () => ({
  ...jest.requireActual('../../../src/client/retry'),
  delayAfter: () => 0,
}));

const nobody = useServer();
afterEach(() => jest.restoreAllMocks());

type Fault = (request: Request) => Promise<Response>;

const neverSent: Fault = () => Promise.reject(new TypeError('fetch failed'));
const lost: Fault = (request) => fetch(request).then(() => neverSent(request));
const cutShort: Fault = async (request) => new Response((await (await fetch(request)).text()).slice(0, 20));
const gateway =
  (status: number): Fault =>
  (request) =>
    fetch(request).then(() => new Response('<h1>Oops</h1>', { status }));
const problem =
  (status: number, code: string): Fault =>
  async () =>
    Response.json({ status, code, detail: '' }, { status });

/** Each POST meets the next of `faults`, while there are any. */
function flakyClient(options: Partial<ClientOptions> = {}) {
  const faults: Fault[] = [];
  const keys: (string | null)[] = [];
  const send = (request: Request) => {
    if (request.method !== 'POST') return fetch(request);
    keys.push(request.headers.get('Idempotency-Key'));
    return (faults.shift() ?? fetch)(request);
  };
  return { client: new ScrabbleClient({ url: nobody.url(), fetch: send, ...options }), faults, keys };
}

async function inGame(options?: Partial<ClientOptions>) {
  const {
    id,
    client: { token },
  } = await nobody.create({ mode: 'human', seed: 8 });
  return { id, ...flakyClient({ keyring: { token }, ...options }) };
}

test.each([
  ['a lost answer', [lost]],
  ['an answer that is cut short', [cutShort]],
  ["a proxy's errors", [502, 503, 504].map(gateway)],
  ['a busy server', [problem(503, 'busy')]],
  ['a long wait for the first try', [lost, ...Array(6).fill(problem(409, 'request-in-progress'))]],
])('after %s, it sends a move again with the same key', async (_, met) => {
  const { id, client, faults, keys } = await inGame();
  faults.push(...met);
  const { turns } = await client.pass(id);
  expect([keys.length, new Set(keys).size, await client.history(id)]).toEqual([met.length + 1, 1, turns]);
});

test('a join whose answer was lost brings the token of its seat', async () => {
  const { id } = await nobody.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
  const { client, faults } = flakyClient();
  faults.push(lost);
  await client.join(id, { name: 'Guest' });
  expect((await client.game(id)).seats[1].mine).toBe(true);
});

test('it gives up in the end, and does not repeat a refusal or a dry run', async () => {
  const { id, client, faults, keys } = await inGame();
  faults.push(...Array(6).fill(neverSent));
  await expect(client.pass(id)).rejects.toBeInstanceOf(ConnectionError);
  await expect(client.play(id, { at: '8H', word: 'TAX', dryRun: true })).rejects.toBeInstanceOf(ConnectionError);
  await expect(client.play(id, { at: '8H', word: 'XAT' })).rejects.toThrow('XAT');
  expect(keys.map((key) => key !== null)).toEqual([...Array(5).fill(true), false, true]);
});

describe('a call after one that had no answer', () => {
  test('repeats it if it is the same, even from a new client with the same pending keys', async () => {
    const pendingKeys = { list: [] };
    const { id, client, faults } = await inGame({ retries: 0, pendingKeys });
    const calls = [
      (each: ScrabbleClient) => each.say(id, { text: 'Hello' }),
      (each: ScrabbleClient) => each.pass(id),
      (each: ScrabbleClient) => each.createGame({ seed: 1 }),
      (each: ScrabbleClient) => each.importGame(new Blob(['#player1 a Ann\n#player2 b Bob\n'])),
    ];
    faults.push(...calls.map(() => lost));
    for (const call of calls) await expect(call(client)).rejects.toBeInstanceOf(ConnectionError);
    for (const call of calls) await call(new ScrabbleClient({ url: client.url, keyring: client.keyring, pendingKeys }));
    const made = [await client.chat(id), await client.history(id), (await client.listGames()).items, pendingKeys.list];
    expect(made.map(({ length }) => length)).toEqual([1, 1, 3, 0]);
  });

  test('is carried out if it differs, and so is the same move after that', async () => {
    const { id, client, faults } = await inGame({ retries: 0 });
    faults.push(lost);
    await expect(client.pass(id)).rejects.toBeInstanceOf(ConnectionError);
    await client.exchange(id, { tiles: (await client.game(id)).seats[0].rack! });
    await client.pass(id);
    expect((await client.history(id)).map(({ type }) => type)).toEqual(['pass', 'exchange', 'pass']);
  });

  test('is a new one after ten minutes', async () => {
    const { id, client, faults } = await inGame({ retries: 0 });
    faults.push(lost);
    await expect(client.say(id, { text: 'Hello' })).rejects.toBeInstanceOf(ConnectionError);
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 60_000);
    expect((await client.say(id, { text: 'Hello' })).id).toBe(2);
  });

  test('keeps its own key beside an equal call', async () => {
    const { id, client, faults } = await inGame({ retries: 0 });
    faults.push(lost, lost, problem(429, 'rate-limited'));
    await Promise.all([1, 2].map(() => persist(() => client.say(id, { text: 'Hello' }))));
    expect(await client.chat(id)).toHaveLength(2);
  });
});
