import { Refusal } from '../../../src/util/refusal';
import { SqliteDatabase } from '../../../src/store/sqlite/sqlite-database';
import { intercepted, TestApp } from '../../support/app';
import { reviewOfPasses } from '../../support/reviews';

let app: TestApp;
beforeEach(async () => (app = await TestApp.start()));
afterEach(() => expect(app.errors).toEqual([]));

const never = () => new Promise<void>(() => {});

test('after a crash it goes on from the turn that it had reached, of the game as it was', async () => {
  app.beforeSearch = async () => (app.jobOptions.length === 3 ? never() : undefined);
  const { me, read, reaches } = await reviewOfPasses(app, 3);
  await reaches({ status: 'running', turnsDone: 2 });
  const before = await read();
  await app.services.moves.pass(me);
  await app.crashAndRestart();
  await reaches({ status: 'done' });
  const { turns, version } = await read();
  expect([turns.slice(0, 2), turns.length, version, app.jobOptions.length]).toEqual([before.turns, 3, 4, 4]);
});

test('it goes on after the store was out of reach', async () => {
  let outages = 2;
  const database = intercepted(new SqliteDatabase(':memory:'), (call) => {
    if (call === 'reviews.addTurn' && outages-- > 0) throw new Refusal('busy', 'The disk is full.');
  });
  app = await TestApp.start({}, database);
  const { read, reaches } = await reviewOfPasses(app, 2);
  await reaches({ status: 'done' });
  expect((await read()).turns.map(({ number }) => number)).toEqual([1, 2]);
});

test('a turn that loses worker after worker fails the review, which keeps its earlier turns', async () => {
  app.beforeSearch = async () => {
    if (app.jobOptions.length > 1) throw new Refusal('busy', 'The worker has stopped.');
  };
  const { read, reaches } = await reviewOfPasses(app, 3);
  await reaches({ status: 'failed' });
  expect(await read()).toMatchObject({
    turnsDone: 1,
    turns: [{ number: 1 }],
    failure: expect.stringContaining('Turn 2'),
  });
  expect([app.jobOptions.length, await app.stores.reviews.unfinished()]).toEqual([4, []]);
});

test("a fault of the server's goes to the log, and not into the review", async () => {
  const fault = new Error('a secret path');
  app.beforeSearch = () => Promise.reject(fault);
  const { read, reaches } = await reviewOfPasses(app, 1);
  await reaches({ status: 'failed' });
  expect([app.errors.splice(0), (await read()).failure]).toEqual([[fault], expect.not.stringContaining('secret')]);
});

test('a turn that is judged while its game is deleted leaves nothing behind', async () => {
  let resume = () => {};
  app.beforeSearch = async () =>
    app.jobOptions.length === 2 ? new Promise((resolve) => (resume = resolve)) : undefined;
  const { me, id, reaches } = await reviewOfPasses(app, 3);
  await reaches({ turnsDone: 1 });
  await app.services.games.delete(me);
  resume();
  await app.time.advance(5000);
  const { reviews } = app.stores;
  expect([await reviews.find(id), await reviews.turnsOf(id, 3), app.jobOptions.length]).toEqual([undefined, [], 2]);
});
