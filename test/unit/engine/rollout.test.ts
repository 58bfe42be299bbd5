import { scenarioOf } from '../../../src/bots/bot';
import { UNLIMITED_BUDGET } from '../../../src/engine/budget';
import { loadForEquity } from '../../../src/engine/equity/equity';
import { Rollout, stepOf } from '../../../src/engine/simulation/rollout';
import { botViewFor } from '../../support/bots';
import { generator } from '../../support/search';
import { Table, tiles } from '../../support/table';

/** The mover's best play draws the last tile, so the opponent begins the endgame. */
function resultAgainst(opponentRack: string, scale: number, firstMoveEdge: number) {
  const { state } = new Table({ board: 'CRANE', racks: ['SVVIIUU', opponentRack], bag: 'Q' });
  const scenario = scenarioOf(botViewFor(state));
  loadForEquity(generator, scenario);
  const step = stepOf(generator, generator.best(0, -Infinity, UNLIMITED_BUDGET));
  const rollout = new Rollout(generator, scenario, 2, UNLIMITED_BUDGET, { scale, firstMoveEdge });
  return rollout.runAll(step, [{ racks: [tiles(opponentRack)], bag: tiles('Q') }])[0];
}

test('the seat that begins the endgame gets the edge once', () => {
  expect(resultAgainst('BBCCWWO', 10, 5).equity).toBe(resultAgainst('BBCCWWO', 10, 0).equity - 5);
});

test('it gets none if it goes out at once', () => {
  expect(resultAgainst('AEINRST', 10, 5)).toEqual(resultAgainst('AEINRST', 10, 0));
});

test('a wider scale leaves the same result in more doubt', () => {
  const [narrow, wide] = [5, 50].map((scale) => resultAgainst('AEINRST', scale, 0));
  expect(wide.equity).toBe(narrow.equity);
  expect(wide.win).toBeGreaterThan(narrow.win);
  expect(wide.win).toBeLessThan(0.5);
});
