import { World } from '../support/services';

const EXPERT = { mode: 'computer', level: 'expert', seed: 1 } as const;

test('a search whose caller has hung up makes no move', async () => {
  const world = new World();
  const command = world.create(EXPERT);
  const caller = new AbortController();
  world.beforeSearch = async () => caller.abort();
  await expect(world.services.moves.computerMove(command, undefined, caller.signal)).rejects.toThrow(/caller/);
  expect(world.history(command)).toEqual([]);
});

test.each([
  ['expert', 'active'],
  ['greedy', 'finished'],
] as const)('slow moves at %s leave play-all %s', async (level, status) => {
  const world = new World();
  world.beforeSearch = async () => world.time.jump(2000);
  const { game } = await world.services.moves.computerPlayAll(world.create({ ...EXPERT, level }));
  expect(game.state.status).toBe(status);
});

test.each([
  [{}, 8000],
  [{ clock: { initialMs: 10_000, maxOvertimeMs: 600_000 } }, 500],
  [{ idleLimitMs: 900 }, 300],
])('under %j a move is due in %i ms', async (rules, dueInMs) => {
  const world = new World();
  await world.services.moves.computerMove(world.create({ ...EXPERT, rules }));
  expect(world.terms).toEqual([{ time: { maxMs: 1000, dueInMs } }]);
});
