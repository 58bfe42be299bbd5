import type { MoveGenerator } from '../movegen/move-generator';
import type { Slot } from '../movegen/slots';
import * as hashing from './hashing';
import type { HeldRack } from './held-rack';
import { MoveStore } from './move-store';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { mixHigh, mixLow } = hashing;

const FIELDS = 4;
const [FIRST_KEY, SECOND_KEY, SALT, LIST] = [0, 1, 2, 3];
const VERSION_BITS = 16;
const CONTENT_BITS = 18;
/** When this many moves have been generated, the search forgets them. */
export const MAX_MOVES_KEPT = 1 << 20;
/** Racks of many blanks have tens of millions. Of a line with more than there is room for, the top scores are kept. */
const MAX_IN_A_LINE = 1 << 17;
const MIN_IN_A_LINE = 256;
export const UNKNOWN_LIST = -1;

function nameOf(line: Slot, rack: HeldRack): number {
  return (rack.name << 6) | (line >> 5);
}

function versionEntry(low: number): number {
  return (low >>> (32 - VERSION_BITS)) * FIELDS;
}

/**
 * The plays of each row and column, remembered by all that decides them: the line's tiles, its cross-sets and the rack.
 * A move changes few lines, and the same lines come back all over a search, so nearly all are generated only once. A line
 * that has had the same changes before is found by their hash, its version, without being read.
 */
export class LineMoves {
  readonly store: MoveStore;
  /** Some line has had plays left out. */
  isIncomplete = false;
  /** How many lines have been generated, ever. */
  generated = 0;

  private readonly byVersion = new Int32Array(FIELDS << VERSION_BITS);
  private readonly byContent = new Int32Array(FIELDS << CONTENT_BITS);
  private salt = 1;

  constructor(private readonly generator: MoveGenerator) {
    this.store = new MoveStore(generator.board.letters);
  }

  /** Old entries stay, but never match again. */
  forget(): void {
    this.store.clear();
    this.salt += 1;
  }

  /** The list of a line that has been found with this version before, or `UNKNOWN_LIST`. */
  peek(line: Slot, versionLow: number, versionHigh: number, rack: HeldRack): number {
    const { byVersion } = this;
    const name = nameOf(line, rack);
    const low = mixLow(versionLow, name);
    const at = versionEntry(low);
    const isKnown =
      byVersion[at + FIRST_KEY] === low &&
      byVersion[at + SECOND_KEY] === (versionHigh ^ name) &&
      byVersion[at + SALT] === this.salt;
    return isKnown ? byVersion[at + LIST] : UNKNOWN_LIST;
  }

  /** Gives a list of the `store`. */
  find(line: Slot, versionLow: number, versionHigh: number, rack: HeldRack): number {
    const known = this.peek(line, versionLow, versionHigh, rack);
    if (known !== UNKNOWN_LIST) return known;
    const { byVersion } = this;
    const name = nameOf(line, rack);
    const low = mixLow(versionLow, name);
    const at = versionEntry(low);
    byVersion[at + FIRST_KEY] = low;
    byVersion[at + SECOND_KEY] = versionHigh ^ name;
    byVersion[at + SALT] = this.salt;
    return (byVersion[at + LIST] = this.findByContent(line, name, rack));
  }

  private findByContent(line: Slot, name: number, rack: HeldRack): number {
    const { letters, values, allowed, crossScores, crossMultipliers, wordMultipliers } = this.generator.board;
    const { byContent, salt } = this;
    const { usable } = rack;
    let low = mixLow(0, name);
    let high = mixHigh(0, name);
    for (let slot = line; wordMultipliers[slot] !== 0; slot++) {
      // Masks stand for conditions here, since no processor could predict them.
      const ifEmpty = letters[slot] >> 31;
      const letterSet = allowed[slot] & (usable | ~ifEmpty);
      const ifCrossed = (-crossMultipliers[slot] & (letterSet | -letterSet)) >> 31;
      const points = (ifEmpty & ifCrossed & (crossScores[slot] + 1)) | (~ifEmpty & ~values[slot]);
      low = mixLow(low, (letterSet + Math.imul(points, 0x2545f491)) | 0);
      high = mixHigh(high, (letterSet + Math.imul(points, 0x4f6cdd1d)) | 0);
    }
    const at = (low >>> (32 - CONTENT_BITS)) * FIELDS;
    if (byContent[at + FIRST_KEY] !== low || byContent[at + SECOND_KEY] !== high || byContent[at + SALT] !== salt) {
      byContent[at + FIRST_KEY] = low;
      byContent[at + SECOND_KEY] = high;
      byContent[at + SALT] = salt;
      byContent[at + LIST] = this.generate(line, rack);
    }
    return byContent[at + LIST];
  }

  private generate(line: Slot, { whole, held }: HeldRack): number {
    const room = Math.max(MAX_MOVES_KEPT + 2 * MAX_IN_A_LINE - this.store.count, MIN_IN_A_LINE);
    const found = this.generator.onLine(line, whole, held, Math.min(room, MAX_IN_A_LINE));
    this.generated += 1;
    this.isIncomplete ||= found.size < found.total;
    return this.store.addList(found, held, whole.faceValues);
  }
}
