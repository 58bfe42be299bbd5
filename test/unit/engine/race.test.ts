import { seededRandom } from '../../../src/core/random';
import { UNLIMITED_BUDGET } from '../../../src/engine/budget';
import { evaluateMoves, shortlist } from '../../../src/engine/evaluation/evaluation';
import type { Scenario } from '../../../src/engine/scenario';
import { helpWithRace, raceMoves } from '../../../src/engine/simulation/race';
import { createRackSampler } from '../../../src/engine/simulation/rack-sampler';
import { Rollout } from '../../../src/engine/simulation/rollout';
import { SharedDeals } from '../../../src/engine/simulation/shared-deals';
import { trap } from '../../support/bots';
import { budgetOf, generator, scenarioAt } from '../../support/search';

const MIDGAME = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15';

function planFor(scenario: Scenario, checks: number) {
  return { deal: jest.fn(createRackSampler(scenario, seededRandom(1))), budget: budgetOf(checks) };
}

const tilesUsedBy = ({ used }) => generator.rack.sizes[used];
const newMemory = () => new SharedArrayBuffer(SharedDeals.BYTES);

test("with no time, it makes the model's move", () => {
  const scenario = scenarioAt(`${MIDGAME} AGIOTUW/ 0/20 0`);
  const [{ move }] = evaluateMoves(generator, scenario, shortlist(generator, scenario, UNLIMITED_BUDGET, 2));
  expect(raceMoves(generator, scenario, planFor(scenario, 1))).toEqual(move);
});

test('rollouts outweigh the first guess, and it stops once one move is left', () => {
  const scenario = trap();
  const plan = planFor(scenario, Infinity);
  expect(tilesUsedBy(raceMoves(generator, scenario, planFor(scenario, 1)))).toBe(3);
  expect(tilesUsedBy(raceMoves(generator, scenario, plan))).not.toBe(3);

  const bingo = scenarioAt(`${MIDGAME} AEIQTUX/ 0/20 0`);
  const quick = planFor(bingo, Infinity);
  raceMoves(generator, bingo, quick);
  expect(quick.deal.mock.calls.length).toBeLessThan(2000);
});

test('the field shrinks as time passes, before any move is clearly behind', () => {
  const scenario = scenarioAt(`${MIDGAME} AGIOTUW/ 0/20 0`);
  const deal = jest.fn(createRackSampler(scenario, seededRandom(1)));
  const runs = jest.spyOn(Rollout.prototype, 'runAll');
  // A round has four deals, so each takes a quarter of the time.
  raceMoves(generator, scenario, { deal, budget: { spent: () => deal.mock.calls.length / 16 } });
  const rounds = runs.mock.calls.map(([, deals]) => deals);
  runs.mockRestore();
  const fields = [...new Set(rounds)].map((round) => rounds.filter((each) => each === round).length);
  expect(fields.slice(0, 3)).toEqual([12, 8, 5]);
});

test("a helper's deals count, even where the race itself has time for none", () => {
  const scenario = trap();
  const memory = newMemory();
  helpWithRace(generator, scenario, { ...planFor(scenario, 20_000), shared: new SharedDeals(memory) });
  const move = raceMoves(generator, scenario, { ...planFor(scenario, 1), shared: new SharedDeals(memory) });
  expect(tilesUsedBy(move)).not.toBe(3);
});

test('deals that a helper played for other candidates are ignored', () => {
  const memory = newMemory();
  const other = scenarioAt(`${MIDGAME} AGIOTUW/ 0/20 0`);
  helpWithRace(generator, other, { ...planFor(other, 2000), shared: new SharedDeals(memory) });
  const shared = new SharedDeals(memory);
  const scenario = trap();
  expect(tilesUsedBy(raceMoves(generator, scenario, { ...planFor(scenario, 1), shared }))).toBe(3);
  expect(shared.take().length).toBeGreaterThan(0);
});
