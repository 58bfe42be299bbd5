import { History, isGame, pairsAmong, type Table } from '../history';
import type { Field, Pair } from '../types';

export interface Cycle {
  /** Missing if the cycle has not begun. */
  readonly firstRound?: readonly Table[];
  /** The pairs of active entrants who have yet to meet in it. */
  readonly unmet: readonly Pair[];
}

/** A cycle ends with the round in which the last two of those who are now active meet. */
export function currentCycle({ size, active, rounds }: History): Cycle {
  const isActive = new Set(active);
  const pairs = pairsAmong(active);
  const keyOf = ([a, b]: Pair): number => Math.min(a, b) * size + Math.max(a, b);
  const met = new Set<number>();
  let start = 0;
  rounds.forEach((round, index) => {
    for (const table of round) if (isGame(table) && table.every((each) => isActive.has(each))) met.add(keyOf(table));
    if (met.size < pairs.length) return;
    met.clear();
    start = index + 1;
  });
  return { firstRound: rounds.at(start), unmet: pairs.filter((pair) => !met.has(keyOf(pair))) };
}

export function gamesLeftOf(unmet: readonly Pair[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const pair of unmet) for (const entrant of pair) counts.set(entrant, (counts.get(entrant) ?? 0) + 1);
  return counts;
}

/** No schedule is shorter: nobody plays twice in a round, and a round holds only so many games. */
export function fewestRoundsFor(unmet: readonly Pair[]): number {
  if (unmet.length === 0) return 0;
  const counts = gamesLeftOf(unmet);
  return Math.max(...counts.values(), Math.ceil(unmet.length / Math.floor(counts.size / 2)));
}

/** It is 0 exactly when every two active entrants have met. It is exact for an unchanged field, and never too high. */
export function roundsLeftInCycle(field: Field): number {
  const history = new History(field);
  return fewestRoundsFor(pairsAmong(history.active).filter(([a, b]) => history.timesMet(a, b) === 0));
}
