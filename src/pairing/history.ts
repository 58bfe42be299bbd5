import type { Field, Pair } from './types';

/** A pairing, with each entrant's place in the order of entry for their id. */
export type Table = readonly number[];

export function isGame(table: Table): table is Pair {
  return table.length === 2;
}

export function pairsAmong(entrants: readonly number[]): Pair[] {
  const pairs: Pair[] = [];
  entrants.forEach((a, index) => {
    for (let other = index + 1; other < entrants.length; other++) pairs.push([a, entrants[other]]);
  });
  return pairs;
}

/** Who has met whom. An entrant is a number here: their place in the order of entry. */
export class History {
  readonly size: number;
  readonly active: readonly number[];
  readonly rounds: readonly (readonly Table[])[];
  /** The pairings that stay in the round to be paired. They count in the balance of first moves, but as no meeting yet. */
  readonly kept: readonly Table[];
  /** The active entrants who are in none of those. */
  readonly unpaired: readonly number[];
  readonly byes: Int32Array;
  /** First moves less second moves. */
  readonly balance: Int32Array;
  /** 1 for those who went first in their last game, and -1 for those who went second. */
  readonly lastTurn: Int8Array;
  private readonly firsts: Uint16Array;
  private readonly numbers: ReadonlyMap<string, number>;

  constructor({ entrants, rounds }: Field, kept: readonly (readonly string[])[] = []) {
    this.size = entrants.length;
    this.numbers = new Map(entrants.map(({ id }, number) => [id, number]));
    this.active = entrants.flatMap(({ isActive }, number) => (isActive ? [number] : []));
    this.rounds = rounds.map((round) => round.map((pairing) => pairing.entrants.map((id) => this.numberOf(id))));
    this.kept = kept.map((ids) => ids.map((id) => this.numberOf(id)));
    const seated = new Set(this.kept.flat());
    this.unpaired = this.active.filter((entrant) => !seated.has(entrant));
    this.byes = new Int32Array(this.size);
    this.balance = new Int32Array(this.size);
    this.lastTurn = new Int8Array(this.size);
    this.firsts = new Uint16Array(this.size ** 2);
    for (const round of this.rounds) for (const table of round) this.record(table);
    for (const game of this.kept.filter(isGame)) this.recordTurns(game);
  }

  numberOf(id: string): number {
    const number = this.numbers.get(id);
    if (number === undefined) throw new Error(`A pairing names ${id}, who has not entered.`);
    return number;
  }

  timesMet(a: number, b: number): number {
    return this.firsts[a * this.size + b] + this.firsts[b * this.size + a];
  }

  /** How many more times `a` has gone first against `b` than second. */
  balanceBetween(a: number, b: number): number {
    return this.firsts[a * this.size + b] - this.firsts[b * this.size + a];
  }

  private record(table: Table): void {
    if (isGame(table)) {
      this.firsts[table[0] * this.size + table[1]]++;
      this.recordTurns(table);
    } else {
      this.byes[table[0]]++;
    }
  }

  private recordTurns([first, second]: Pair): void {
    this.balance[first]++;
    this.balance[second]--;
    this.lastTurn[first] = 1;
    this.lastTurn[second] = -1;
  }
}
