import * as packing from '../movegen/packed-move';
import type { SearchBoard } from '../movegen/search-board';
import * as slots from '../movegen/slots';
import type { Slot } from '../movegen/slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BLANKS_SHIFT, startOf, tileCountOf } = packing;
const { SLOT_COUNT, transposed } = slots;

export const LINE_COUNT = SLOT_COUNT >> 5;
const FOOTPRINT = (1 << BLANKS_SHIFT) - 1;

/** The best few plays of one side, on different squares, and which of them a move would leave as they are. */
export class Threats {
  count = 0;
  /** A play must be worth more than this to enter. */
  floor = -Infinity;
  /** Highest first. */
  private readonly worths: Float64Array;
  private readonly shapes: Int32Array;
  /** For each line and then each threat, a mask of the places where a tile would stop or change the threat. */
  private readonly spoils: Int32Array;

  constructor(
    private readonly board: SearchBoard,
    private readonly limit: number,
  ) {
    this.worths = new Float64Array(limit + 1);
    this.shapes = new Int32Array(limit + 1);
    this.spoils = new Int32Array(LINE_COUNT * limit);
  }

  clear(): void {
    this.count = 0;
    this.floor = -Infinity;
  }

  add(worth: number, shape: number): void {
    const { worths, shapes, count, limit } = this;
    let at = 0;
    while (at < count && shapes[at] !== (shape & FOOTPRINT)) at++;
    if (at < count && worths[at] >= worth) return;
    if (at === count) this.count = Math.min(count + 1, limit);
    for (; at > 0 && worths[at - 1] < worth; at--) {
      worths[at] = worths[at - 1];
      shapes[at] = shapes[at - 1];
    }
    worths[at] = worth;
    shapes[at] = shape & FOOTPRINT;
    if (this.count === limit) this.floor = worths[limit - 1];
  }

  /** Call it after the last `add`. */
  markSquares(): void {
    const { letters } = this.board;
    if (this.count > 0) this.spoils.fill(0);
    for (let threat = 0; threat < this.count; threat++) {
      let slot = startOf(this.shapes[threat]);
      this.mark(slot - 1, threat);
      for (let left = tileCountOf(this.shapes[threat]); left > 0; left--, slot++) {
        while (letters[slot] >= 0) slot++;
        this.mark(slot, threat);
        this.markNextEmpty(transposed(slot) - 1, -1, threat);
        this.markNextEmpty(transposed(slot) + 1, 1, threat);
      }
      this.markNextEmpty(slot, 1, threat);
    }
  }

  /** The worth of the best threat that tiles on these places of a line leave as it is, or -Infinity. */
  bestLeftBy(line: Slot, places: number): number {
    const { spoils, count } = this;
    const first = (line >> 5) * this.limit;
    for (let threat = 0; threat < count; threat++)
      if ((spoils[first + threat] & places) === 0) return this.worths[threat];
    return -Infinity;
  }

  private markNextEmpty(from: Slot, step: number, threat: number): void {
    let slot = from;
    while (this.board.letters[slot] >= 0) slot += step;
    this.mark(slot, threat);
  }

  private mark(slot: Slot, threat: number): void {
    const other = transposed(slot);
    this.spoils[(slot >> 5) * this.limit + threat] |= 1 << slot;
    this.spoils[(other >> 5) * this.limit + threat] |= 1 << other;
  }
}
