/** A row has a cell for each, and one more cell says whether it is dropped. */
export const MAX_SHARED_CANDIDATES = 42;

const [FINGERPRINT, HELPERS, CLAIMED, FIRST_DROPPED] = [0, 1, 2, 3];
const FIRST_FLAG = FIRST_DROPPED + MAX_SHARED_CANDIDATES;
const CAPACITY = 4096;

/**
 * The results of the deals that helpers play for one simulation, in memory that its threads share. No thread waits for
 * another: a helper claims a row, writes it and then marks it, and the simulation reads the rows that are marked.
 */
export class SharedDeals {
  static readonly BYTES = 4 * (FIRST_FLAG + CAPACITY * (1 + MAX_SHARED_CANDIDATES));

  private readonly cells: Int32Array;
  private readonly rows: Float32Array;
  private read = 0;

  /** The memory must have `BYTES` zeros at first. */
  constructor(memory: SharedArrayBuffer) {
    this.cells = new Int32Array(memory, 0, FIRST_FLAG + CAPACITY);
    this.rows = new Float32Array(memory, this.cells.byteLength, CAPACITY * MAX_SHARED_CANDIDATES);
  }

  /** Whether this thread has the same candidates as the first to come. Running out of time can change the list. */
  agreesOn(fingerprint: number): boolean {
    const nonZero = fingerprint | 1;
    return [0, nonZero].includes(Atomics.compareExchange(this.cells, FINGERPRINT, 0, nonZero));
  }

  /** Each run of a helper gets a number of its own to deal by, so that one that starts again repeats no deal. */
  nextHelperNumber(): number {
    return Atomics.add(this.cells, HELPERS, 1);
  }

  drop(candidate: number): void {
    Atomics.store(this.cells, FIRST_DROPPED + candidate, 1);
  }

  isDropped(candidate: number): boolean {
    return Atomics.load(this.cells, FIRST_DROPPED + candidate) === 1;
  }

  /** A deal has a result at the index of each candidate that was not dropped. Gives false if there is no more room. */
  add(deal: Float32Array): boolean {
    const row = Atomics.add(this.cells, CLAIMED, 1);
    if (row >= CAPACITY) return false;
    this.rows.set(deal, row * MAX_SHARED_CANDIDATES);
    Atomics.store(this.cells, FIRST_FLAG + row, 1);
    return true;
  }

  /** The deals that have been added since the last call. */
  take(): Float32Array[] {
    const deals: Float32Array[] = [];
    for (; this.read < CAPACITY && Atomics.load(this.cells, FIRST_FLAG + this.read) === 1; this.read++) {
      deals.push(this.rows.subarray(this.read * MAX_SHARED_CANDIDATES, (this.read + 1) * MAX_SHARED_CANDIDATES));
    }
    return deals;
  }
}
