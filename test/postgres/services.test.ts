import { SharedPresence } from '../../src/app/streams/shared-presence';
import { PostgresDatabase } from '../../src/store/postgres/postgres-database';
import { TestApp } from '../support/app';
import { FakeTime } from '../support/fake-time';
import { reviewOfPasses } from '../support/reviews';
import { newDatabase } from '../support/stores';
import { until } from '../support/streams';

async function twoServers() {
  const url = await newDatabase();
  const start = async () => TestApp.start({}, await PostgresDatabase.open(url));
  return [await start(), await start()];
}

async function stop(app: TestApp) {
  await app.services.stop();
  await app.database.close();
}

test("each of a computer's turns is searched by one server", async () => {
  const servers = await twoServers();
  const me = await servers[0].create({ seats: Array(2).fill({ kind: 'computer' }), seed: 1, autoplay: true });
  while ((await servers[0].game(me)).state.status === 'active')
    await Promise.all(servers.map(({ time }) => time.advance(0)));
  const searchCount = servers.flatMap(({ jobOptions }) => jobOptions).length;
  expect([searchCount, servers.flatMap(({ errors }) => errors)]).toEqual([(await servers[1].game(me)).version - 1, []]);
  await Promise.all(servers.map(stop));
});

test('another server takes the turn of one that dies in its search', async () => {
  const [doomed, survivor] = await twoServers();
  doomed.beforeSearch = () => new Promise(() => {});
  const me = await doomed.create({ seats: [{ kind: 'computer' }, { kind: 'human' }], seed: 1, autoplay: true });
  await until(async () => (await doomed.time.advance(0), doomed.jobOptions.length > 0));
  await survivor.time.advance(5000);
  expect(survivor.jobOptions).toEqual([]);
  await stop(doomed);
  await until(async () => (await survivor.time.advance(1000), (await survivor.history(me)).length > 0));
  expect([await survivor.history(me), survivor.errors]).toEqual([['0 exchange'], []]);
  await stop(survivor);
});

test('one server works on a deep review, and another goes on with it when that one dies', async () => {
  const [doomed, survivor] = await twoServers();
  doomed.beforeSearch = async () => (doomed.jobOptions.length === 2 ? new Promise(() => {}) : undefined);
  const { read, reaches } = await reviewOfPasses(doomed, 3);
  await reaches({ turnsDone: 1 });
  await survivor.time.advance(10_000);
  expect(survivor.jobOptions).toEqual([]);
  await stop(doomed);
  await reaches({ status: 'done' }, survivor);
  const numbers = (await read(survivor)).turns.map(({ number }) => number);
  expect([numbers, survivor.jobOptions.length, survivor.errors]).toEqual([[1, 2, 3], 2, []]);
  await stop(survivor);
});

test('a move does not wait for a flood of commands from the other seat, or from outsiders', async () => {
  const app = await TestApp.start({}, await PostgresDatabase.open(await newDatabase()));
  const { tables, moves, players } = app.services;
  const host = await app.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
  const guest = { ...host, player: (await tables.join(host.gameId, undefined, { name: 'Guest' })).player };
  for (const each of [host, guest]) await tables.ready(each, true);
  const outsiders = await Promise.all(Array.from({ length: 20 }, () => players.create()));
  let refusedCount = 0;
  const flood = outsiders
    .flatMap((player) => [
      tables.join(host.gameId, undefined, { name: 'X' }),
      moves.pass({ ...host, player }),
      tables.ready(guest, false),
    ])
    .map((command) => command.catch(() => refusedCount++));
  await moves.pass(host);
  expect(refusedCount).toBeLessThan(4);
  await Promise.all(flood);
  await stop(app);
});

test('a stream starts while others keep opening and closing', async () => {
  const database = await PostgresDatabase.open(await newDatabase());
  const presence = new SharedPresence({ database, time: new FakeTime(), reportError: console.error }, database);
  presence.start();
  let churnCount = 0;
  const transaction = database.transaction.bind(database);
  jest.spyOn(database, 'transaction').mockImplementation((work) => {
    if (++churnCount < 20) void presence.countStream({ gameId: 'other', playerId: `${churnCount}` }, 1);
    return transaction(work);
  });
  await presence.countStream({ gameId: 'g', playerId: 'p' }, 1);
  expect(churnCount).toBeLessThan(3);
  presence.stop();
  await database.close();
});
