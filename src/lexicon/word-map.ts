/**
 * An anagram index, which finds words from their letter counts without walking the graph.
 *
 * The key of some letters is the sum of one random number for each, so it depends on their counts alone and keys can be
 * added. No table stores its keys: each may give too much, never too little, and a reader checks what it finds.
 */
import { MAX_BOARD_SIDE } from '../core/limits';
import { seededRandom } from '../core/random';
import { MAX_LETTERS } from '../core/tiles';
import { forEachWord, oncePerLexicon, type Lexicon } from './lexicon';

export interface WordMap {
  /** A Bloom filter of the words' keys. It is small enough to stay in the processor's cache. */
  readonly filter: Int32Array;
  readonly filterShift: number;
  /** At `key >>> completionShift`, a bitmap of the letters that make a word when added to those of the key. */
  readonly completions: Int32Array;
  readonly completionShift: number;
  /** At `key >>> bucketShift`, where that key's words begin in `words`. They end where the next bucket's begin. */
  readonly buckets: Int32Array;
  readonly bucketShift: number;
  /** Each word is its length, followed by its letters. A 0 follows the last. */
  readonly words: Uint8Array;
}

const MIN_INDEX_BITS = 8;
const MAX_INDEX_BITS = 23;
const COMPLETION_CELLS_FOR_A_WORD = 2;
const FILTER_CELLS_FOR_A_WORD = 0.2;

const keySource = seededRandom(1);
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, () => keySource(2 ** 32));

function filterBitsOf(key: number): number {
  return (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10));
}

/** Gives 0 if the key may be a word's. */
export function missingFilterBits(filter: Int32Array, filterShift: number, key: number): number {
  return ~filter[key >>> filterShift] & filterBitsOf(key);
}

function indexBitsFor(count: number): number {
  return Math.min(Math.max(Math.ceil(Math.log2(count)), MIN_INDEX_BITS), MAX_INDEX_BITS);
}

function packedWords(lexicon: Lexicon): Uint8Array {
  let packed = new Uint8Array(2 * MAX_BOARD_SIDE);
  let end = 0;
  forEachWord(lexicon, (word) => {
    if (word.length > MAX_BOARD_SIDE) return;
    if (end + word.length >= packed.length) {
      const full = packed;
      packed = new Uint8Array(2 * full.length);
      packed.set(full);
    }
    packed[end++] = word.length;
    for (const letter of word) packed[end++] = letter;
  });
  return packed.subarray(0, end);
}

function keyAt(words: Uint8Array, at: number): number {
  let key = 0;
  for (let index = 1; index <= words[at]; index++) key = (key + LETTER_KEYS[words[at + index]]) | 0;
  return key;
}

function buildWordMap(lexicon: Lexicon): WordMap {
  const packed = packedWords(lexicon);
  const completionShift = 32 - indexBitsFor(COMPLETION_CELLS_FOR_A_WORD * lexicon.wordCount);
  const filterShift = 32 - indexBitsFor(FILTER_CELLS_FOR_A_WORD * lexicon.wordCount);
  const filter = new Int32Array(2 ** (32 - filterShift));
  const bucketShift = 32 - indexBitsFor(lexicon.wordCount);
  const completions = new Int32Array(2 ** (32 - completionShift));
  const buckets = new Int32Array(2 ** (32 - bucketShift) + 1);
  for (let at = 0; at < packed.length; at += packed[at] + 1) {
    const key = keyAt(packed, at);
    filter[key >>> filterShift] |= filterBitsOf(key);
    buckets[key >>> bucketShift] += packed[at] + 1;
    for (let index = 1; index <= packed[at]; index++) {
      const letter = packed[at + index];
      completions[(key - LETTER_KEYS[letter]) >>> completionShift] |= 1 << letter;
    }
  }
  for (let bucket = 1; bucket < buckets.length; bucket++) buckets[bucket] += buckets[bucket - 1];

  // Each bucket is filled from its end, which leaves its entry at its beginning.
  const words = new Uint8Array(packed.length + 1);
  for (let at = 0; at < packed.length; at += packed[at] + 1) {
    const to = (buckets[keyAt(packed, at) >>> bucketShift] -= packed[at] + 1);
    for (let index = 0; index <= packed[at]; index++) words[to + index] = packed[at + index];
  }
  return { filter, filterShift, completions, completionShift, buckets, bucketShift, words };
}

/** Built from the graph when it is first needed, so it costs nothing at start. */
export const wordMapOf = oncePerLexicon(buildWordMap);
