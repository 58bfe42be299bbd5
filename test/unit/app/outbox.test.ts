/** The app must be right on a store that is slow, fails now and then, and has other writers. */
import { setImmediate as nextTick } from 'node:timers/promises';
import { seededRandom } from '../../../src/core/random';
import { SqliteDatabase } from '../../../src/store/sqlite/sqlite-database';
import { Refusal } from '../../../src/util/refusal';
import { intercepted, TestApp } from '../../support/app';
import { until } from '../../support/streams';
import { rejectionOf } from '../../support/table';

const HUMANS = [{ kind: 'human' }, { kind: 'human' }] as const;
const LONG_GAME = { seats: HUMANS, rules: { passLimit: 100, scorelessLimit: 100 } };
const ROOMY_CHAT = { SCRABBLE_MAX_CHAT_PER_MINUTE: '1000' };

/** Two servers on one database, each of whose calls takes a few turns of the event loop. */
function twoSlowServers(seed: number) {
  const [database, random] = [new SqliteDatabase(':memory:'), seededRandom(seed)];
  const slow = intercepted(database, async () => {
    for (let ticks = random(4); ticks > 0; ticks--) await nextTick();
  });
  return Promise.all([TestApp.start(ROOMY_CHAT, slow), TestApp.start(ROOMY_CHAT, slow)]);
}

/** A server whose next call of that name fails. */
async function serverThatFails() {
  const failing = new Map<string, Error>();
  const database = intercepted(new SqliteDatabase(':memory:'), (call) => {
    const error = failing.get(call);
    if (failing.delete(call)) throw error;
  });
  const failNext = (call: string, error: Error = new Refusal('busy', 'Busy.')) => failing.set(call, error);
  return { app: await TestApp.start({}, database), failNext };
}

test('a server does not trust its cache after another has moved or deleted', async () => {
  const [one, other] = await twoSlowServers(1);
  const me = await one.create(LONG_GAME);
  await other.services.moves.pass(me);
  expect(await one.history(me)).toEqual(['0 pass']);
  await other.services.moves.pass(me);
  expect((await rejectionOf(one.services.moves.pass({ ...me, expectedVersion: 2 }))).code).toBe('stale-version');
  expect((await one.services.moves.pass(me)).turns).toMatchObject([{ number: 3, event: { seat: 0 } }]);
  await other.services.games.delete(me);
  expect((await rejectionOf(one.game(me))).code).toBe('not-found');
});

test.each([1, 2, 3, 4, 5, 6])(
  'streams that open during racing moves and chat get each once, in order (%i)',
  async (seed) => {
    const servers = await twoSlowServers(seed);
    const me = await servers[0].create(LONG_GAME);
    const streams: Promise<string[]>[] = [];
    const keepActing = async (app: TestApp) => {
      for (let round = 0; round < 10; round++) {
        streams.push(app.listen(me, '1-0-0'));
        await Promise.all([app.services.moves.pass(me), app.services.chat.say(me, 'Hello')]);
      }
    };
    await Promise.all(servers.map(keepActing));
    await servers[0].services.chat.say(me, 'Goodbye');
    const all = await Promise.all(streams);
    await until(() => all.every((events) => events.includes('chat Goodbye') && events.join().includes('version 21')));

    for (const events of all) {
      const updates = events.filter((event) => event.startsWith('version')).map((event) => event.split(' '));
      const versions = updates.map(([, version]) => Number(version));
      expect(versions).toEqual(versions.map((_, index) => versions[0] + index));
      expect(updates.flatMap(([, , , turns]) => turns || []).join()).toBe(
        Array.from({ length: 20 }, (_, turn) => turn + 1).join(),
      );
      expect(events.filter((event) => event.startsWith('chat'))).toEqual([
        ...Array(20).fill('chat Hello'),
        'chat Goodbye',
      ]);
    }
    expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
  },
);

test.each([1, 2, 3])('two servers that both move the computers make each move once (%i)', async (seed) => {
  const options = { seats: Array(2).fill({ kind: 'computer' }), seed, bag: 'ATNOAXE'.repeat(4) };
  const alone = await TestApp.start();
  const { game } = await alone.services.moves.computerPlayAll(await alone.create(options));
  const servers = await twoSlowServers(seed);
  const me = await servers[0].create({ ...options, autoplay: true });
  while ((await servers[0].game(me)).state.status === 'active')
    await Promise.all(servers.map(({ time }) => time.advance(0)));
  expect((await servers[1].game(me)).state.turns).toEqual(game.state.turns);
  expect(servers.flatMap(({ errors }) => errors)).toEqual([]);
});

test('a change whose outbox row cannot be written is not made', async () => {
  const { app, failNext } = await serverThatFails();
  const me = await app.create(LONG_GAME);
  const commands = [
    () => app.services.moves.pass(me),
    () => app.services.chat.say(me, 'Hi'),
    () => app.services.games.delete(me),
  ];
  for (const command of commands) {
    failNext('outbox.add');
    expect((await rejectionOf(command())).code).toBe('busy');
  }
  expect([await app.history(me), await app.stores.chat.lastId(me.gameId)]).toEqual([[], 0]);
});

test.each(['outbox.after', 'chat.after'])(
  'after %s fails, the next poll delivers what was held up, once',
  async (call) => {
    const { app, failNext } = await serverThatFails();
    const me = await app.create(LONG_GAME);
    await app.time.advance(0);
    const events = await app.listen(me);
    failNext(call);
    await app.services.chat.say(me, 'Hello');
    await app.services.moves.pass(me);
    await app.time.advance(0);
    expect(events).toEqual(['version 1 turns ']);
    await app.time.advance(1000);
    expect([events, app.errors]).toEqual([['version 1 turns ', 'chat Hello', 'version 2 turns 1'], []]);
  },
);

test('a stream gets the last move of a game that is deleted straight after it', async () => {
  const app = await TestApp.start();
  const me = await app.create(LONG_GAME);
  await app.time.advance(0);
  const events = await app.listen(me);
  await app.services.moves.pass(me);
  await app.services.games.delete(me);
  await app.time.advance(0);
  expect(events).toEqual(['version 1 turns ', 'version 2 turns 1', 'deleted']);
});

test('messages that come again do no harm', async () => {
  const app = await TestApp.start();
  const me = await app.create({ seats: HUMANS, rules: { clock: { initialMs: 5000 } } });
  const events = await app.listen(me);
  await app.services.chat.say(me, 'Hello');
  await app.time.advance(1000);
  await app.services.moves.pass(me);
  for (const { message } of (await app.stores.outbox.after('0', 10)).rows) {
    await app.database.transaction(({ outbox }) => outbox.add(message, app.time.now()));
  }
  await app.time.advance(5000);
  expect(events).toEqual(['version 1 turns ', 'chat Hello', 'version 2 turns 1']);
  await app.time.advance(1);
  expect(await app.history(me)).toEqual(['0 pass', '1 resign']);
});

test("a consumer's bug is reported, and holds up no later message", async () => {
  const { app, failNext } = await serverThatFails();
  const me = await app.create(LONG_GAME);
  const events = await app.listen(me);
  failNext('chat.after', new Error('A bug'));
  await app.services.chat.say(me, 'Lost');
  await app.services.moves.pass(me);
  await app.time.advance(0);
  expect([events.at(-1), app.errors]).toEqual(['version 2 turns 1', [new Error('A bug')]]);
});

test('old rows are deleted, and later ones are still delivered', async () => {
  const app = await TestApp.start();
  const me = await app.create(LONG_GAME);
  const events = await app.listen(me);
  const ids = async () => (await app.stores.outbox.after('0', 10)).rows.map(({ id }) => id);
  for (let count = 0; count < 3; count++) await app.services.moves.pass(me);
  await app.time.advance(59_000);
  expect(await ids()).toEqual([1, 2, 3, 4]);
  await app.time.advance(2000);
  await app.services.moves.pass(me);
  await app.time.advance(0);
  expect([await ids(), events.at(-1)]).toEqual([[4, 5], 'version 5 turns 4']);
});

test('a game that is moved in after the sweep has found it is kept', async () => {
  let afterListing = async () => {};
  const database = intercepted(
    new SqliteDatabase(':memory:'),
    (call) => call === 'after games.agesAfter' && afterListing(),
  );
  const app = await TestApp.start({ SCRABBLE_KEEP_DAYS: '1' }, database);
  const [moved, left] = [await app.create(LONG_GAME), await app.create(LONG_GAME)];
  afterListing = async () => {
    afterListing = async () => {};
    await app.services.moves.pass(moved);
  };
  await app.crashAndRestart(25 * 3_600_000);
  expect([await app.history(moved), (await rejectionOf(app.game(left))).code]).toEqual([['0 pass'], 'not-found']);
});
