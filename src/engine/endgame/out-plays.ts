import { EMPTY } from '../../core/board';
import { startOf, tileCountOf } from '../movegen/packed-move';
import type { SearchBoard } from '../movegen/search-board';
import { SLOT_COUNT, transposed, type Slot } from '../movegen/slots';

const MAX_OUT_PLAYS = 30;

/** The other side's plays that go out. A move that leaves one of them untouched can be no better than that allows. */
export class OutPlays {
  private count = 0;
  /** Highest score first. */
  private readonly scores = new Float64Array(MAX_OUT_PLAYS + 1);
  private readonly shapes = new Int32Array(MAX_OUT_PLAYS + 1);
  /** For each slot, a mask of the out-plays that a tile there would stop or change. */
  private readonly spoils = new Int32Array(SLOT_COUNT);
  private readonly marked = new Int32Array(SLOT_COUNT);
  private markedCount = 0;

  constructor(private readonly board: SearchBoard) {}

  clear(): void {
    for (let index = 0; index < this.markedCount; index++) this.spoils[this.marked[index]] = 0;
    this.count = this.markedCount = 0;
  }

  add(score: number, shape: number): void {
    const { scores, shapes } = this;
    let at = this.count;
    for (; at > 0 && scores[at - 1] < score; at--) {
      scores[at] = scores[at - 1];
      shapes[at] = shapes[at - 1];
    }
    scores[at] = score;
    shapes[at] = shape;
    this.count = Math.min(this.count + 1, MAX_OUT_PLAYS);
  }

  /** Call it after the last `add`. */
  markSquares(): void {
    const { letters } = this.board;
    for (let threat = 0; threat < this.count; threat++) {
      const bit = 1 << threat;
      let slot = startOf(this.shapes[threat]);
      this.mark(slot - 1, bit);
      for (let left = tileCountOf(this.shapes[threat]); left > 0; left--, slot++) {
        while (letters[slot] !== EMPTY) slot++;
        this.mark(slot, bit);
        this.markNextEmpty(transposed(slot) - 1, -1, bit);
        this.markNextEmpty(transposed(slot) + 1, 1, bit);
      }
      this.markNextEmpty(slot, 1, bit);
    }
  }

  /** The score of the best threat that a move of this shape leaves as it is, or -Infinity. */
  bestLeftBy(shape: number): number {
    if (this.count === 0) return -Infinity;
    const { letters } = this.board;
    let standing = (1 << this.count) - 1;
    for (let slot = startOf(shape), left = tileCountOf(shape); left > 0; left--, slot++) {
      while (letters[slot] !== EMPTY) slot++;
      standing &= ~this.spoils[slot];
    }
    return standing === 0 ? -Infinity : this.scores[31 - Math.clz32(standing & -standing)];
  }

  private markNextEmpty(from: Slot, step: number, bit: number): void {
    let slot = from;
    while (this.board.letters[slot] !== EMPTY) slot += step;
    this.mark(slot, bit);
  }

  private mark(slot: Slot, bit: number): void {
    const other = transposed(slot);
    if (this.spoils[slot] === 0) {
      this.marked[this.markedCount++] = slot;
      this.marked[this.markedCount++] = other;
    }
    this.spoils[slot] = this.spoils[other] |= bit;
  }
}
