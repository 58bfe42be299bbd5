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

  /** Of the word that is the first `length` of these letters. Anagrams get exactly the same number. */
  of(letters: ArrayLike<Tile>, length: number): number {
    const { letterWays, needed, ways } = this;
    const maxBlanks = Math.min(this.blankCount, length);
    let mask = 0;
    for (let place = 0; place < length; place++) {
      needed[letters[place]] += 1;
      mask |= 1 << letters[place];
    }
    ways[0] = 1;
    for (let blanks = 1; blanks <= maxBlanks; blanks++) ways[blanks] = 0;
    for (; mask !== 0; mask &= mask - 1) {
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
    return draws === 0 ? 0 : draws / this.drawCounts[length];
  }
}
