import { seededRandom } from '../core/random';
import type { Budget } from '../engine/budget';
import type { Move, MoveGenerator } from '../engine/movegen/move-generator';
import type { Scenario } from '../engine/scenario';
import { createRackSampler } from '../engine/simulation/rack-sampler';
import { simulate } from '../engine/simulation/simulation';
import { rounded } from '../util/rounded';
import { spellPacked, type SpelledMove } from './spelled-move';

export interface SimulationQuery {
  readonly candidates: number;
  readonly moves?: readonly Move[];
  readonly plies: number;
  readonly samples: number;
  readonly seed: number;
}

export interface SimulationAnalysis {
  readonly candidates: {
    move: SpelledMove;
    winProbability: number;
    meanEquity: number;
    samples: number;
    named?: number;
  }[];
}

const MIN_SAMPLES_OF_THE_BEST = 1000;

export function simulateMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  query: SimulationQuery,
  budget: Budget,
): SimulationAnalysis {
  const { candidates, moves, plies, samples: maxSamples, seed } = query;
  const deal = createRackSampler(scenario, seededRandom(seed));
  const plan = { candidates, moves, plies, minSamples: MIN_SAMPLES_OF_THE_BEST, maxSamples, deal, budget };
  const results = simulate(generator, scenario, plan).map(({ move, winProbability, meanEquity, samples, named }) => ({
    move: spellPacked(generator, scenario, move),
    winProbability: rounded(winProbability, 3),
    meanEquity: rounded(meanEquity, 2),
    samples,
    named,
  }));
  return { candidates: results.sort((a, b) => b.winProbability - a.winProbability || b.meanEquity - a.meanEquity) };
}
