import Database from 'better-sqlite3';
import { SqlKeyStore } from '../../../src/store/sql/key-store';
import { bodyOf, Client, expectProblem, useServer, type Handle } from '../../support/api';
import { club, pairedClub } from '../../support/club';
import { contract } from '../../support/contract';
import { FakeTime } from '../../support/fake-time';
import { invite, signUp } from '../../support/people';
import { query } from '../../support/postgres.cjs';
import { isOnPostgres, newDatabase } from '../../support/stores';

let database: string;
const time = new FakeTime();
const nobody = useServer({ SCRABBLE_MAX_CHAT_PER_MINUTE: '1' }, time, async () => (database = await newDatabase()));
afterEach(() => jest.restoreAllMocks());

const TIMED = { seed: 8, rules: { clock: { initialMs: 600_000 }, idleLimitMs: 300_000 } };
const TWO_PEOPLE = Array(2).fill({ kind: 'human' });
const OPEN_TABLE = { seats: [{ kind: 'human', name: 'Host' }, { kind: 'open' }] };
const FILE = '#player1 a Ann\n#player2 b Bob\n>a: AEIOTXZ 8H TAX +99 99\n';
const POSITION = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 QI/ 0/0 0';

let keyCount = 0;
const newKey = () => `a-key-for-request-${++keyCount}`;

function keyed(caller: Client, path: string, body?: unknown, key = newKey()) {
  return () => caller.post(path, body).set('Idempotency-Key', key);
}

const on = (game: Handle, action: string, body?: object, key?: string) =>
  keyed(game.client, `${game.path}/${action}`, body, key);
const answerOf = ({ status, headers, text }) => ({ status, location: headers.location, text });

async function rowsOf(table: string): Promise<object[]> {
  const text = `SELECT * FROM ${table}`;
  if (isOnPostgres) return query(database, text);
  const db = new Database(database, { readonly: true });
  const rows = db.prepare<[], object>(text).all();
  db.close();
  return rows;
}

async function storedRows() {
  const tables = ['players', 'games', 'event_log', 'chat', 'reviews', 'sign_in_codes', 'cards', 'tournament_log'];
  const parts = ['members WHERE archived = 1', 'cards WHERE is_new = 1'];
  return Promise.all([...tables, ...parts].map(async (table) => (await rowsOf(table)).length));
}

async function afterPhony(options: object) {
  const game = await nobody.create({ seed: 8, rules: { invalidWord: 'challenge' }, ...options });
  await game.act('play', { at: '8H', word: 'XAT' });
  return game;
}

const hotSeat = () => nobody.create({ seats: TWO_PEOPLE, ...TIMED });

async function onPairedClub(tail: string, first?: string) {
  const event = await pairedClub(nobody);
  await event.enter({ name: 'Late' });
  const pathOf = (each: string) => (each.startsWith('/') ? event.path + each : `${event.table.path}/${each}`);
  if (first) bodyOf(await event.director.post(pathOf(first)));
  return keyed(event.director, pathOf(tail.replace('{entrantId}', event.entrants[0].id)));
}

/** For each operation that takes a key, a request that changes something. */
const CHANGES: Record<string, () => Promise<ReturnType<typeof keyed>>> = {
  createPlayer: async () => keyed(nobody, '/v1/players', { name: 'Me' }),
  createGame: async () => keyed(nobody, '/v1/games', TIMED),
  importGame: async () => keyed(nobody, '/v1/games/import', FILE),
  join: async () => on(nobody.at((await nobody.create(OPEN_TABLE)).id), 'join', { name: 'Guest' }),
  ready: async () => on(await nobody.create(OPEN_TABLE), 'ready'),
  leave: async () => on(await nobody.create(OPEN_TABLE), 'leave'),
  async decline() {
    const account = await signUp(nobody);
    return on(account.at((await invite(nobody, account)).id), 'decline');
  },
  async rematch() {
    const [host] = await nobody.table(2);
    await host.act('resign');
    return on(host, 'rematch');
  },
  archive: async () => on(await hotSeat(), 'archive'),
  createLinkCode: async () => keyed((await hotSeat()).client, '/v1/players/me/link-codes'),
  sendChat: async () => on(await nobody.create(OPEN_TABLE), 'chat', { text: 'Hello' }),
  play: async () => on(await hotSeat(), 'play', { at: '8H', word: 'TAX' }),
  exchange: async () => on(await hotSeat(), 'exchange', { tiles: 'X' }),
  pass: async () => on(await hotSeat(), 'pass'),
  shuffle: async () => on(await hotSeat(), 'shuffle'),
  resign: async () => on(await hotSeat(), 'resign'),
  undo: async () => on(await afterPhony({}), 'undo'),
  finish: async () => on(await nobody.create({ manual: true }), 'finish', { racks: ['', 'Q'] }),
  fork: async () => on(await hotSeat(), 'fork'),
  challenge: async () => on(await afterPhony({ seats: TWO_PEOPLE }), 'challenge'),
  computerMove: async () => on(await afterPhony({ level: 'greedy' }), 'computer-move'),
  startDeepReview: async () => on(await hotSeat(), 'reviews'),
  addCards: async () => keyed((await hotSeat()).client, '/v1/cards', { search: 'pattern=Q?' }),
  async answerCard() {
    const { client } = await hotSeat();
    await client.post('/v1/cards', { search: 'pattern=QI' });
    const [{ id }] = bodyOf(await client.get('/v1/cards')).items;
    return keyed(client, `/v1/cards/${id}/answers`, { words: ['QI'] });
  },
  createTournament: async () => keyed(nobody, '/v1/tournaments', { name: 'Club night', format: 'swiss' }),
  enterTournament: async () => keyed(nobody, `${(await club(nobody)).path}/entrants`, { name: 'Me' }),
  async pairRound() {
    const { director, path } = await club(nobody, {}, ['A', 'B']);
    return keyed(director, `${path}/rounds`);
  },
  createEntryCode: () => onPairedClub('/entrants/{entrantId}/code'),
  redoRound: () => onPairedClub('/rounds/1/redo'),
  pauseRound: () => onPairedClub('/rounds/1/pause'),
  resumeRound: () => onPairedClub('/rounds/1/resume', 'pause'),
  pauseGame: () => onPairedClub('pause'),
  resumeGame: () => onPairedClub('resume', 'pause'),
  computerPlayAll: async () => {
    const game = await nobody.create({ seats: Array(2).fill({ kind: 'computer' }), bag: 'CATSDOGHENXQIZEEIIRR' });
    return on(game, 'computer-play-all');
  },
};

test('every POST takes a key and is tested here, unless it changes nothing or takes a password', () => {
  const posts = Object.values<{ post? }>(contract.paths).flatMap(({ post }) => post ?? []);
  const takesKey = ({ parameters }) => parameters.some(({ name }) => name === 'Idempotency-Key');
  const idsOf = (operations) => operations.map(({ operationId }) => operationId).sort();
  expect(idsOf(posts.filter(takesKey))).toEqual(Object.keys(CHANGES).sort());
  const others = posts.filter((post) => !takesKey(post) && !post.tags.includes('Analysis'));
  expect(idsOf(others)).toEqual(['createAccount', 'judgeWords', 'signIn']);
});

test.each(Object.keys(CHANGES))('%s changes nothing without its key, and answers a repeat alike', async (name) => {
  const send = await CHANGES[name]();
  const before = await storedRows();
  // To the server, it looks as if another request had taken the key at the last moment.
  const save = jest.spyOn(SqlKeyStore.prototype, 'save').mockResolvedValue(false);
  expectProblem(await send(), 409, 'request-in-progress');
  save.mockRestore();
  expect(await storedRows()).toEqual(before);

  const first = await send();
  bodyOf(first);
  const after = await storedRows();
  expect(after).not.toEqual(before);
  time.jump(1234);
  expect([answerOf(await send()), await storedRows()]).toEqual([answerOf(first), after]);
});

test('a repeat shows the game as its caller saw it then, after its end and a restart', async () => {
  const [me, other] = await nobody.table(2, TIMED);
  const send = on(me, 'play', { at: '8H', word: 'TAX' });
  const first = await send();
  await other.act('resign');
  await nobody.restart(() => time.jump(60_000));
  expect(answerOf(await send())).toEqual(answerOf(first));
  expect(first.body.game).toMatchObject({ deadline: expect.any(String), seats: [{}, { rack: null }] });
});

test('a request that changed nothing is not carried out later either', async () => {
  const host = await nobody.create(OPEN_TABLE);
  await host.act('ready');
  const send = on(host, 'ready');
  const first = await send();
  await host.act('ready', { ready: false });
  expect([answerOf(await send()), (await host.read()).seats[0].ready]).toEqual([answerOf(first), false]);
});

test('a refused request leaves its key free, also when a timeout was committed for it', async () => {
  await time.advance(1000);
  const game = await nobody.create({ seats: TWO_PEOPLE, seed: 8, rules: { clock: { initialMs: 500 } } });
  const key = newKey();
  expectProblem(await on(game, 'play', { at: '8H', word: 'XAT' }, key)(), 422, 'invalid-words');
  time.jump(600);
  expectProblem(await on(game, 'pass', {}, key)(), 409, 'game-finished');
  expect((await keyed(game.client, '/v1/games', {}, key)()).status).toBe(201);
});

test('a key belongs to one route, query and body, and to one caller', async () => {
  const [me, other] = await nobody.table(2);
  const key = newKey();
  const first = await on(me, 'pass', {}, key)();
  expect((await keyed(me.client, `${me.path}/pass`, ' { } ', key)()).text).toBe(first.text);
  for (const send of [
    on(me, 'resign', {}, key),
    on(me, 'pass?a=1', {}, key),
    on(me, 'pass', { expectedVersion: 1 }, key),
  ]) {
    expectProblem(await send(), 422, 'idempotency-key-reused');
  }
  expect(bodyOf(await on(other, 'pass', {}, key)()).turns).toMatchObject([{ seat: 1 }]);
});

test('an upload is the same under a new boundary, and keeps its warnings', async () => {
  const key = newKey();
  const upload = (text: string) =>
    nobody.request('post', '/v1/games/import').set('Idempotency-Key', key).attach('file', Buffer.from(text), 'a.gcg');
  const first = await upload(FILE);
  expect(first.body.warnings).not.toEqual([]);
  expect(answerOf(await upload(FILE))).toEqual(answerOf(first));
  expectProblem(await upload(FILE.replace('Ann', 'Amy')), 422, 'idempotency-key-reused');
});

test('a key of the wrong length is refused, except by dry runs and analysis', async () => {
  const game = await hotSeat();
  for (const key of ['', 'k'.repeat(15), 'k'.repeat(201)]) {
    const { errors } = expectProblem(await on(game, 'pass', {}, key)(), 400, 'invalid-request');
    expect(errors).toMatchObject([{ field: 'Idempotency-Key' }]);
  }
  const play = { at: '8H', word: 'TAX' };
  for (const key of ['short', 'k'.repeat(16)]) {
    bodyOf(await on(game, 'play', { ...play, dryRun: true }, key)());
    bodyOf(await keyed(game.client, '/v1/analysis/moves', { position: POSITION }, key)());
  }
  bodyOf(await on(game, 'play', play, 'k'.repeat(16))());
  expect(bodyOf(await on(game, 'pass', {}, 'k'.repeat(200))()).game.version).toBe(3);
});

test('a repeat does not bring a deleted game back', async () => {
  const send = keyed(nobody, '/v1/games');
  const { game, token } = bodyOf(await send());
  await new Client(nobody.url, token).request('delete', `/v1/games/${game.id}`).expect(204);
  const before = await storedRows();
  expectProblem(await send(), 404, 'not-found');
  expect(await storedRows()).toEqual(before);
});

test('neither the key nor the token that it stands for is stored', async () => {
  const key = newKey();
  const { id, token } = bodyOf(await keyed(nobody, '/v1/players', {}, key)());
  const values = (await Promise.all(['players', 'tokens', 'idempotency_keys'].map(rowsOf)))
    .flat()
    .flatMap(Object.values);
  const stored = Buffer.concat(values.map((value) => (Buffer.isBuffer(value) ? value : Buffer.from(String(value)))));
  const forms = [id, key, token, Buffer.from(token, 'hex')];
  expect(forms.map((form) => stored.includes(form))).toEqual([true, false, false, false]);
});

test('a page on another site may send a key', async () => {
  const asked = { Origin: 'https://example.com', 'Access-Control-Request-Headers': 'idempotency-key' };
  const { headers } = await nobody.request('options', '/v1/games').set(asked);
  expect(headers['access-control-allow-headers']).toBe('idempotency-key');
});

describe('with a limit on new games', () => {
  const limited = useServer({ SCRABBLE_MAX_GAMES_PER_HOUR: '2' });

  test('repeats do not count, and are answered past the limit', async () => {
    const [first, second, third] = [1, 2, 3].map(() => keyed(limited, '/v1/games'));
    const statuses: number[] = [];
    for (const send of [first, first, second, third, first]) statuses.push((await send()).status);
    expect(statuses).toEqual([201, 201, 201, 429, 201]);
  });
});
