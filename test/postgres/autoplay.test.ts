import { PostgresDatabase } from '../../src/store/postgres/postgres-database';
import { TestApp } from '../support/app';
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
