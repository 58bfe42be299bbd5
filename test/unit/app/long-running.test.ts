/** What keeps a server that is left running small and quick. */
import { exportFor } from '../../../src/app/games/queries';
import { TestApp } from '../../support/app';
import { rejectionOf } from '../../support/table';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const HUMANS = [{ kind: 'human' }, { kind: 'human' }] as const;

let app: TestApp;
beforeEach(async () => (app = await TestApp.start({ SCRABBLE_KEEP_DAYS: '2' })));
afterEach(() => expect(app.errors).toEqual([]));

test('games that nobody has moved or chatted in for the days to keep are deleted, and reading does not count', async () => {
  const [moved, chatted, ...left] = await Promise.all(Array.from({ length: 450 }, () => app.create({ seats: HUMANS })));
  await app.crashAndRestart(47 * HOUR);
  await app.time.advance(1000);
  await app.services.moves.pass(moved);
  await app.services.chat.say(chatted, 'Still here');
  await app.game(left[0]);
  expect(app.services.stats().expiredGames).toBe(0);

  await app.time.advance(HOUR + 1000);
  expect([app.services.stats().expiredGames, (await app.stores.games.agesAfter(0, 500)).map(({ id }) => id)]).toEqual([
    448,
    [moved.gameId, chatted.gameId],
  ]);
  expect((await rejectionOf(app.game(left[0]))).code).toBe('not-found');
  await app.crashAndRestart(48 * HOUR);
  expect(await app.stores.games.agesAfter(0, 500)).toEqual([]);
});

test('by default they are kept for ever', async () => {
  app = await TestApp.start();
  const me = await app.create({});
  await app.crashAndRestart(100_000 * HOUR);
  expect((await app.game(me)).version).toBe(1);
});

test('an idle game leaves the cache, and comes back as it was', async () => {
  const [idle, busy] = [await app.create({}), await app.create({})];
  const before = JSON.stringify(await app.game(idle));
  for (let minute = 0; minute < 7; minute++) {
    await app.game(busy);
    await app.time.advance(MINUTE);
  }
  expect([app.services.stats().cachedGames, JSON.stringify(await app.game(idle))]).toEqual([1, before]);
});

test('a far deadline needs no timer and no game in memory, and is still kept', async () => {
  const idleTimers = app.time.timerCount;
  const me = await app.create({ seats: HUMANS, rules: { clock: { initialMs: 10 * MINUTE } } });
  await app.crashAndRestart();
  expect([app.time.timerCount, app.services.stats().cachedGames]).toEqual([idleTimers, 0]);
  await app.time.advance(10 * MINUTE + 1);
  expect((await app.game(me)).state.result?.reason).toBe('time');
});

test('games that only computers still play take turns at a few searches, and a person is not kept behind them', async () => {
  let release!: () => void;
  const gate = new Promise<void>((resolve) => (release = resolve));
  app.beforeSearch = () => gate;
  const seats = [{ kind: 'human' }, { kind: 'computer' }, { kind: 'computer' }] as const;
  const shows = await Promise.all(
    Array.from({ length: 80 }, () => app.create({ seats, autoplay: true, bag: 'ATNOAXE'.repeat(3) })),
  );
  for (const show of shows) await app.services.moves.resign(show);
  await app.time.advance(0);
  expect(app.jobOptions).toHaveLength(64);
  await app.services.moves.pass(await app.create({ autoplay: true }));
  await app.time.advance(0);
  expect(app.jobOptions).toHaveLength(65);
  release();
  await new Promise(setImmediate);
  await app.time.advance(1000);
  const games = await Promise.all(shows.map((show) => app.game(show)));
  expect(new Set(games.map(({ state }) => state.status))).toEqual(new Set(['finished']));
});

test("one owner's crowd of such games does not keep another's waiting", async () => {
  const held: (() => void)[] = [];
  app.beforeSearch = () => new Promise((resolve) => held.push(resolve));
  const show = { mode: 'computer', autoplay: true, bag: 'ATNOAXE'.repeat(3) } as const;
  const { player } = await app.create(show);
  for (let count = 0; count < 80; count++) await app.services.games.create(player, show);
  const other = await app.create(show);
  await app.time.advance(0);
  for (const release of held.slice(0, 2)) release();
  await new Promise(setImmediate);
  await app.time.advance(0);
  expect(app.jobOptions.slice(64).map(({ sender }) => sender[2])).toContain(other.gameId);
});

test.each([
  ['2000 changes', 'AB'],
  ['1048576 stored bytes', 'Z'.repeat(1000)],
])('a game stops growing at %s, even after a restart, and its clocks stop too', async (limit, bag) => {
  const me = await app.create({ seats: HUMANS, rackSize: 1, bag, rules: { clock: { initialMs: 1000 } } });
  await expect(async () => {
    for (let count = 0; count < 3000; count++) await app.services.moves.shuffle(me);
  }).rejects.toThrow(limit);
  await app.crashAndRestart();
  expect((await rejectionOf(app.services.moves.pass(me))).code).toBe('too-large');
  await app.time.advance(MINUTE);
  expect((await app.services.moves.resign(me)).game.state.result?.reason).toBe('resignation');
});

test('a computer that a limit keeps from moving does not lose on time, and is no longer due', async () => {
  const me = await app.create({
    autoplay: true,
    bag: 'ATNOAXE'.repeat(3),
    rules: { clock: { initialMs: 10 * MINUTE } },
  });
  while ((await app.game(me)).version < 1999) await app.services.moves.shuffle(me);
  await app.services.moves.pass(me);
  await app.time.advance(10 * MINUTE + 1);
  expect([await app.history(me), await app.stores.schedule.hasDueGames()]).toEqual([['0 pass'], false]);
});

test('clocks stand still while the database cannot be written', async () => {
  const me = await app.create({ seats: HUMANS, rules: { clock: { initialMs: 10_000 } } });
  app.database['connection'].pragma('query_only = ON');
  await app.time.advance(MINUTE);
  app.database['connection'].pragma('query_only = OFF');
  await app.time.advance(3000);
  expect((await app.services.moves.pass(me)).game.state.seats[0].clockMs).toBe(7000);
  await app.time.advance(10_001);
  expect((await app.game(me)).state.result).toEqual({ reason: 'time', winners: [0] });
});

test('a game of exchanges that has reached the most bytes opens again from its JSON', async () => {
  const rules = { scorelessLimit: 100, passLimit: null, invalidWord: 'allow' } as const;
  const me = await app.create({ mode: 'human', rules, rackSize: 2, bag: 'YZ'.repeat(500), start: { row: 0, col: 0 } });
  const { moves, importer, catalog } = app.services;
  await expect(async () => {
    for (let turn = 0; ; turn++) {
      const letters = (await app.game(me)).state.seats[0].rack.map((tile) => (tile === 24 ? 'Y' : 'Z'));
      const tiles = letters.map((letter, col) => ({ row: turn / 90, col, letter }));
      if (turn % 90 === 0) await moves.play(me, { tiles });
      else await moves.exchange(me, { tiles: letters[0] });
    }
  }).rejects.toThrow('stored bytes');
  const file = exportFor((await moves.resign(me)).game, me.player, catalog, 'json');
  const { game } = await importer.import(me.player, Buffer.from(file), {});
  expect(exportFor(game, me.player, catalog, 'json')).toBe(file);
});
