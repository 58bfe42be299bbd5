import { seededRandom, shuffled } from '../../core/random';
import { inOrderOfPlay } from '../first-moves';
import { pairsAmong, type History, type Table } from '../history';
import { cheapestMatching, matchingsByCost, type Cost } from '../matching';
import type { Pair } from '../types';
import { NOBODY, repeatsOf, swissCost } from './costs';
import { MAX_LOOK_AHEAD_FIELD, roundsWithoutRepeat } from './look-ahead';

export interface SwissOptions {
  /** Those to pair, from the top of the standings down. */
  readonly ranked: readonly number[];
  readonly wins: ReadonlyMap<number, number>;
  readonly seed: number;
  /** How many rounds follow this one. */
  readonly laterRounds: number;
}

const MAX_CANDIDATES = 60;

function withBye(entrants: readonly number[]): readonly number[] {
  return entrants.length % 2 === 1 ? [...entrants, NOBODY] : entrants;
}

/** The cheapest round that forces no repeat on the later ones, or else the one that puts a repeat off longest. */
function farSightedMatching(history: History, pairs: readonly Pair[], costOf: Cost, laterRounds: number): Pair[] {
  const field = withBye(history.active);
  const unmet = pairsAmong(field).filter((pair) => repeatsOf(pair, history) === 0);
  // This round takes an opponent from everyone, so no choice of it can leave more than this.
  const wanted = Math.min(laterRounds, roundsWithoutRepeat(field, unmet, laterRounds + 1) - 1);
  if (wanted <= 0) return cheapestMatching(pairs, costOf);

  const roundsAfter = (round: readonly Table[]): number => {
    const opponents = new Map(round.flatMap(([a, b = NOBODY]) => [[a, b] as const, [b, a] as const]));
    return roundsWithoutRepeat(
      field,
      unmet.filter(([a, b]) => opponents.get(a) !== b),
      wanted,
    );
  };
  let best: { matching: Pair[]; repeats: number; rounds: number } | undefined;
  let tried = 0;
  for (const matching of matchingsByCost(pairs, costOf)) {
    const repeats = matching.reduce((sum, pair) => sum + repeatsOf(pair, history), 0);
    if (best && repeats > best.repeats) break;
    const rounds = roundsAfter([...history.kept, ...matching]);
    if (!best || rounds > best.rounds) best = { matching, repeats, rounds };
    if (rounds === wanted || ++tried === MAX_CANDIDATES) break;
  }
  return best?.matching ?? [];
}

export function swissGames(history: History, { ranked, wins, seed, laterRounds }: SwissOptions): Pair[] {
  const random = seededRandom(seed, history.rounds.length);
  const drawn = shuffled(ranked, random);
  // Before any result the standings are only the order of entry, which should not decide the bye.
  const costOf = swissCost(history, history.rounds.length === 0 ? drawn : ranked, wins);
  const pairs = pairsAmong(withBye(drawn));
  const matching =
    history.active.length <= MAX_LOOK_AHEAD_FIELD
      ? farSightedMatching(history, pairs, costOf, laterRounds)
      : cheapestMatching(pairs, costOf);
  return matching.filter(([, b]) => b !== NOBODY).map((pair) => inOrderOfPlay(pair, history));
}
