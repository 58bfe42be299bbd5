import { isGame, type History, type Table } from '../history';
import type { Pair } from '../types';

/**
 * The circle method, as in Berger's tables. An odd number of seats form a circle, and two of them meet in the round that is
 * their sum. The seat that would meet itself meets the one seat off the circle, which is empty in an odd field.
 */
export class Circle {
  private readonly seats = new Map<number, number>();
  private readonly length: number;

  /** The seats follow from the cycle's first round, so that round fits the schedule whoever paired it. */
  constructor({ active }: History, firstRound: readonly Table[]) {
    const games = firstRound.filter(isGame).map((game) => game.toSorted((a, b) => a - b));
    const seated = games.sort(([a], [b]) => a - b).flat();
    const order = [...new Set([...seated, ...firstRound.flat(), ...active])];
    const tableCount = Math.ceil(order.length / 2);
    this.length = 2 * tableCount - 1;
    order.forEach((entrant, place) => {
      const table = (Math.floor(place / 2) + 1) % tableCount;
      this.seats.set(entrant, place % 2 === 0 ? table : this.length - table);
    });
  }

  roundOf(pair: Pair): number {
    const [a, b] = this.seatsOf(pair);
    return (Math.max(a, b) === this.length ? 2 * Math.min(a, b) : a + b) % this.length;
  }

  /** In this order, everyone goes first and second by turns, but for one break at most. */
  inOrderOfPlay(pair: Pair): Pair {
    const [a, b] = this.seatsOf(pair);
    const isLowerFirst = (Math.max(a, b) === this.length ? this.roundOf(pair) : a + b) % 2 === 1;
    return isLowerFirst === a < b ? pair : [pair[1], pair[0]];
  }

  private seatsOf([a, b]: Pair): Pair {
    return [this.seats.get(a) ?? 0, this.seats.get(b) ?? 0];
  }
}
