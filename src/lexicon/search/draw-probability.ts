import { BLANK, countTiles, MAX_LETTERS, type Tile } from '../../core/tiles';
import { lowestLetter } from '../word-graph';
import { MAX_WORD_LENGTH } from '../word-list';

const ROW = MAX_WORD_LENGTH + 1;

/** In how many ways 0, 1, 2 and so on can be taken from `count` things. */
function binomials(count: number): Float64Array {
  const row = new Float64Array(ROW);
  row[0] = 1;
  for (let taken = 1; taken < ROW && taken <= count; taken++)
    row[taken] = (row[taken - 1] * (count - taken + 1)) / taken;
  return row;
}

/** The chance that as many tiles as a word has, drawn from a full bag, can spell it. Blanks count. */
export class DrawProbability {
  /** A row of binomials for each letter. */
  private readonly letterWays = new Float64Array(MAX_LETTERS * ROW);
  private readonly blankWays: Float64Array;
  private readonly drawCounts: Float64Array;
  private readonly blankCount: number;
  private readonly needed = new Uint8Array(MAX_LETTERS);
  /** The draws of the letters so far, by how many tiles they leave to blanks. */
  private readonly ways = new Float64Array(ROW);

  constructor(bag: readonly Tile[]) {
    const counts = countTiles(bag);
    for (let letter = 0; letter < MAX_LETTERS; letter++) this.letterWays.set(binomials(counts[letter]), letter * ROW);
    this.blankCount = counts[BLANK];
    this.blankWays = binomials(this.blankCount);
    this.drawCounts = binomials(bag.length);
  }

  /** Of the word from `start` up to `end`. Anagrams get exactly the same number. */
  of(letters: Uint8Array, start = 0, end = letters.length): number {
    let mask = 0;
    for (let place = start; place < end; place++) {
      this.needed[letters[place]] += 1;
      mask |= 1 << letters[place];
    }
    const draws = this.blankCount <= 2 ? this.drawsWithTwoBlanks(mask) : this.draws(mask, end - start);
    return draws === 0 ? 0 : draws / this.drawCounts[end - start];
  }

  /** Multiplies a polynomial for each needed letter, whose powers count the tiles that are left to blanks. */
  private draws(letterMask: number, length: number): number {
    const { letterWays, needed, ways } = this;
    const maxBlanks = Math.min(this.blankCount, length);
    ways.fill(0, 1, maxBlanks + 1)[0] = 1;
    for (let mask = letterMask; mask !== 0; mask &= mask - 1) {
      const letter = lowestLetter(mask);
      const count = needed[letter];
      needed[letter] = 0;
      for (let blanks = maxBlanks; blanks >= 0; blanks--) {
        let sum = 0;
        for (let lacking = Math.min(blanks, count); lacking >= 0; lacking--) {
          sum += ways[blanks - lacking] * letterWays[letter * ROW + count - lacking];
        }
        ways[blanks] = sum;
      }
    }
    let draws = 0;
    for (let blanks = 0; blanks <= maxBlanks; blanks++) draws += ways[blanks] * this.blankWays[blanks];
    return draws;
  }

  /** The same for the usual sets, which is several times quicker without its inner loops. */
  private drawsWithTwoBlanks(letterMask: number): number {
    const { letterWays, needed, blankWays } = this;
    let none = 1;
    let one = 0;
    let two = 0;
    for (let mask = letterMask; mask !== 0; mask &= mask - 1) {
      const letter = lowestLetter(mask);
      const cell = letter * ROW + needed[letter];
      const all = letterWays[cell];
      const oneShort = letterWays[cell - 1];
      two = two * all + one * oneShort + (needed[letter] > 1 ? none * letterWays[cell - 2] : 0);
      one = one * all + none * oneShort;
      none *= all;
      needed[letter] = 0;
    }
    return none + one * blankWays[1] + two * blankWays[2];
  }
}
