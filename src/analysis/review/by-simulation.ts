import type { BotContext } from '../../bots/bot';
import { seededRandom } from '../../core/random';
import type { MoveGenerator } from '../../engine/movegen/move-generator';
import { shareOf } from '../../engine/budget';
import { hasUsualRacks, type Scenario } from '../../engine/scenario';
import { createRackSampler } from '../../engine/simulation/rack-sampler';
import { simulate, type SimulatedMove } from '../../engine/simulation/simulation';
import { spellPacked } from '../spelled-move';
import { moveMade } from './by-equity';
import type { Choice } from './choices';
import { recommendable } from './facts';
import { headToHead } from './head-to-head';
import { noiseOf, verdictOf, winNoiseOf } from './mistakes';
import type { DeepVerdict } from './review';

const EFFORT = { candidates: 15, minSamples: 0, maxSamples: 5000 };
const SHARE_FOR_CHOOSING = 0.6;
/** Fewer than the first say too little of their own noise. A move that has led the field needs only its chance measured. */
const DEALS = { least: 20, ofALeader: 500, most: 5000 };
const LEAST_POINTS_NOISE = 1;

/** The best of the other moves. A slur comes after one that the simulation could not tell from it. */
function rivalIn(ranked: readonly SimulatedMove[], generator: MoveGenerator, scenario: Scenario): SimulatedMove {
  const others = ranked.filter(({ named }) => named === undefined);
  // After so few deals the leader is only the luckiest, and equity is the better guide.
  if (ranked[0].samples < DEALS.least) others.sort((a, b) => b.move.value - a.move.value);
  const first = others.at(0) ?? ranked[0];
  const isLevel = ({ winProbability, meanEquity, standardError }: SimulatedMove): boolean =>
    first.winProbability - winProbability <= standardError && first.meanEquity - meanEquity <= LEAST_POINTS_NOISE;
  return others.find((each) => isLevel(each) && !spellPacked(generator, scenario, each.move).offensive) ?? first;
}

/**
 * A simulation picks the rival, and fresh deals then measure the gap to it: the leader of many is partly just the luckiest,
 * so its own deals would overstate that. Undefined if the time allowed too few.
 */
export function judgeBySimulation(choice: Choice, { generator, budget }: BotContext): DeepVerdict | undefined {
  const { scenario, number } = choice;
  const made = moveMade(generator, choice);
  const shared = {
    plies: Math.max(scenario.opponents.length + 1, 2),
    deal: createRackSampler(scenario, seededRandom(number)),
  };
  const plan = { ...EFFORT, ...shared, moves: [made], budget: shareOf(budget, SHARE_FOR_CHOOSING) };
  const ranked = simulate(generator, scenario, plan);
  const moves = [generator.pack(made), rivalIn(ranked, generator, scenario).move] as const;
  const { win, winGap, pointsGap } = headToHead(generator, scenario, moves, {
    ...shared,
    minDeals: hasUsualRacks(scenario) ? DEALS.least : 0,
    maxDeals: ranked[0].named === undefined ? DEALS.most : DEALS.ofALeader,
    budget,
  });
  if (win.count < DEALS.least) return undefined;
  const verdict = verdictOf({
    made: recommendable(choice, spellPacked(generator, scenario, moves[0])),
    rival: spellPacked(generator, scenario, moves[1]),
    winProbability: win.value,
    win: { size: winGap.value, noise: winNoiseOf(winGap.standardError) },
    points: { size: pointsGap.value, noise: Math.max(noiseOf(pointsGap.standardError), LEAST_POINTS_NOISE) },
  });
  return { method: 'simulation', ...verdict };
}
