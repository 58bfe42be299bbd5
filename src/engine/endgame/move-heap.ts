const INITIAL_CAPACITY = 256;

/** The move that stands for a pass. */
export const PASS_MOVE = -1;

/** The moves of one position, to be taken most promising first. A cut-off often comes early, so they are only a heap. */
export class MoveHeap {
  count = 0;
  moves = new Int32Array(INITIAL_CAPACITY);
  /** No choice can be worth more than its ceiling. */
  ceilings = new Float64Array(INITIAL_CAPACITY);
  promises = new Float64Array(INITIAL_CAPACITY);

  private heap = new Int32Array(INITIAL_CAPACITY);
  private heapSize = 0;

  clear(): void {
    this.count = this.heapSize = 0;
  }

  add(move: number): void {
    if (this.count === this.moves.length) {
      const { moves, count } = this;
      this.moves = new Int32Array(2 * count);
      this.moves.set(moves);
      this.ceilings = new Float64Array(2 * count);
      this.promises = new Float64Array(2 * count);
      this.heap = new Int32Array(2 * count);
    }
    this.moves[this.count++] = move;
  }

  /** Puts a choice among those to be taken, once its promise is set. */
  queue(choice: number): void {
    const { heap, promises } = this;
    let at = this.heapSize++;
    for (; at > 0 && promises[heap[(at - 1) >> 1]] < promises[choice]; at = (at - 1) >> 1)
      heap[at] = heap[(at - 1) >> 1];
    heap[at] = choice;
  }

  /** Gives -1 when none is left. */
  take(): number {
    if (this.heapSize === 0) return -1;
    const { heap, promises } = this;
    const best = heap[0];
    const size = --this.heapSize;
    const moved = heap[size];
    let at = 0;
    for (let child = 1; child < size; at = child, child = 2 * child + 1) {
      if (child + 1 < size && promises[heap[child + 1]] > promises[heap[child]]) child += 1;
      if (promises[heap[child]] <= promises[moved]) break;
      heap[at] = heap[child];
    }
    heap[at] = moved;
    return best;
  }
}
