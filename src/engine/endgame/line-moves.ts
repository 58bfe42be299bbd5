import { BLANK } from '../../core/tiles';
import type { MoveGenerator } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import type { SearchRack } from '../movegen/rack';
import type { Slot } from '../movegen/slots';
import { mixHigh, mixLow } from './hashing';

export const MOVE_FIELDS = 4;
export const [USED, SHAPE, LETTERS_LOW, LETTERS_HIGH] = [0, 1, 2, 3];

const ENTRY_FIELDS = 4;
const [KEY_LOW, KEY_HIGH, FIRST_MOVE, END_MOVE] = [0, 1, 2, 3];
const ENTRY_BITS = 18;
const INITIAL_MOVES = 1 << 14;
/** When this many moves have been generated, the search forgets them. */
export const MAX_MOVES_KEPT = 1 << 20;
/** Racks of many blanks have tens of millions. Of a line with more than there is room for, the top scores are kept. */
const MAX_IN_A_LINE = 1 << 17;
const MIN_IN_A_LINE = 256;

/**
 * The plays of each row and column, remembered by all that decides them: the line's tiles, its cross-sets and the rack.
 * A move changes few lines, and the same lines come back all over a search, so nearly all are generated only once.
 */
export class LineMoves {
  /** A move's number is its index in `scores`, and its place in `fields`. It holds until `forget`. */
  scores = new Float64Array(INITIAL_MOVES);
  fields = new Int32Array(INITIAL_MOVES * MOVE_FIELDS);
  count = 0;
  /** The moves of the line that was last found. */
  first = 0;
  end = 0;
  /** Some line has had plays left out. */
  isIncomplete = false;

  private readonly entries = new Int32Array(ENTRY_FIELDS << ENTRY_BITS);
  private salt = 0;
  private rack!: SearchRack;
  private subset = 0;
  private side = 0;
  /** The letters that the rack can play. */
  private usable = 0;

  constructor(private readonly generator: MoveGenerator) {}

  /** Old entries stay, but never match again. */
  forget(): void {
    this.count = 0;
    this.salt += 1;
  }

  useRack(side: number, rack: SearchRack, subset: number): void {
    this.rack = rack;
    this.subset = subset;
    this.side = side;
    this.usable = rack.tilesOf(subset).reduce((mask, tile) => mask | (tile === BLANK ? -1 : 1 << tile), 0);
  }

  find(line: Slot): void {
    const { letters, values, allowed, crossScores, crossMultipliers, wordMultipliers } = this.generator.board;
    const { entries, usable } = this;
    const name = (this.subset << 12) | (line << 1) | this.side;
    let low = mixLow(0, name);
    let high = mixHigh(mixHigh(0, this.salt), name);
    for (let slot = line; wordMultipliers[slot] !== 0; slot++) {
      const isEmpty = letters[slot] < 0;
      const letterSet = isEmpty ? allowed[slot] & usable : allowed[slot];
      const points = !isEmpty
        ? ~values[slot]
        : crossMultipliers[slot] === 0 || letterSet === 0
          ? 0
          : crossScores[slot] + 1;
      low = mixLow(mixLow(low, letterSet), points);
      high = mixHigh(mixHigh(high, letterSet), points);
    }
    const at = (low >>> (32 - ENTRY_BITS)) * ENTRY_FIELDS;
    if (entries[at + KEY_LOW] !== low || entries[at + KEY_HIGH] !== high) {
      entries[at + KEY_LOW] = low;
      entries[at + KEY_HIGH] = high;
      entries[at + FIRST_MOVE] = this.count;
      const room = Math.max(MAX_MOVES_KEPT + 2 * MAX_IN_A_LINE - this.count, MIN_IN_A_LINE);
      const found = this.generator.onLine(line, this.rack, this.subset, Math.min(room, MAX_IN_A_LINE));
      this.isIncomplete ||= found.size < found.total;
      for (let index = 0; index < found.size; index++) this.keep(found.at(index));
      entries[at + END_MOVE] = this.count;
    }
    this.first = entries[at + FIRST_MOVE];
    this.end = entries[at + END_MOVE];
  }

  private keep({ score, used, shape, lettersLow, lettersHigh }: PackedMove): void {
    if (this.count === this.scores.length) this.grow();
    const at = this.count * MOVE_FIELDS;
    this.scores[this.count++] = score;
    this.fields[at + USED] = used;
    this.fields[at + SHAPE] = shape;
    this.fields[at + LETTERS_LOW] = lettersLow;
    this.fields[at + LETTERS_HIGH] = lettersHigh;
  }

  private grow(): void {
    const { scores, fields } = this;
    this.scores = new Float64Array(Math.ceil(1.5 * scores.length));
    this.fields = new Int32Array(this.scores.length * MOVE_FIELDS);
    this.scores.set(scores);
    this.fields.set(fields);
  }
}
