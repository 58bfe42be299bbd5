/** A costly search ends soon after its budget does. Work is counted in plays, so nothing here is timed. */
import { rankMoves } from '../../../src/analysis/move-list';
import { generator, scenarioAt } from '../../support/search';
import { sparsePosition } from '../../support/sparse-position.cjs';

const ORDINARY = scenarioAt('15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 DEIOPS?/ 0/20 0');
const COSTLY = scenarioAt(sparsePosition('AEINRST?????'));
const PAGE = { sort: 'score', limit: 5, offset: 0 } as const;

/** It is spent once it has been looked at this often. */
function lasting(checks: number) {
  let count = 0;
  return { spent: () => Number(++count > checks) };
}

test('a listing stops within a line, and leaves the generator fit for the next', () => {
  const before = rankMoves(generator, ORDINARY, PAGE);
  const { moves, playCount } = generator.load(COSTLY).all(5, 0, Infinity, lasting(3));
  expect([moves.isStopped, playCount > 0, playCount < 100_000]).toEqual([true, true, true]);
  expect(rankMoves(generator, ORDINARY, PAGE)).toEqual(before);
});

test('part of a ranking is never given, and an ordinary one is never cut short', () => {
  expect(() => rankMoves(generator, COSTLY, PAGE, lasting(1))).toThrow(/stopped/);
  expect(rankMoves(generator, ORDINARY, PAGE, lasting(0))).toEqual(rankMoves(generator, ORDINARY, PAGE));
});

test('the search for the best play gives what it has', () => {
  const scenario = scenarioAt(sparsePosition('AEI????'));
  const { layout } = scenario.setup;
  const letterMultipliers = layout.letterMultipliers.map((_, square) => 1 + ((square * 7919) % 13));
  generator.load({ ...scenario, setup: { ...scenario.setup, layout: { ...layout, letterMultipliers } } });
  const budget = { spent: jest.fn(() => 1) };
  expect(generator.best(0, -Infinity, budget)?.score).toBeGreaterThan(0);
  expect([generator['moves'].isStopped, budget.spent.mock.calls.length]).toEqual([true, 1]);
});
