import { setTimeout as sleep } from 'node:timers/promises';
import { endgameOf } from '../../../src/analysis/cgp-scenario';
import { runEndgame } from '../../../src/app/analysis/run-endgame';
import { readRows, scenarioAt } from '../../support/search';

jest.mock('node:timers/promises', () => ({ setTimeout: jest.fn() }));

const endgame = endgameOf(scenarioAt(readRows('endgames.tsv')[0][0]));

/** The solver's job ends once the helpers' wait is over, and every helper fails. */
async function jobsRunWith(jobsWaiting: number) {
  jest.mocked(sleep).mockResolvedValue(undefined);
  const run = jest.fn(async (...[priority]) => {
    await new Promise(setImmediate);
    if (priority === 'background') throw new Error('The helper has failed.');
    return 'solved';
  });
  expect(await runEndgame({ size: 3, stats: { jobsWaiting }, run } as never, endgame, [], {})).toBe('solved');
  return run.mock.calls;
}

test('each other worker helps in the background, on the same memory, until the solver ends', async () => {
  const [[, , { memory }], ...helpers] = await jobsRunWith(0);
  expect(helpers.map(([priority, , input, { signal }]) => [priority, input.memory === memory, signal.aborted])).toEqual(
    [
      ['background', true, true],
      ['background', true, true],
    ],
  );
});

test('none helps while other jobs wait', async () => {
  expect(await jobsRunWith(1)).toHaveLength(1);
});
