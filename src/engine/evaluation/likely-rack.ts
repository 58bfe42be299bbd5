import * as tiles from '../../core/tiles';
import type { Tile } from '../../core/tiles';
import * as wordGraph from '../../lexicon/word-graph';
import * as wordShapes from '../../lexicon/word-shapes';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { ANY_LETTER, BLANK, MAX_LETTERS } = tiles;
const { countBits, lowestLetter } = wordGraph;
const { MIDDLE } = wordShapes;

/** Tiles are low, middling or high. These are the least values of the last two classes. */
export const VALUE_CLASSES = 3;
const MIDDLING_VALUE = 3;
const HIGH_VALUE = 6;
/** A blank counts as this much of every letter. */
const BLANK_AS_A_LETTER = 0.15;
/** A square that allows this many letters is taken to allow them all. */
const WIDE_CHOICE = 15;

/** The cells of a square's description: how well the rack suits it at each place of a word, and then by class of value. */
export const CLASS_SHARES = 3;
export const CLASS_VALUES = CLASS_SHARES + VALUE_CLASSES;
export const CLASS_COUNTS = CLASS_VALUES + VALUE_CLASSES;
const FIELDS = CLASS_COUNTS + VALUE_CLASSES;
export const FREE_SQUARE = 0;
const MOST_SQUARES = 256;

/** A rack of which some tiles are known, and the rest will come from the unseen tiles. */
export class LikelyRack {
  size = 0;
  meanValue = 0;
  /** The squares that have been described since `load`. */
  readonly squares = new Float64Array(FIELDS * MOST_SQUARES);

  private readonly counts = new Float64Array(BLANK + 1);
  private readonly described = new Map<number, number>();
  private letters = 0;

  constructor(
    private readonly letterValues: readonly number[],
    private readonly byPlace: Float64Array,
    private readonly unseenShares: Float64Array,
  ) {}

  load(known: readonly Tile[], drawn: number): this {
    const { counts, letterValues } = this;
    for (let tile = 0; tile <= BLANK; tile++) counts[tile] = drawn * this.unseenShares[tile];
    for (const tile of known) counts[tile] += 1;
    this.size = known.length + drawn;
    this.meanValue = letterValues.reduce((sum, value, letter) => sum + value * counts[letter], 0) / (this.size || 1);
    this.letters = (-1 >>> (MAX_LETTERS - letterValues.length)) | 0;
    this.described.clear();
    this.fill(FREE_SQUARE, ANY_LETTER);
    this.squares.fill(1, FREE_SQUARE, CLASS_SHARES);
    return this;
  }

  /** Makes room, if many boards have been described. Places that were given before no longer hold. */
  forgetIfCrowded(): void {
    if (this.described.size > MOST_SQUARES / 2) this.described.clear();
  }

  /** Gives where in `squares` a square that allows these letters is described. */
  describe(allowed: number): number {
    if (countBits(allowed) >= WIDE_CHOICE) return FREE_SQUARE;
    let at = this.described.get(allowed);
    if (at === undefined) {
      if (this.described.size === MOST_SQUARES - 1) return FREE_SQUARE;
      at = FIELDS * (this.described.size + 1);
      this.described.set(allowed, at);
      this.fill(at, allowed);
    }
    return at;
  }

  private fill(at: number, allowed: number): void {
    const { squares, counts, byPlace, letterValues, size } = this;
    for (let field = 0; field < FIELDS; field++) squares[at + field] = 0;
    const asBlank = BLANK_AS_A_LETTER * counts[BLANK];
    let total = 0;
    for (let rest = allowed & this.letters; rest !== 0; rest &= rest - 1) {
      const letter = lowestLetter(rest);
      const share = (counts[letter] + asBlank) / (size || 1);
      for (let place = 0; place < CLASS_SHARES; place++) squares[at + place] += share * byPlace[3 * letter + place];
      const value = letterValues[letter];
      const valueClass = at + Number(value >= MIDDLING_VALUE) + Number(value >= HIGH_VALUE);
      const weight = counts[letter] * byPlace[3 * letter + MIDDLE];
      const blankWeight = asBlank * byPlace[3 * letter + MIDDLE];
      squares[valueClass + CLASS_SHARES] += weight;
      squares[valueClass + CLASS_VALUES] += weight * value;
      squares[valueClass + CLASS_COUNTS] += counts[letter];
      squares[at + CLASS_SHARES] += blankWeight;
      total += weight + blankWeight;
    }
    squares[at + CLASS_COUNTS] += counts[BLANK];
    for (let valueClass = at; valueClass < at + VALUE_CLASSES; valueClass++) {
      squares[valueClass + CLASS_VALUES] /= squares[valueClass + CLASS_SHARES] || 1;
      squares[valueClass + CLASS_SHARES] /= total || 1;
      squares[valueClass + CLASS_COUNTS] = Math.min(squares[valueClass + CLASS_COUNTS], 1);
    }
  }
}
