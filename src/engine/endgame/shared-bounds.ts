const ENTRY_BITS = 16;
const ENTRIES = 1 << ENTRY_BITS;
const FIELDS = 4;
const [STATE, KEY_LOW, KEY_HIGH, BOUND] = [0, 1, 2, 3];
const [FREE, BEING_WRITTEN, CLAIMED, PROVED] = [0, 1, 2, 3];
/** A position that finds no place among so many is not shared. */
const MAX_PROBES = 8;
const NO_ENTRY = -1;

/**
 * Proved lower bounds of positions, by Zobrist key, in memory that the threads of one endgame share. No thread ever waits for
 * another, and an entry never changes its key. A race can at worst have two threads prove the same position.
 */
export class SharedBounds {
  static readonly BYTES = ENTRIES * FIELDS * Int32Array.BYTES_PER_ELEMENT;

  private readonly entries: Int32Array;

  /** The memory must have `BYTES` zeros at first. */
  constructor(memory: SharedArrayBuffer) {
    this.entries = new Int32Array(memory);
  }

  /** Tells the other threads that this one takes the position. Gives false if one of them has. */
  claim(low: number, high: number): boolean {
    const { entries } = this;
    const at = this.find(low, high, FREE);
    if (at === NO_ENTRY || Atomics.compareExchange(entries, at + STATE, FREE, BEING_WRITTEN) !== FREE) return false;
    entries[at + KEY_LOW] = low;
    entries[at + KEY_HIGH] = high;
    Atomics.store(entries, at + STATE, CLAIMED);
    return true;
  }

  publish(low: number, high: number, bound: number): void {
    this.claim(low, high);
    const at = this.find(low, high, CLAIMED);
    // Made-up tile values can give scores that do not fit.
    if (at === NO_ENTRY || bound !== (bound | 0)) return;
    Atomics.store(this.entries, at + BOUND, bound);
    Atomics.store(this.entries, at + STATE, PROVED);
  }

  /** -Infinity if nothing is proved. */
  boundOf(low: number, high: number): number {
    const at = this.find(low, high, PROVED);
    return at === NO_ENTRY ? -Infinity : Atomics.load(this.entries, at + BOUND);
  }

  /** The position's entry, or else the first free one, if its state is `least` or later. */
  private find(low: number, high: number, least: number): number {
    const { entries } = this;
    for (let probe = 0; probe < MAX_PROBES; probe++) {
      const at = FIELDS * (((low >>> (32 - ENTRY_BITS)) + probe) % ENTRIES);
      const state = Atomics.load(entries, at + STATE);
      const holdsIt = state >= CLAIMED && entries[at + KEY_LOW] === low && entries[at + KEY_HIGH] === high;
      if (holdsIt || state === FREE) return state >= least ? at : NO_ENTRY;
    }
    return NO_ENTRY;
  }
}
