const INITIAL_CAPACITY = 256;

function doubled<Cells extends Int32Array | Float64Array>(cells: Cells, larger: Cells): Cells {
  larger.set(cells);
  return larger;
}

/** The moves to try in one position, most promising first. A cut-off often comes early, so they are only a heap. */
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

  add(move: number, ceiling: number): void {
    if (this.count === this.moves.length) {
      const capacity = 2 * this.count;
      this.moves = doubled(this.moves, new Int32Array(capacity));
      this.ceilings = doubled(this.ceilings, new Float64Array(capacity));
      this.promises = new Float64Array(capacity);
      this.heap = new Int32Array(capacity);
    }
    this.ceilings[this.count] = ceiling;
    this.moves[this.count++] = move;
  }

  /** Call it once every choice has its promise. */
  order(): void {
    this.heapSize = this.count;
    for (let choice = 0; choice < this.count; choice++) this.heap[choice] = choice;
    for (let at = (this.count >> 1) - 1; at >= 0; at--) this.siftDown(at, this.heap[at]);
  }

  /** Gives -1 when none is left. */
  take(): number {
    if (this.heapSize === 0) return -1;
    const best = this.heap[0];
    this.siftDown(0, this.heap[--this.heapSize]);
    return best;
  }

  private siftDown(from: number, choice: number): void {
    const { heap, promises, heapSize } = this;
    let at = from;
    for (let child = 2 * at + 1; child < heapSize; at = child, child = 2 * child + 1) {
      if (child + 1 < heapSize && promises[heap[child + 1]] > promises[heap[child]]) child += 1;
      if (promises[heap[child]] <= promises[choice]) break;
      heap[at] = heap[child];
    }
    heap[at] = choice;
  }
}
