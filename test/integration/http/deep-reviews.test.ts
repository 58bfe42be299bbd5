import { ScrabbleClient } from '../../../src/client';
import { bodyOf, Client, expectProblem, useServer, type Handle } from '../../support/api';
import { readData } from '../../support/files';
import { until } from '../../support/streams';

const nobody = useServer({ SCRABBLE_MAX_REVIEWS_PER_PLAYER: '2', SCRABBLE_MAX_REVIEWS_PER_ADDRESS: '5' });

/** One turn with this much time has many close candidates, and takes seconds. */
const SLOW = { timeMs: 30_000 };
const clubNight = () => nobody.load(readData('club-night.gcg'));
const remove = (game: Handle, id: string) => game.client.request('delete', `${game.path}/reviews/${id}`);
const newPlayer = async () => new Client(nobody.url, bodyOf(await nobody.post('/v1/players')).token);

async function finished(game: Handle, id: string) {
  await until(async () => (await game.read(`/reviews/${id}`)).status === 'done');
  return game.read(`/reviews/${id}`);
}

test('a review outlasts a restart, and has the turns of the quick one with their chances', async () => {
  const me = await clubNight();
  const response = await me.try('reviews', { timeMs: 50 });
  const { id } = response.body;
  expect([response.status, response.headers.location, response.body]).toEqual([
    202,
    `${me.path}/reviews/${id}`,
    { id, status: 'waiting', turnsDone: 0, turnCount: 6 },
  ]);
  await nobody.restart();
  const [deep, quick] = [await finished(me, id), await me.read('/review')];
  const facts = ({ number, seat, position, missedBingos, invalidWords }) => [
    number,
    seat,
    position,
    missedBingos,
    invalidWords,
  ];
  expect(deep.turns.map(facts)).toEqual(quick.turns.map(facts));
  expect(deep).toMatchObject({ turnsDone: 6, timeMs: 50, version: 1, lexicon: 'english', seats: [{}, { phonies: 1 }] });
  expect(deep.turns[3]).toMatchObject({ method: 'simulation', best: { type: 'play' } });
  expect(deep.turns[3].winLost).toBeGreaterThan(0.02);
  expect(deep.turns[5]).toMatchObject({ method: 'equity', best: null, winProbability: null, winLost: null });
});

test("a GCG export has the caller's review as notes, which import whole and do not pile up", async () => {
  const reviewNotes = (gcg: string) => gcg.split('\n').filter((line) => line.includes('scrabble-server review:'));
  const reviewed = async (game: Handle) => finished(game, (await game.act('reviews', { timeMs: 20 })).id);
  const me = await clubNight();
  const plain = await me.read('/export?format=gcg');
  const { turns, seats } = await reviewed(me);
  const noted = await me.read('/export?format=gcg');
  // The last play may still be challenged.
  expect(reviewNotes(noted)).toHaveLength(5);
  const { winProbability, winLost, best } = turns[3];
  const { mistakes } = seats[1];
  const costs = mistakes.map((number) => turns.find((turn) => turn.number === number).winLost);
  expect(costs).toEqual(costs.toSorted((a, b) => b - a));
  expect(reviewNotes(noted)[3]).toContain(`Chance of winning ${(100 * winProbability).toFixed(1)}%`);
  expect(reviewNotes(noted)[3]).toMatch(
    `mistake ${mistakes.indexOf(4) + 1} of ${mistakes.length}, costing ${(100 * winLost).toFixed(1)}%`,
  );
  expect(reviewNotes(noted)[3]).toContain(`Better: ${best.at} ${best.word} ${best.score}`);
  expect(await me.read('/export?format=gcg&review=false')).toBe(plain);
  expect(await me.read('/export?format=gcg&turn=5')).not.toContain('ZUGR');

  expect(await (await nobody.load(noted)).read('/export?format=gcg')).toBe(noted);
  // MAGPIE saves a turn's notes as one.
  const copy = await nobody.load(noted.replace('too.\n#note ', 'too.\n'));
  await reviewed(copy);
  const again = await copy.read('/export?format=gcg');
  expect([reviewNotes(again).length, again.replace(/^#note scrabble-server review:.*\n/gm, '')]).toEqual([5, plain]);

  await me.act('resign');
  expect(reviewNotes(await me.read('/export?format=gcg'))).toHaveLength(6);
  expect(reviewNotes(await nobody.at(me.id).read('/export?format=gcg'))).toEqual([]);
});

test('a later move outdates a review', async () => {
  const me = await nobody.create({ mode: 'human', seed: 1 });
  await me.act('pass');
  const { id } = await me.act('reviews', { timeMs: 20 });
  expect((await finished(me, id)).current).toBe(true);
  await me.act('pass');
  expect((await me.read(`/reviews/${id}`)).current).toBe(false);
  expect(await me.read('/export?format=gcg')).not.toContain('review:');
});

test('an undo deletes the reviews of the moves that it takes back, done or not, and no others', async () => {
  const me = await nobody.create({ manual: true });
  const start = async (body: object) => (await me.act('reviews', body)).id;
  await me.act('play', { at: '8D', word: 'CRANE', rack: 'ACENRTW' });
  const { id: early } = await finished(me, await start({ timeMs: 20 }));
  await me.act('play', { at: 'E8', word: 'RIG', rack: 'AEGILUZ' });
  const { id: late } = await finished(me, await start({ timeMs: 20 }));
  const running = await start(SLOW);
  await me.act('resign');
  await me.act('undo');
  expect((await me.read(`/reviews/${late}`)).current).toBe(true);

  await me.act('undo');
  await me.act('play', { at: 'E8', word: 'RAZE', rack: 'AEGILUZ' });
  for (const id of [late, running]) expectProblem(await me.get(`/reviews/${id}`), 404, 'not-found');
  expect(await me.read(`/reviews/${early}`)).toMatchObject({ current: false, turns: { length: 1 } });
  expect(await me.read('/export?format=gcg')).not.toContain('review:');
  await until(async () => /_running 0$/m.test((await nobody.get('/metrics')).text));
});

test('it is for whoever may have the quick review, under its own game', async () => {
  const [me, other, [host]] = [await nobody.create(), await nobody.create(), await nobody.table(2)];
  const { id, status } = await me.act('reviews');
  expect(status).toBe('done');
  expectProblem(await nobody.at(me.id).try('reviews'), 401, 'unauthorized');
  expectProblem(await other.client.at(me.id).get(`/reviews/${id}`), 403, 'hidden-information');
  expectProblem(await other.get(`/reviews/${id}`), 404, 'not-found');
  expectProblem(await me.get('/reviews/%00'), 404, 'not-found');
  expectProblem(await host.try('reviews'), 403, 'hidden-information');
  await host.act('resign');
  const anyone = nobody.at(host.id);
  expect((await anyone.read(`/reviews/${(await anyone.act('reviews')).id}`)).turns).toEqual([]);
  expectProblem(await remove(anyone, (await host.act('reviews')).id), 403, 'forbidden');
});

test('a player and an address may have only so many unfinished, and deleting one makes room', async () => {
  const owner = await clubNight();
  await owner.act('resign');
  const [second, anyone] = [(await newPlayer()).at(owner.id), nobody.at(owner.id)];
  const { id } = await owner.act('reviews', SLOW);
  for (const caller of [owner, anyone, anyone, second]) await caller.act('reviews', SLOW);
  for (const [caller, limit] of [
    [owner, 'reviewsPerPlayer'],
    [anyone, 'reviewsPerPlayer'],
    [second, 'reviewsPerAddress'],
  ] as const) {
    expect(expectProblem(await caller.try('reviews'), 429, 'rate-limited').detail).toContain(limit);
  }
  // Other work need not wait for them.
  expect((await owner.read('/review')).turns).toHaveLength(6);
  expect((await remove(owner, id)).status).toBe(204);
  expectProblem(await owner.get(`/reviews/${id}`), 404, 'not-found');
  await second.act('reviews', SLOW);

  bodyOf(await owner.client.request('delete', owner.path));
  await until(async () => /_running 0$/m.test((await nobody.get('/metrics')).text));
  expect((await (await nobody.create()).try('reviews')).status).toBe(202);
});

test('requests that come together cannot pass the limit', async () => {
  const me = await newPlayer();
  const games: Handle[] = [];
  while (games.length < 5) games.push(await me.load(readData('club-night.gcg')));
  const responses = await Promise.all(games.map((game) => game.try('reviews', SLOW)));
  expect(responses.map(({ status }) => status).sort()).toEqual([202, 202, 429, 429, 429]);
  for (const { path } of games) bodyOf(await me.request('delete', path));
});

test("a game keeps each player's last five, and strangers push out only each other's", async () => {
  const me = await nobody.create();
  await me.act('resign');
  const [own, ids] = [(await me.act('reviews')).id, [] as string[]];
  while (ids.length < 7) ids.push((await (await newPlayer()).at(me.id).act('reviews')).id);
  const statuses = await Promise.all([own, ...ids].map(async (id) => (await me.get(`/reviews/${id}`)).status));
  expect([statuses[0], statuses.at(-1), statuses.filter((status) => status === 404).length]).toEqual([200, 200, 2]);
});

test('a time out of range and a game that is too long are refused', async () => {
  const passes = '>a: AEINRST - +0 0\n>b: DEGOOST - +0 0\n'.repeat(101);
  const me = await nobody.load(`#player1 a A\n#player2 b B\n${passes}`);
  for (const timeMs of [0, 30_001, 'soon']) expectProblem(await me.try('reviews', { timeMs }), 400, 'invalid-request');
  expect(expectProblem(await me.try('reviews'), 413, 'too-large').detail).toContain('this game has 202');
});

test('the client starts, reads and deletes one', async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const { game } = await client.createGame({ seed: 1 });
  const { id } = await client.startDeepReview(game.id, { timeMs: 10 });
  expect(await client.deepReview(game.id, id)).toMatchObject({ id, status: 'done', timeMs: 10 });
  await client.deleteDeepReview(game.id, id);
  await expect(client.deepReview(game.id, id)).rejects.toMatchObject({ problem: { code: 'not-found' } });
});

test.each([
  ['Spanish', { lexicon: 'spanish' }, ['simulation', 'endgame']],
  ['four seats', { seats: Array(4).fill({ kind: 'computer', level: 'static' }) }, ['simulation']],
  ['a strip', { variant: 'strip' }, ['equity']],
])('it judges every turn of a whole game: %s', async (_name, options, methods) => {
  const me = await nobody.create({ seats: Array(2).fill({ kind: 'computer', level: 'static' }), seed: 3, ...options });
  await me.act('computer-play-all');
  const { turns } = await finished(me, (await me.act('reviews', { timeMs: 5 })).id);
  expect(turns.filter(({ best }) => !best)).toEqual([]);
  expect([...new Set(turns.map(({ method }) => method))].filter((each) => each !== 'pre-endgame')).toEqual(methods);
});
