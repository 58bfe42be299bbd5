import { firstMoveClash } from '../first-moves';
import type { History } from '../history';
import type { Cost } from '../matching';
import type { Pair } from '../types';

/** The opponent of whoever has the bye. It comes second in its pair. */
export const NOBODY = -1;

/** These keep the costs within what the matching adds exactly. The gap is in half wins. */
const MAX_GAP = 255;
const MAX_CLASH = 3;

export function repeatsOf([a, b]: Pair, history: History): number {
  return b === NOBODY ? history.byes[a] : history.timesMet(a, b);
}

/**
 * Four costs in one number. A unit of each outweighs all that the later ones can add up to in a round: repeats, the square
 * of the gap in wins, how high the bye goes, and clashes over the first move.
 */
export function swissCost(history: History, ranked: readonly number[], wins: ReadonlyMap<number, number>): Cost {
  const halfWins = new Int32Array(history.size);
  const placesFromLast = new Int32Array(history.size);
  ranked.forEach((entrant, place) => {
    halfWins[entrant] = 2 * (wins.get(entrant) ?? 0);
    placesFromLast[entrant] = ranked.length - 1 - place;
  });
  // The bye counts as an opponent who is one win behind the last entrant.
  const byeHalfWins = halfWins[ranked[ranked.length - 1]] - 2;
  const gap = (a: number, b: number): number => Math.min(Math.abs(a - b), MAX_GAP);

  const tableCount = Math.ceil(ranked.length / 2);
  const byeUnit = tableCount * MAX_CLASH + 1;
  const gapUnit = byeUnit * ranked.length;
  const repeatUnit = gapUnit * (tableCount * gap(halfWins[ranked[0]], byeHalfWins) ** 2 + 1);

  return (pair) => {
    const [a, b] = pair;
    const rest =
      b === NOBODY
        ? gapUnit * gap(halfWins[a], byeHalfWins) ** 2 + byeUnit * placesFromLast[a]
        : gapUnit * gap(halfWins[a], halfWins[b]) ** 2 + Math.min(firstMoveClash(pair, history), MAX_CLASH);
    return repeatUnit * repeatsOf(pair, history) + rest;
  };
}
