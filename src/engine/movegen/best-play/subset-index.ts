import { MAX_RACK_SIZE } from '../../../core/limits';
import * as tiles from '../../../core/tiles';
import * as wordMap from '../../../lexicon/word-map';
import { MAX_SUBSETS, type SearchRack } from '../rack';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { ANY_LETTER, BLANK } = tiles;
const { LETTER_KEYS, missingFilterBits } = wordMap;

/** Smaller subsets make words with too many letters for the look-up to pay for its cache miss. */
const MIN_SIZE_TO_COMPLETE = 7;

export const LISTS_FOR_A_SIZE = 2;
const LIST_COUNT = LISTS_FOR_A_SIZE * (MAX_RACK_SIZE + 1);
/** No rack has more subsets of one size. */
export const LIST_CAPACITY = 1024;

/**
 * What the word map says of a rack's subsets before the board is looked at. List `size * LISTS_FOR_A_SIZE` holds the
 * subsets of that size that may be words by themselves. The next holds all of that size, for words through the board's tiles.
 */
export class SubsetIndex {
  /** The word map's key for each subset's real tiles, a bitmap of their letters, and their highest value. */
  readonly keys = new Int32Array(MAX_SUBSETS);
  readonly letterMasks = new Int32Array(MAX_SUBSETS);
  readonly topValues = new Int32Array(MAX_SUBSETS);
  readonly blankCounts = new Int32Array(MAX_SUBSETS);

  readonly members = new Int16Array(LIST_COUNT * LIST_CAPACITY);
  readonly lengths = new Int32Array(LIST_COUNT);
  /** The most that any member of a list adds to a play: its face value and worth together, and its face value. */
  readonly bestGains = new Float64Array(LIST_COUNT);
  readonly bestFaceValues = new Int32Array(LIST_COUNT);
  /** For each size, the letters with which any subset may make a word. */
  readonly completionsBySize = new Int32Array(MAX_RACK_SIZE + 1);

  build(rack: SearchRack, { filter, filterShift, completions, completionShift }: wordMap.WordMap): void {
    const { keys, letterMasks, topValues, blankCounts, completionsBySize } = this;
    const { whole, strides, lastTiles, sizes, faceValues, worth } = rack;
    for (let list = 0; list < (rack.size + 1) * LISTS_FOR_A_SIZE; list++) {
      this.lengths[list] = this.bestFaceValues[list] = 0;
      this.bestGains[list] = -Infinity;
    }
    for (let size = 0; size <= MAX_RACK_SIZE; size++) completionsBySize[size] = 0;
    for (let subset = 1; subset <= whole; subset++) {
      const tile = lastTiles[subset];
      const smaller = subset - strides[tile];
      const isBlank = tile === BLANK;
      const key = isBlank ? keys[smaller] : (keys[smaller] + LETTER_KEYS[tile]) | 0;
      const faceValue = faceValues[subset];
      keys[subset] = key;
      letterMasks[subset] = isBlank ? letterMasks[smaller] : letterMasks[smaller] | (1 << tile);
      topValues[subset] = Math.max(topValues[smaller], faceValue - faceValues[smaller]);
      blankCounts[subset] = isBlank ? blankCounts[smaller] + 1 : 0;

      const size = sizes[subset];
      const list = size * LISTS_FOR_A_SIZE;
      const gain = faceValue + worth[subset];
      const completing = isBlank || size < MIN_SIZE_TO_COMPLETE ? ANY_LETTER : completions[key >>> completionShift];
      completionsBySize[size] |= completing;
      if (size > 1 && (isBlank || missingFilterBits(filter, filterShift, key) === 0))
        this.enlist(list, subset, gain, faceValue);
      this.enlist(list + 1, subset, gain, faceValue);
    }
  }

  private enlist(list: number, subset: number, gain: number, faceValue: number): void {
    this.members[list * LIST_CAPACITY + this.lengths[list]++] = subset;
    if (gain > this.bestGains[list]) this.bestGains[list] = gain;
    if (faceValue > this.bestFaceValues[list]) this.bestFaceValues[list] = faceValue;
  }
}
