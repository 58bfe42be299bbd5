import { MAX_SCORE } from '../../core/limits';
import { BLANK, MAX_LETTERS, type Tile } from '../../core/tiles';
import type { SearchRack } from '../../engine/movegen/rack';
import { letterStatisticsOf } from '../../lexicon/letter-statistics';
import { bestPlay, scenarioOf, type Bot } from '../bot';

/** More than any play can score, so that a subset's rank always counts for more than a score does. */
const RANK_STEP = 2 * MAX_SCORE;

/** Two tiles can stand in either order, so both count. A blank has no letter yet, and so is in no pair. */
function pairFrequency(pairShares: Float64Array, tiles: readonly Tile[]): number {
  const letters = tiles.filter((tile) => tile !== BLANK);
  let sum = 0;
  letters.forEach((first, index) => {
    letters.forEach((second, other) => (sum += index === other ? 0 : pairShares[first * MAX_LETTERS + second]));
  });
  return sum;
}

/** Best first. Of two that are level, the larger comes first. */
function rankedSubsets(rack: SearchRack, pairShares: Float64Array): number[] {
  const subsets = Array.from({ length: rack.whole + 1 }, (_, subset) => subset);
  const promise = subsets.map(
    (subset) => Math.exp(pairFrequency(pairShares, rack.tilesOf(subset))) * rack.faceValues[subset],
  );
  return subsets.sort((a, b) => promise[b] - promise[a] || rack.sizes[b] - rack.sizes[a]);
}

/**
 * Ranks the rack's subsets by how common their letter pairs are and by their face value, and makes the top-scoring play
 * of the first that has one. The search looks each subset up in the word map, the lexicon's anagram index.
 */
export const bigram: Bot = {
  choose(botView, context) {
    const scenario = scenarioOf(botView);
    const { rack } = context.generator.load(scenario);
    const { pairShares } = letterStatisticsOf(botView.lexicon);
    rankedSubsets(rack, pairShares).forEach((subset, rank) => (rack.worth[subset] = -rank * RANK_STEP));
    return bestPlay(context, scenario);
  },
};
