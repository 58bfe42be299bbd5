import type { MoveList } from '../movegen/move-list';
import * as packing from '../movegen/packed-move';
import type { PackedMove } from '../movegen/packed-move';
import * as hashing from './hashing';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { mixLow } = hashing;
const { COUNT_SHIFT, startOf, tileCountOf } = packing;

export const MOVE_FIELDS = 5;
/** `PLACES` is a mask of the places in its line that a move covers. */
export const [USED, SHAPE, LETTERS_LOW, LETTERS_HIGH, PLACES] = [0, 1, 2, 3, 4];
/** A list's header has these in place of a move's fields, and its highest gain in place of a score. */
export const [OUT_END, END] = [0, 2];

/** The list with no move. Its header also reads as the pass, which uses no tile and scores nothing. */
export const NO_MOVES = 0;
export const PASS_MOVE = 0;
export const NO_MOVE = -1;

/** The list's number tells, which saves a cache miss on most lines of every position. */
export function hasOutPlay(list: number): boolean {
  return (list & 1) === 1;
}

const INITIAL_MOVES = 1 << 14;

/**
 * Lists of plays, end to end in typed arrays. A list is a header and then its plays, those that go out first. A number names
 * a list or a play until `clear`. A play's gain is its score and twice the value of its tiles, which going out would cost.
 */
export class MoveStore {
  scores = new Float64Array(INITIAL_MOVES);
  fields = new Int32Array(INITIAL_MOVES * MOVE_FIELDS);
  count = 1;

  constructor(private readonly letters: Int32Array) {}

  clear(): void {
    this.count = 1;
  }

  /** `held` is the subset that a play uses if it goes out. */
  addList(found: MoveList, held: number, faceValues: Int32Array): number {
    if (found.size === 0) return NO_MOVES;
    let goesOut = false;
    for (let index = 0; index < found.size && !goesOut; index++) goesOut = found.at(index).used === held;
    const list = this.count + Number(hasOutPlay(this.count) !== goesOut);
    this.count = list + found.size + 1;
    if (this.count > this.scores.length) this.grow();
    let [outEnd, othersStart, highestGain] = [list + 1, this.count, 0];
    for (let index = 0; index < found.size; index++) {
      const move = found.at(index);
      this.write(move.used === held ? outEnd++ : --othersStart, move);
      highestGain = Math.max(highestGain, move.score + 2 * faceValues[move.used]);
    }
    this.scores[list] = highestGain;
    this.fields[list * MOVE_FIELDS + OUT_END] = outEnd;
    this.fields[list * MOVE_FIELDS + END] = this.count;
    return list;
  }

  /** The better of `best`, which may be `NO_MOVE`, and the list's plays that go out. */
  bestOutPlay(list: number, best: number): number {
    const { scores, fields } = this;
    let found = best;
    for (let move = list + 1; move < fields[list * MOVE_FIELDS + OUT_END]; move++) {
      if (found === NO_MOVE || scores[move] > scores[found]) found = move;
    }
    return found;
  }

  /** A play's first slot and a hash of its tiles. Unlike its number, this names it in any list, and outlasts `clear`. */
  signatureOf(move: number): number {
    if (move <= PASS_MOVE) return move;
    const { fields } = this;
    const at = move * MOVE_FIELDS;
    const hash = mixLow(mixLow(mixLow(0, fields[at + SHAPE]), fields[at + LETTERS_LOW]), fields[at + LETTERS_HIGH]);
    return ((hash >>> (COUNT_SHIFT + 1)) << COUNT_SHIFT) | startOf(fields[at + SHAPE]);
  }

  /** The play of a list that has this signature and does not go out, or `NO_MOVE`. */
  findLike(list: number, signature: number): number {
    const { fields } = this;
    for (let move = fields[list * MOVE_FIELDS + OUT_END]; move < fields[list * MOVE_FIELDS + END]; move++) {
      if (startOf(fields[move * MOVE_FIELDS + SHAPE] ^ signature) === 0 && this.signatureOf(move) === signature)
        return move;
    }
    return NO_MOVE;
  }

  packed(move: number): PackedMove {
    const score = this.scores[move];
    const { fields } = this;
    const at = move * MOVE_FIELDS;
    return {
      value: score,
      score,
      used: fields[at + USED],
      shape: fields[at + SHAPE],
      lettersLow: fields[at + LETTERS_LOW],
      lettersHigh: fields[at + LETTERS_HIGH],
    };
  }

  private write(move: number, { score, used, shape, lettersLow, lettersHigh }: PackedMove): void {
    const { fields, letters } = this;
    const at = move * MOVE_FIELDS;
    let places = 0;
    for (let slot = startOf(shape), left = tileCountOf(shape); left > 0; left--, slot++) {
      while (letters[slot] >= 0) slot++;
      places |= 1 << slot;
    }
    this.scores[move] = score;
    fields[at + USED] = used;
    fields[at + SHAPE] = shape;
    fields[at + LETTERS_LOW] = lettersLow;
    fields[at + LETTERS_HIGH] = lettersHigh;
    fields[at + PLACES] = places;
  }

  private grow(): void {
    const { scores, fields } = this;
    this.scores = new Float64Array(Math.ceil(1.5 * this.count));
    this.fields = new Int32Array(this.scores.length * MOVE_FIELDS);
    this.scores.set(scores);
    this.fields.set(fields);
  }
}
