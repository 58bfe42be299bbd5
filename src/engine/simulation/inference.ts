import { rackTilesOf, withoutTiles } from '../../core/board';
import { drawToFront, type Random } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { maxExchangeSize } from '../../rules/moves/actions';
import type { ScoredPlay } from '../../rules/state/events';
import type { Budget } from '../budget';
import { loadForEquity } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import { unseenTiles, type Scenario } from '../scenario';
import type { LikelyLeaves } from './rack-sampler';

const SHARE_OF_BUDGET = 0.15;
const ENOUGH_LEAVES = 500;
const MAX_TRIES = 20_000;
/** A play that falls short of the best by up to this much may still be the one that a good player chose. */
const MAX_EQUITY_LOST = 4;

/** Samples the leaves with which the last play would have been a good one. The bag must not have run out since. */
export function inferLeaves(
  generator: MoveGenerator,
  scenario: Scenario,
  { placements, score }: ScoredPlay,
  random: Random,
  budget: Budget,
): LikelyLeaves {
  const played = rackTilesOf(placements);
  const keptCount = scenario.setup.rackSize - played.length;
  const before = {
    ...scenario,
    board: withoutTiles(scenario.board, placements),
    bagCount: scenario.bagCount + played.length,
  };
  const maxExchanged = maxExchangeSize(before.setup, before.bagCount);
  const pool = unseenTiles(scenario);
  const likely: Tile[][] = [];
  for (let tries = 0; keptCount > 0 && tries < MAX_TRIES && likely.length < ENOUGH_LEAVES; tries++) {
    if (budget.spent() >= SHARE_OF_BUDGET) break;
    drawToFront(pool, keptCount, random);
    const leave = pool.slice(0, keptCount);
    const { rack } = loadForEquity(generator, { ...before, rack: [...played, ...leave] });
    const equity = score + rack.worth[rack.subsetOf(played)];
    if (!generator.best(maxExchanged, equity + random(MAX_EQUITY_LOST + 1), budget)) likely.push(leave);
  }
  return likely;
}
