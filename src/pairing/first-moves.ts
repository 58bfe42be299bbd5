import type { History } from './history';
import type { Pair } from './types';

/** Puts first whoever is owed the first move. If neither is, the order stays. */
export function inOrderOfPlay([a, b]: Pair, history: History): Pair {
  const { balance, lastTurn } = history;
  const lead = balance[a] - balance[b] || history.balanceBetween(a, b) || lastTurn[a] - lastTurn[b];
  return lead > 0 ? [b, a] : [a, b];
}

/** If both are owed the same turn, one must go without: this is how far behind that one is already. */
export function firstMoveClash([a, b]: Pair, { balance }: History): number {
  return balance[a] * balance[b] > 0 ? Math.min(Math.abs(balance[a]), Math.abs(balance[b])) : 0;
}
