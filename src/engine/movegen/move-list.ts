import { NO_PLAY, type PackedMove } from './packed-move';

/** A move is the fields of a `PackedMove`, and its place in the order of finding. */
const FIELDS = 7;
const [VALUE, ORDER, SCORE, USED, SHAPE, LETTERS_LOW, LETTERS_HIGH] = [0, 1, 2, 3, 4, 5, 6];
const INITIAL_CAPACITY = 256;
/** A list that one search has grown past this is not kept for the next. */
const KEPT_CAPACITY = 1 << 17;
/** An ordinary position has fewer plays, so its search is never cut short, and gives the same on any machine. */
const FIRST_CHECK = 200_000;
const CHECK_EVERY = 20_000;

const never = (): boolean => false;

/**
 * Counts the moves that it is offered and keeps the best, packed in one typed array. Of moves with the same value,
 * the one found first is the better, so a page of the ranking never depends on how many are kept.
 */
export class MoveList {
  total = 0;
  /** A move must beat this value to enter. Once the list is full it is a heap, and this is its worst move's. */
  floor = -Infinity;
  size = 0;
  /** Once `total` reaches this, a search must call `checkForStop`. */
  checkAt = FIRST_CHECK;
  isStopped = false;
  /** Set it for a search that may offer a play twice. Each offer then reads the whole list, which must be short. */
  refusesRepeats = false;
  private shouldStop = never;
  private limit = 0;
  private cells = new Float64Array(INITIAL_CAPACITY * FIELDS);

  clear(limit: number, floor = -Infinity, shouldStop = never): void {
    if (this.size > KEPT_CAPACITY) this.cells = new Float64Array(INITIAL_CAPACITY * FIELDS);
    this.total = 0;
    this.size = 0;
    this.limit = limit;
    this.floor = floor;
    this.checkAt = FIRST_CHECK;
    this.isStopped = this.refusesRepeats = false;
    this.shouldStop = shouldStop;
  }

  /** Whether the search must end. The list then keeps what it has, and its floor is out of every play's reach. */
  checkForStop(): boolean {
    this.isStopped ||= this.shouldStop();
    if (this.isStopped) this.floor = Infinity;
    else this.checkAt = this.total + CHECK_EVERY;
    return this.isStopped;
  }

  offer(value: number, score: number, used: number, shape: number, lettersLow: number, lettersHigh: number): void {
    const order = this.total++;
    if (value <= this.floor || (this.refusesRepeats && this.holds(shape, lettersLow, lettersHigh))) return;
    const isFull = this.size === this.limit;
    const at = isFull ? 0 : this.size++ * FIELDS;
    if (at === this.cells.length) this.grow();
    const { cells } = this;
    cells[at + VALUE] = value;
    cells[at + ORDER] = order;
    cells[at + SCORE] = score;
    cells[at + USED] = used;
    cells[at + SHAPE] = shape;
    cells[at + LETTERS_LOW] = lettersLow;
    cells[at + LETTERS_HIGH] = lettersHigh;
    if (this.size === this.limit) this.raiseFloor(isFull ? 0 : this.size >> 1);
  }

  offerExchange(value: number, used: number): void {
    this.offer(value, 0, used, NO_PLAY, 0, 0);
  }

  /** In the order of finding, unless the list is full. */
  at(index: number): PackedMove {
    const { cells } = this;
    const at = index * FIELDS;
    return {
      value: cells[at + VALUE],
      score: cells[at + SCORE],
      used: cells[at + USED] | 0,
      shape: cells[at + SHAPE] | 0,
      lettersLow: cells[at + LETTERS_LOW] | 0,
      lettersHigh: cells[at + LETTERS_HIGH] | 0,
    };
  }

  /** The move that a list of one has kept. */
  only(): PackedMove | undefined {
    return this.size === 0 ? undefined : this.at(0);
  }

  /** The moves kept, best first, from rank `offset` on. */
  ranked(offset = 0): PackedMove[] {
    const indexes = Uint32Array.from({ length: this.size }, (_, index) => index).sort((a, b) => this.compare(a, b));
    return Array.from(indexes.subarray(offset), (index) => this.at(index));
  }

  private holds(shape: number, lettersLow: number, lettersHigh: number): boolean {
    const { cells } = this;
    for (let at = 0; at < this.size * FIELDS; at += FIELDS) {
      if (
        cells[at + SHAPE] === shape &&
        cells[at + LETTERS_LOW] === lettersLow &&
        cells[at + LETTERS_HIGH] === lettersHigh
      )
        return true;
    }
    return false;
  }

  /** Negative if move `a` is the better. */
  private compare(a: number, b: number): number {
    const { cells } = this;
    return (
      cells[b * FIELDS + VALUE] - cells[a * FIELDS + VALUE] || cells[a * FIELDS + ORDER] - cells[b * FIELDS + ORDER]
    );
  }

  private raiseFloor(lastUnsorted: number): void {
    for (let index = lastUnsorted; index >= 0; index--) this.siftDown(index);
    this.floor = this.cells[VALUE];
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
