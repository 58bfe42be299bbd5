/** A move is five numbers: its score, its place in the order of finding, its slot, and two halves of its letters. */
const FIELDS = 5;
const [SCORE, ORDER, SLOT, LETTERS_LOW, LETTERS_HIGH] = [0, 1, 2, 3, 4];
const INITIAL_CAPACITY = 256;

/** Letters take five bits each, and six of them fit one half. The tile count and blank mask share the slot's field. */
export const LETTERS_PER_HALF = 6;
export const LETTER_BITS = 5;
export const COUNT_SHIFT = 11;
export const BLANKS_SHIFT = 15;

export interface PackedMove {
  readonly score: number;
  /** The slot where the main word starts. */
  readonly slot: number;
  /** The letters placed, in board order. */
  readonly letters: number[];
  /** Bit `n` is set if the `n`th of those letters is a blank. */
  readonly blanks: number;
}

/**
 * Counts the moves that it is offered and keeps the best, packed in one typed array. Of moves that score the same,
 * the one found first is the better, so a page of the ranking never depends on how many are kept.
 */
export class MoveList {
  total = 0;
  private size = 0;
  private limit = 0;
  /** Once the list is full it is a heap with its worst move on top, and a move must beat that score to enter. */
  private floor = -1;
  private cells = new Float64Array(INITIAL_CAPACITY * FIELDS);

  clear(limit: number): void {
    this.total = 0;
    this.size = 0;
    this.limit = limit;
    this.floor = -1;
  }

  offer(score: number, slotField: number, lettersLow: number, lettersHigh: number): void {
    const order = this.total++;
    if (score <= this.floor) return;
    const isFull = this.size === this.limit;
    const at = isFull ? 0 : this.size++ * FIELDS;
    if (at === this.cells.length) this.grow();
    const { cells } = this;
    cells[at + SCORE] = score;
    cells[at + ORDER] = order;
    cells[at + SLOT] = slotField;
    cells[at + LETTERS_LOW] = lettersLow;
    cells[at + LETTERS_HIGH] = lettersHigh;
    if (this.size < this.limit) return;
    for (let index = isFull ? 0 : this.size >> 1; index >= 0; index--) this.siftDown(index);
    this.floor = cells[SCORE];
  }

  /** The moves kept, best first, from rank `offset` on. */
  ranked(offset = 0): PackedMove[] {
    const indexes = Uint32Array.from({ length: this.size }, (_, index) => index).sort((a, b) => this.compare(a, b));
    return Array.from(indexes.subarray(offset), (index) => this.unpack(index * FIELDS));
  }

  private unpack(at: number): PackedMove {
    const { cells } = this;
    const slotField = cells[at + SLOT];
    const length = (slotField & ((1 << BLANKS_SHIFT) - 1)) >> COUNT_SHIFT;
    const letters = Array.from({ length }, (_, index) => {
      const half = cells[at + (index < LETTERS_PER_HALF ? LETTERS_LOW : LETTERS_HIGH)];
      return (half >> ((index % LETTERS_PER_HALF) * LETTER_BITS)) & ((1 << LETTER_BITS) - 1);
    });
    const slot = slotField & ((1 << COUNT_SHIFT) - 1);
    return { score: cells[at + SCORE], slot, letters, blanks: slotField >> BLANKS_SHIFT };
  }

  /** Negative if move `a` is the better. */
  private compare(a: number, b: number): number {
    const { cells } = this;
    return (
      cells[b * FIELDS + SCORE] - cells[a * FIELDS + SCORE] || cells[a * FIELDS + ORDER] - cells[b * FIELDS + ORDER]
    );
  }

  private siftDown(from: number): void {
    const { cells, size } = this;
    for (let parent = from, child = 2 * from + 1; child < size; parent = child, child = 2 * child + 1) {
      if (child + 1 < size && this.compare(child + 1, child) > 0) child += 1;
      if (this.compare(child, parent) < 0) return;
      for (let field = 0; field < FIELDS; field++) {
        const held = cells[parent * FIELDS + field];
        cells[parent * FIELDS + field] = cells[child * FIELDS + field];
        cells[child * FIELDS + field] = held;
      }
    }
  }

  private grow(): void {
    const larger = new Float64Array(this.cells.length * 2);
    larger.set(this.cells);
    this.cells = larger;
  }
}
