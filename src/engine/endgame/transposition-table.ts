const INDEX_BITS = 19;
const FIELDS = 4;
const [KEY_LOW, KEY_HIGH, FACTS, BEST_CHOICE] = [0, 1, 2, 3];

/** The depth of a result that was searched to the end of the game. */
export const PROVEN = 255;
export const LOWER_BOUND = 1 << 8;
export const UPPER_BOUND = 1 << 9;

/** What searches have found of each position, by its Zobrist key. A newer entry takes an older one's place. */
export class TranspositionTable {
  // Of the entry that was last found.
  value = 0;
  depth = 0;
  /** `AT_LEAST`, `AT_MOST` or both. */
  bounds = 0;
  bestChoice = 0;

  private readonly entries = new Int32Array(FIELDS << INDEX_BITS);
  private readonly values = new Float64Array(1 << INDEX_BITS);
  private salt = 0;

  /** Old entries stay, but never match again. */
  forget(): void {
    this.salt += 1;
  }

  find(low: number, high: number): boolean {
    const { entries } = this;
    const index = low >>> (32 - INDEX_BITS);
    const at = index * FIELDS;
    if (entries[at + KEY_LOW] !== low || entries[at + KEY_HIGH] !== (high ^ this.salt)) return false;
    this.value = this.values[index];
    this.depth = entries[at + FACTS] & PROVEN;
    this.bounds = entries[at + FACTS] & ~PROVEN;
    this.bestChoice = entries[at + BEST_CHOICE];
    return true;
  }

  /** `facts` is the depth and the bounds together. */
  store(low: number, high: number, value: number, facts: number, bestChoice: number): void {
    const { entries } = this;
    const index = low >>> (32 - INDEX_BITS);
    const at = index * FIELDS;
    this.values[index] = value;
    entries[at + KEY_LOW] = low;
    entries[at + KEY_HIGH] = high ^ this.salt;
    entries[at + FACTS] = facts;
    entries[at + BEST_CHOICE] = bestChoice;
  }
}
