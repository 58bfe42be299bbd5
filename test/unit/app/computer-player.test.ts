import { TestApp } from '../../support/app';

const EXPERT = { mode: 'computer', level: 'expert', seed: 1 } as const;

test('a search whose caller has hung up makes no move', async () => {
  const app = await TestApp.start();
  const command = await app.create(EXPERT);
  const caller = new AbortController();
  app.beforeSearch = async () => caller.abort();
  await expect(app.services.moves.computerMove(command, undefined, { signal: caller.signal })).rejects.toThrow(
    /caller/,
  );
  expect(await app.history(command)).toEqual([]);
});

test.each([
  ['expert', 'active'],
  ['greedy', 'finished'],
] as const)('slow moves at %s leave play-all %s', async (level, status) => {
  const app = await TestApp.start();
  app.beforeSearch = async () => app.time.jump(2000);
  const { game } = await app.services.moves.computerPlayAll(await app.create({ ...EXPERT, level }));
  expect(game.state.status).toBe(status);
});

test.each([
  [{}, 1000],
  [{ clock: { initialMs: 10_000, maxOvertimeMs: 600_000 } }, 500],
  [{ idleLimitMs: 900 }, 300],
  [{ clock: { initialMs: 1 } }, 5],
])('under %j a move may take %i ms', async (rules, maxMs) => {
  const app = await TestApp.start();
  await app.services.moves.computerMove(await app.create({ ...EXPERT, rules }));
  expect(app.jobOptions).toMatchObject([{ time: { maxMs, dueInMs: 8000 } }]);
});

test('searches share a key only for the same game, version, seat and question', async () => {
  const app = await TestApp.start();
  const [me, other] = [await app.create({ mode: 'human', seed: 1 }), await app.create({ mode: 'human', seed: 1 })];
  const hint = async (command, query = {}) =>
    app.services.analysis.hints(await app.game(command), command.player, query);
  await hint(me);
  await hint(me);
  await hint(me, { sort: 'equity' });
  await hint(other);
  await app.services.moves.pass(me);
  await hint(me);
  const levels = ['greedy', 'greedy', 'static'] as const;
  await Promise.allSettled(levels.map((level) => app.services.moves.computerMove(me, level)));
  const keys = app.jobOptions.map(({ key }) => key);
  expect(keys.map((key) => keys.indexOf(key))).toEqual([0, 0, 2, 3, 4, 5, 5, 7]);
});

test('autoplay searches in the share of the address that made the game, after a restart too', async () => {
  const app = await TestApp.start();
  const options = { seats: [{ kind: 'computer' }, { kind: 'human' }], autoplay: true } as const;
  for (const address of ['192.0.2.1', '192.0.2.1', '192.0.2.2'])
    await app.services.games.create(undefined, options, undefined, address);
  await app.crashAndRestart();
  await app.time.advance(0);
  const shares = app.jobOptions.map(({ sender }) => sender[0]);
  expect([shares.length, new Set(shares).size, shares.join().includes('192.')]).toEqual([3, 2, false]);
});
