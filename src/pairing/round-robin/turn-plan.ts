import type { Pair } from '../types';

const NO_GAME = 0;
const FIXED = 1;
const THIS_ROUND = 2;
const LATER = 3;

/** Who goes first in each game that a cycle has left. It is a directed graph, and reversing a path changes only its ends. */
export class TurnPlan {
  /** At `first * size + second`, the kind of that game. */
  private readonly games: Uint8Array;
  /** First moves less second moves, at the cycle's end. */
  private readonly balance: Int32Array;
  private readonly size: number;

  constructor(
    private readonly entrants: readonly number[],
    balanceSoFar: Int32Array,
  ) {
    this.size = balanceSoFar.length;
    this.games = new Uint8Array(this.size ** 2);
    this.balance = balanceSoFar.slice();
  }

  add([first, second]: Pair, { isFixed, isThisRound }: { isFixed: boolean; isThisRound: boolean }): void {
    this.games[first * this.size + second] = isFixed ? FIXED : isThisRound ? THIS_ROUND : LATER;
    this.balance[first]++;
    this.balance[second]--;
  }

  /** Makes the final balances as even as they can be. It changes this round's games only if the later ones do not suffice. */
  even(): void {
    for (const leastKind of [LATER, THIS_ROUND]) {
      for (let isChanged = true; isChanged;) {
        isChanged = false;
        for (const entrant of this.entrants) while (this.passOnFirstMove(entrant, leastKind)) isChanged = true;
      }
    }
  }

  inOrderOfPlay([a, b]: Pair): Pair {
    return this.games[a * this.size + b] === NO_GAME ? [b, a] : [a, b];
  }

  /** Reverses the shortest path to someone who is enough worse off for that to help. */
  private passOnFirstMove(giver: number, leastKind: number): boolean {
    const { games, balance, size, entrants } = this;
    const isTaker = (entrant: number): boolean => balance[giver] - balance[entrant] > 2;
    if (!entrants.some(isTaker)) return false;
    const reachedFrom = new Map([[giver, giver]]);
    for (const first of reachedFrom.keys()) {
      for (const second of entrants) {
        if (games[first * size + second] < leastKind || reachedFrom.has(second)) continue;
        reachedFrom.set(second, first);
        if (!isTaker(second)) continue;
        this.reversePath(reachedFrom, giver, second);
        return true;
      }
    }
    return false;
  }

  private reversePath(reachedFrom: ReadonlyMap<number, number>, giver: number, taker: number): void {
    const { games, size } = this;
    for (let second = taker; second !== giver;) {
      const first = reachedFrom.get(second) ?? giver;
      games[second * size + first] = games[first * size + second];
      games[first * size + second] = NO_GAME;
      second = first;
    }
    this.balance[giver] -= 2;
    this.balance[taker] += 2;
  }
}
