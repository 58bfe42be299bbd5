const BUCKET_BITS = 18;
const ENTRIES = 2 << BUCKET_BITS;
const FIELDS = 4;
const [KEY_LOW, KEY_HIGH, FACTS, BEST_MOVE] = [0, 1, 2, 3];
const [BYTE, WORK_SHIFT, SALT_SHIFT] = [255, 10, 16];

/** The effort of a result that was searched to the end of the game. */
export const PROVEN = 255;
export const LOWER_BOUND = 1 << 8;
export const UPPER_BOUND = 1 << 9;

/** What searches have found of each position, by its Zobrist key. Each key has two places: the cheaper result gives way. */
export class TranspositionTable {
  // Of the entry that was last found.
  value = 0;
  effort = 0;
  /** `LOWER_BOUND`, `UPPER_BOUND` or both. */
  bounds = 0;
  /** Its signature. */
  bestMove = 0;

  private readonly entries = new Int32Array(FIELDS * ENTRIES);
  private readonly values = new Float64Array(ENTRIES);
  private salt = 0;

  /** Old entries stay, but never match again. */
  forget(): void {
    this.salt += 1;
  }

  find(low: number, high: number): boolean {
    const first = (low >>> (32 - BUCKET_BITS)) << 1;
    const index = this.holds(first, low, high) ? first : first + 1;
    if (!this.holds(index, low, high)) return false;
    const facts = this.entries[index * FIELDS + FACTS];
    this.value = this.values[index];
    this.effort = facts & BYTE;
    this.bounds = facts & (LOWER_BOUND | UPPER_BOUND);
    this.bestMove = this.entries[index * FIELDS + BEST_MOVE];
    return true;
  }

  /** `facts` is the effort and the bounds together, and `nodes` is what the result cost. */
  store(low: number, high: number, value: number, facts: number, bestMove: number, nodes: number): void {
    const { entries } = this;
    const first = (low >>> (32 - BUCKET_BITS)) << 1;
    const takesSecond =
      !this.holds(first, low, high) &&
      (this.holds(first + 1, low, high) || this.workOf(first + 1) < this.workOf(first));
    const index = first + Number(takesSecond);
    const at = index * FIELDS;
    this.values[index] = value;
    entries[at + KEY_LOW] = low;
    entries[at + KEY_HIGH] = high ^ this.salt;
    entries[at + FACTS] = facts | ((32 - Math.clz32(nodes)) << WORK_SHIFT) | (this.salt << SALT_SHIFT);
    entries[at + BEST_MOVE] = bestMove;
  }

  private holds(index: number, low: number, high: number): boolean {
    const { entries } = this;
    return entries[index * FIELDS + KEY_LOW] === low && entries[index * FIELDS + KEY_HIGH] === (high ^ this.salt);
  }

  /** Negative for an entry that has been forgotten. */
  private workOf(index: number): number {
    const facts = this.entries[index * FIELDS + FACTS];
    return facts >> SALT_SHIFT === (this.salt << SALT_SHIFT) >> SALT_SHIFT ? (facts >> WORK_SHIFT) & 63 : -1;
  }
}
