/** What keeps a server that is left running small and quick. */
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
  expect(world.services.census().expiredGames).toBe(0);

  await world.time.advance(HOUR + 1000);
  expect([world.services.census().expiredGames, world.store.agesAfter(0, 500).map(({ id }) => id)]).toEqual([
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
  expect([world.services.census().cachedGames, JSON.stringify(world.game(idle))]).toEqual([1, before]);
});

test('a far deadline needs no timer and no game in memory, and is still kept', async () => {
  const idleTimers = world.time.timerCount;
  const me = world.create({ seats: HUMANS, rules: { clock: { initialMs: 10 * MINUTE } } });
  world.crashAndRestart();
  expect([world.time.timerCount, world.services.census().cachedGames]).toEqual([idleTimers, 0]);
  await world.time.advance(10 * MINUTE + 1);
  expect(world.game(me).state.result?.reason).toBe('time');
});

test('games of computers alone take turns at a few searches, and a person is not kept behind them', async () => {
  let release!: () => void;
  const gate = new Promise<void>((resolve) => (release = resolve));
  world.beforeSearch = () => gate;
  const shows = Array.from({ length: 40 }, () => world.create({ mode: 'computer', autoplay: true, bag: 'ATNOAXETO' }));
  await world.time.advance(0);
  expect(world.terms).toHaveLength(16);
  world.services.moves.pass(world.create({ autoplay: true }));
  await world.time.advance(0);
  expect(world.terms).toHaveLength(17);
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

test('chat stops at its most messages', () => {
  const me = world.create({});
  world.store.addChat(me.gameId, me.player.id, { id: 9999, seat: 0, name: 'Me', text: 'So far', sentAt: 0 });
  expect(world.services.chat.say(me, 'The last').id).toBe(10_000);
  expect(refusalOf(() => world.services.chat.say(me, 'One more')).code).toBe('too-large');
});

test('files that wait for a worker may weigh only so much', async () => {
  world.beforeSearch = () => new Promise(() => {});
  const send = () => world.services.importer.import(undefined, new Uint8Array(2 ** 20), {});
  for (let count = 0; count < 16; count++) send();
  await expect(send()).rejects.toMatchObject({ code: 'busy' });
});
