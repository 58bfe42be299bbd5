/** Holds an answer against a puzzle's best move, by the method that found the mistake. */
import type { BotContext } from '../../bots/bot';
import { seededRandom } from '../../core/random';
import { endgameFrom, solveEndgameWith } from '../../engine/endgame/solver';
import { loadForEquity } from '../../engine/equity/equity';
import type { Move } from '../../engine/movegen/move-generator';
import { solvePreEndgame } from '../../engine/pre-endgame/solver';
import { hasUsualRacks, type Scenario } from '../../engine/scenario';
import { createRackSampler } from '../../engine/simulation/rack-sampler';
import { equityOf } from '../review/by-equity';
import { headToHead } from '../review/head-to-head';
import { roundedChance, roundedPoints } from '../review/rounding';
import { CLEAR, MARGIN, type Loss, type Puzzle } from './puzzle';

export interface Comparison extends Pick<Puzzle, 'method' | 'best'> {
  readonly scenario: Scenario;
  readonly answer: Move;
}

type Measure = (comparison: Comparison, context: BotContext) => Loss;

/** The deals are seeded, so an answer gets the same verdict each time that all of them are played. */
const DEALS = { least: 100, most: 1000 };

const byEquity: Measure = ({ scenario, best, answer }, { generator }) => ({
  equityLost: equityOf(generator, scenario, best) - equityOf(generator, scenario, answer),
  winLost: null,
});

const bySimulation: Measure = (comparison, context) => {
  const { scenario, best, answer } = comparison;
  const generator = loadForEquity(context.generator, scenario);
  const { winGap, pointsGap } = headToHead(generator, scenario, [generator.pack(answer), generator.pack(best)], {
    plies: Math.max(scenario.opponents.length + 1, 2),
    deal: createRackSampler(scenario, seededRandom()),
    minDeals: hasUsualRacks(scenario) ? DEALS.least : 0,
    maxDeals: DEALS.most,
    budget: context.budget,
  });
  // As in a review, equity says more than a few deals do.
  if (winGap.count < DEALS.least) return byEquity(comparison, context);
  return { equityLost: pointsGap.value, winLost: winGap.value };
};

const byPreEndgame: Measure = (comparison, context) => {
  const { scenario, best, answer } = comparison;
  const moves = [best, answer];
  const ranked = solvePreEndgame(context.generator, scenario, { moves, only: true, budget: context.budget });
  const [ofBest, ofAnswer] = moves.flatMap((move) => ranked.find((each) => each.move === move) ?? []);
  const loss = {
    equityLost: ofBest.meanSpread - ofAnswer.meanSpread,
    winLost: ofBest.winProbability - ofAnswer.winProbability,
  };
  const emptiesBag = answer.type === 'play' && answer.placements.length >= scenario.bagCount;
  if (ofAnswer.exact || emptiesBag || loss.winLost > MARGIN.win) return loss;
  // While the bag has tiles, an unfinished search weighs few replies. It misses blocks, and so flatters a move that waits.
  const plain = byEquity(comparison, context);
  return plain.equityLost >= CLEAR.points ? plain : loss;
};

const byEndgame: Measure = ({ scenario, best, answer }, { generator, budget }) => {
  const [ofBest, ofAnswer] = solveEndgameWith(generator, endgameFrom(scenario), [best, answer], budget).candidates;
  const lead = scenario.score - scenario.opponents[0].score;
  const winAfter = (spread: number): number => (Math.sign(lead + spread) + 1) / 2;
  return {
    equityLost: ofBest.spread - ofAnswer.spread,
    winLost: ofBest.exact && ofAnswer.exact ? winAfter(ofBest.spread) - winAfter(ofAnswer.spread) : null,
  };
};

const MEASURES: Record<Puzzle['method'], Measure> = {
  equity: byEquity,
  simulation: bySimulation,
  'pre-endgame': byPreEndgame,
  endgame: byEndgame,
};

/** A figure is negative where the answer is the better move. */
export function measureLoss(comparison: Comparison, context: BotContext): Loss {
  const { equityLost, winLost } = MEASURES[comparison.method](comparison, context);
  return { equityLost: roundedPoints(equityLost), winLost: winLost === null ? null : roundedChance(winLost) };
}
