import { MAX_RACK_SIZE } from '../../../core/limits';
import * as tiles from '../../../core/tiles';
import * as wordMap from '../../../lexicon/word-map';
import type { WordMap } from '../../../lexicon/word-map-layout';
import type { Kernel } from '../../kernel/kernel';
import * as layout from '../../kernel/memory-layout';
import type { SearchRack } from '../rack';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { ANY_LETTER, BLANK } = tiles;
const { LETTER_KEYS, mayBeWord } = wordMap;

/** Smaller subsets make words with too many letters for the look-up to pay for its cache miss. */
const MIN_SIZE_TO_COMPLETE = 7;

/** Tells the kernel what the word map says of a rack's subsets, before the board is looked at. */
export function createSubsetLookUp({ memory: { buffer } }: Kernel, rack: SearchRack): (map: WordMap) => void {
  const { strides, lastTiles, sizes } = rack;
  const keys = new Int32Array(buffer, layout.SUBSET_KEYS, layout.MAX_SUBSETS);
  const wordFlags = new Int32Array(buffer, layout.MAY_BE_WORD, layout.MAX_SUBSETS);
  const completionsBySize = new Int32Array(buffer, layout.COMPLETIONS_BY_SIZE, MAX_RACK_SIZE + 1);
  new Int32Array(buffer, layout.LETTER_KEYS).set(LETTER_KEYS);

  return ({ filter, filterShift, completions, completionShift }) => {
    const { whole } = rack;
    for (let size = 0; size <= MAX_RACK_SIZE; size++) {
      completionsBySize[size] = size < MIN_SIZE_TO_COMPLETE ? ANY_LETTER : 0;
    }
    // The subsets with a blank come last.
    const firstWithBlank = strides[BLANK];
    for (let subset = 1; subset < firstWithBlank; subset++) {
      const tile = lastTiles[subset];
      const key = (keys[subset - strides[tile]] + LETTER_KEYS[tile]) | 0;
      keys[subset] = key;
      if (sizes[subset] >= MIN_SIZE_TO_COMPLETE)
        completionsBySize[sizes[subset]] |= completions[key >>> completionShift];
    }
    for (let subset = 1; subset < firstWithBlank; subset++) wordFlags[subset] = filter[keys[subset] >>> filterShift];
    for (let subset = 1; subset < firstWithBlank; subset++)
      wordFlags[subset] = mayBeWord(wordFlags[subset], keys[subset]);
    for (let subset = firstWithBlank; subset <= whole; subset++) {
      keys[subset] = keys[subset - firstWithBlank];
      wordFlags[subset] = 1;
      completionsBySize[sizes[subset]] = ANY_LETTER;
    }
  };
}
