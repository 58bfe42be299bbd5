import { Alphabet } from '../core/alphabet';
import { seededRandom } from '../core/random';
import { BLANK } from '../core/tiles';
import type { Budget } from '../engine/budget';
import type { MoveGenerator } from '../engine/movegen/move-generator';
import { inferFromMove, type InferredLeave, type ObservedMove } from '../engine/simulation/inference';

export interface InferenceQuery {
  readonly limit: number;
  readonly seed: number;
}

export interface InferenceAnalysis {
  readonly tiles: { tile: string; probability: number }[];
  readonly leaves: { leave: string[]; probability: number; equityLost: number | null }[];
  readonly samples: number;
  readonly exact: boolean;
}

/** It bounds the memory, and more would change the answer little. */
const MAX_LEAVES = 100_000;
/** A long leave is one of very many, so its probability needs significant digits rather than places. */
const DIGITS = 4;

function significant(probability: number): number {
  return Number(probability.toPrecision(DIGITS));
}

/** For each tile, the probability that the leave has at least one. */
export function tileProbabilities(leaves: readonly Pick<InferredLeave, 'tiles' | 'weight'>[]): number[] {
  const sums = new Array<number>(BLANK + 1).fill(0);
  for (const { tiles, weight } of leaves) for (const tile of new Set(tiles)) sums[tile] += weight;
  return sums;
}

export function analyseInference(
  generator: MoveGenerator,
  observed: ObservedMove,
  { limit, seed }: InferenceQuery,
  budget: Budget,
): InferenceAnalysis {
  const plan = { maxLeaves: MAX_LEAVES, random: seededRandom(seed), budget };
  const { leaves, judged, exact } = inferFromMove(generator, observed, plan);
  const alphabet = Alphabet.of(observed.setup.tileSet);
  const tiles = tileProbabilities(leaves)
    .flatMap((sum, tile) => (sum > 0 ? { tile: alphabet.symbol(tile), probability: significant(sum) } : []))
    .sort((a, b) => b.probability - a.probability);
  const likeliest = leaves
    .sort(
      (a, b) => b.probability - a.probability || a.tiles.reduce((order, tile, at) => order || tile - b.tiles[at], 0),
    )
    .slice(0, limit)
    .map(({ tiles: leave, probability, equityLost }) => ({
      leave: alphabet.symbols(leave),
      probability: significant(probability),
      equityLost: judged > 0 ? equityLost : null,
    }));
  return { tiles, leaves: likeliest, samples: judged, exact };
}
