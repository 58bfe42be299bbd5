import { TestApp } from '../../support/app';

const EXPERT = { mode: 'computer', level: 'expert', seed: 1 } as const;

test('a search whose caller has hung up makes no move', async () => {
  const app = await TestApp.start();
  const command = await app.create(EXPERT);
  const caller = new AbortController();
  app.beforeSearch = async () => caller.abort();
  await expect(app.services.moves.computerMove(command, undefined, caller.signal)).rejects.toThrow(/caller/);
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
  [{}, 8000],
  [{ clock: { initialMs: 10_000, maxOvertimeMs: 600_000 } }, 500],
  [{ idleLimitMs: 900 }, 300],
])('under %j a move is due in %i ms', async (rules, dueInMs) => {
  const app = await TestApp.start();
  await app.services.moves.computerMove(await app.create({ ...EXPERT, rules }));
  expect(app.jobOptions).toEqual([{ time: { maxMs: 1000, dueInMs } }]);
});
