/** Looks ahead on a strip, where what a play leaves to the next seat is the squares beside it. */
import { rackTilesOf, withTiles } from '../../core/board';
import { subtractTiles } from '../../core/tiles';
import { isSpent, type Budget } from '../budget';
import { loadForEquity } from '../equity/equity';
import type { Move, MoveGenerator } from '../movegen/move-generator';
import type { Scenario } from '../scenario';
import type { SampledRacks } from '../simulation/rollout';

export interface LookaheadPlan {
  /** Turns played after each candidate, each for its top score. */
  readonly plies: number;
  readonly samples: number;
  readonly deal: () => SampledRacks;
  readonly budget: Budget;
}

const CANDIDATES = 25;

/** The mover's points, less the mean of its opponents'. */
function playOn(
  generator: MoveGenerator,
  scenario: Scenario,
  first: Move,
  deal: SampledRacks,
  { plies, budget }: LookaheadPlan,
): number {
  const { lexicon, setup, opponents } = scenario;
  const racks = [scenario.rack, ...deal.racks];
  let { board } = scenario;
  let drawn = 0;
  let margin = 0;
  for (let ply = 0; ply <= plies && racks.every(({ length }) => length > 0); ply++) {
    const seat = ply % racks.length;
    const best =
      ply === 0 ? undefined : generator.load({ lexicon, setup, board, rack: racks[seat] }).best(0, -Infinity, budget);
    const move = ply === 0 ? first : best && generator.unpack(best);
    if (move?.type !== 'play') continue;
    board = withTiles(board, move.placements);
    const { left } = subtractTiles(racks[seat], rackTilesOf(move.placements));
    racks[seat] = [...left, ...deal.bag.slice(drawn, (drawn += move.placements.length))];
    margin += seat === 0 ? move.score : -move.score / opponents.length;
  }
  return margin;
}

/** Of the leading plays, the one with the best margin over the same deals. If time allows no deal, the first. */
export function bestOnStrip(generator: MoveGenerator, scenario: Scenario, plan: LookaheadPlan): Move | undefined {
  const { samples, budget } = plan;
  const candidates = loadForEquity(generator, scenario)
    .playsInTime(CANDIDATES, budget)
    .map((play) => generator.unpack(play));
  let margins = candidates.map(() => 0);
  for (let sample = 0; sample < samples && candidates.length > 1; sample++) {
    const deal = plan.deal();
    const next = candidates.map((move, index) =>
      isSpent(budget) ? NaN : margins[index] + playOn(generator, scenario, move, deal, plan),
    );
    if (next.includes(NaN)) break;
    margins = next;
  }
  return candidates.at(margins.indexOf(Math.max(...margins)));
}
