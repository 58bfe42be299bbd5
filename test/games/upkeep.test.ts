/** What keeps a server that is left running small and quick. */
import { exportFor } from '../../src/app/games/queries';
import { World } from '../support/services';
import { refusalOf } from '../support/table';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const HUMANS = [{ kind: 'human' }, { kind: 'human' }] as const;

let world: World;
beforeEach(() => (world = new World({ SCRABBLE_KEEP_DAYS: '2' })));
afterEach(() => expect(world.faults).toEqual([]));

test('games that nobody has moved or chatted in for the days to keep are deleted, and reading does not count', async () => {
  const [moved, chatted, ...left] = Array.from({ length: 450 }, () => world.create({ seats: HUMANS }));
  world.crashAndRestart(47 * HOUR);
  await world.time.advance(1000);
  world.services.moves.pass(moved);
  world.services.chat.say(chatted, 'Still here');
  world.game(left[0]);
  expect(world.services.stats().expiredGames).toBe(0);

  await world.time.advance(HOUR + 1000);
  expect([world.services.stats().expiredGames, world.store.agesAfter(0, 500).map(({ id }) => id)]).toEqual([
    448,
    [moved.gameId, chatted.gameId],
  ]);
  expect(refusalOf(() => world.game(left[0])).code).toBe('not-found');
  world.crashAndRestart(48 * HOUR);
  expect(world.store.agesAfter(0, 500)).toEqual([]);
});

test('by default they are kept for ever', () => {
  world = new World();
  const me = world.create({});
  world.crashAndRestart(100_000 * HOUR);
  expect(world.game(me).version).toBe(1);
});

test('an idle game leaves the cache, and comes back as it was', async () => {
  const [idle, busy] = [world.create({}), world.create({})];
  const before = JSON.stringify(world.game(idle));
  for (let minute = 0; minute < 7; minute++) {
    world.game(busy);
    await world.time.advance(MINUTE);
  }
  expect([world.services.stats().cachedGames, JSON.stringify(world.game(idle))]).toEqual([1, before]);
});

test('a far deadline needs no timer and no game in memory, and is still kept', async () => {
  const idleTimers = world.time.timerCount;
  const me = world.create({ seats: HUMANS, rules: { clock: { initialMs: 10 * MINUTE } } });
  world.crashAndRestart();
  expect([world.time.timerCount, world.services.stats().cachedGames]).toEqual([idleTimers, 0]);
  await world.time.advance(10 * MINUTE + 1);
  expect(world.game(me).state.result?.reason).toBe('time');
});

test('games that only computers still play take turns at a few searches, and a person is not kept behind them', async () => {
  let release!: () => void;
  const gate = new Promise<void>((resolve) => (release = resolve));
  world.beforeSearch = () => gate;
  const seats = [{ kind: 'human' }, { kind: 'computer' }, { kind: 'computer' }] as const;
  const shows = Array.from({ length: 80 }, () => world.create({ seats, autoplay: true, bag: 'ATNOAXE'.repeat(3) }));
  for (const show of shows) world.services.moves.resign(show);
  await world.time.advance(0);
  expect(world.terms).toHaveLength(64);
  world.services.moves.pass(world.create({ autoplay: true }));
  await world.time.advance(0);
  expect(world.terms).toHaveLength(65);
  release();
  await new Promise(setImmediate);
  await world.time.advance(1000);
  expect(new Set(shows.map((show) => world.game(show).state.status))).toEqual(new Set(['finished']));
});

test.each([
  ['2000 changes', 'AB'],
  ['1048576 stored bytes', 'Z'.repeat(1000)],
])('a game stops growing at %s, even after a restart, but its clock still ends it', async (limit, bag) => {
  const me = world.create({ seats: HUMANS, rackSize: 1, bag, rules: { clock: { initialMs: 1000 } } });
  expect(() => {
    for (let count = 0; count < 3000; count++) world.services.moves.shuffle(me);
  }).toThrow(limit);
  world.crashAndRestart();
  expect(refusalOf(() => world.services.moves.pass(me)).code).toBe('too-large');
  await world.time.advance(1001);
  expect(world.game(me).state.result?.reason).toBe('time');
});

test('a computer that a limit keeps from moving loses on time, however far off that is', async () => {
  const me = world.create({ autoplay: true, bag: 'ATNOAXE'.repeat(3), rules: { clock: { initialMs: 10 * MINUTE } } });
  while (world.game(me).version < 1999) world.services.moves.shuffle(me);
  world.services.moves.pass(me);
  await world.time.advance(10 * MINUTE + 1);
  expect(world.game(me).state.result).toEqual({ reason: 'time', winners: [0] });
});

test('chat stops at its most messages', () => {
  const me = world.create({});
  world.store.addChat(me.gameId, me.player.id, { id: 9999, seat: 0, name: 'Me', text: 'So far', sentAt: 0 });
  expect(world.services.chat.say(me, 'The last').id).toBe(10_000);
  expect(refusalOf(() => world.services.chat.say(me, 'One more')).code).toBe('too-large');
});

test('clocks stand still while the database cannot be written', async () => {
  const me = world.create({ seats: HUMANS, rules: { clock: { initialMs: 10_000 } } });
  world.store['db'].pragma('query_only = ON');
  await world.time.advance(MINUTE);
  world.store['db'].pragma('query_only = OFF');
  await world.time.advance(3000);
  expect(world.services.moves.pass(me).game.state.seats[0].clockMs).toBe(7000);
  await world.time.advance(10_001);
  expect(world.game(me).state.result).toEqual({ reason: 'time', winners: [0] });
});

test('a game of exchanges that has reached the most bytes opens again from its JSON', async () => {
  const rules = { scorelessLimit: 100, passLimit: null, invalidWord: 'allow' } as const;
  const me = world.create({ mode: 'human', rules, rackSize: 2, bag: 'YZ'.repeat(500), start: { row: 0, col: 0 } });
  const { moves, importer, catalog } = world.services;
  expect(() => {
    for (let turn = 0; ; turn++) {
      const letters = world.game(me).state.seats[0].rack.map((tile) => (tile === 24 ? 'Y' : 'Z'));
      const tiles = letters.map((letter, col) => ({ row: turn / 90, col, letter }));
      if (turn % 90 === 0) moves.play(me, { tiles });
      else moves.exchange(me, letters[0]);
    }
  }).toThrow('stored bytes');
  const file = exportFor(moves.resign(me).game, me.player, catalog, 'json');
  const { game } = await importer.import(me.player, Buffer.from(file), {});
  expect(exportFor(game, me.player, catalog, 'json')).toBe(file);
});
