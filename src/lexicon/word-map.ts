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
import { cellsWith, LENGTHS, shiftFor, wordMapIn, type WordMap } from './word-map-layout';
import { SIGNATURE_STEP } from './word-signature';

const keySource = seededRandom(1);
export const LETTER_KEYS = Int32Array.from({ length: MAX_LETTERS }, () => keySource(2 ** 32));

function filterBitsOf(key: number): number {
  return (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10));
}

/** From the key's cell of the filter: 1 if the key may be a word's, or else 0. It has no branch to be guessed wrong. */
export function mayBeWord(filterCell: number, key: number): number {
  return Math.clz32(~filterCell & filterBitsOf(key)) >> 5;
}

/** Each word is its length, followed by its letters. */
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

/** Gives the count of cells that the buckets take. */
function allotBuckets({ firstBuckets, bucketShifts }: WordMap, packed: Uint8Array): number {
  const wordCounts = new Int32Array(LENGTHS);
  for (let at = 0; at < packed.length; at += packed[at] + 1) wordCounts[packed[at]] += 1;
  let end = 0;
  wordCounts.forEach((count, length) => {
    firstBuckets[length] = end;
    bucketShifts[length] = shiftFor(count);
    end += 2 * cellsWith(bucketShifts[length]);
  });
  return end;
}

/** Gives how many of the bytes in `words` are used. */
function fill(map: WordMap, packed: Uint8Array): number {
  const { filter, filterShift, completions, completionShift, firstBuckets, bucketShifts, buckets, words } = map;
  const end = allotBuckets(map, packed);
  const bucketOf = (key: number, length: number): number => firstBuckets[length] + 2 * (key >>> bucketShifts[length]);
  for (let at = 0; at < packed.length; at += packed[at] + 1) {
    const key = keyAt(packed, at);
    const bucket = bucketOf(key, packed[at]);
    filter[key >>> filterShift] |= filterBitsOf(key);
    buckets[bucket] += packed[at];
    for (let position = 0; position < packed[at]; position++) {
      const letter = packed[at + 1 + position];
      completions[(key - LETTER_KEYS[letter]) >>> completionShift] |= 1 << letter;
      buckets[bucket + 1] |= 1 << (letter + SIGNATURE_STEP * position);
    }
  }
  for (let bucket = 2; bucket <= end; bucket += 2) buckets[bucket] += buckets[bucket - 2];

  // Each bucket is filled from its end, which leaves its entry at its beginning.
  for (let at = 0; at < packed.length; at += packed[at] + 1) {
    const to = (buckets[bucketOf(keyAt(packed, at), packed[at])] -= packed[at]);
    for (let position = 0; position < packed[at]; position++) words[to + position] = packed[at + 1 + position];
  }
  return buckets[end];
}

/**
 * The first thread that needs a map builds it, so it costs nothing at start. It builds in private and then copies, so no
 * lock is needed: threads that do so at once write the same bytes, and one that is killed leaves nothing to wait for.
 */
export const wordMapOf = oncePerLexicon((lexicon): WordMap => {
  const { wordMapMemory, wordCount } = lexicon;
  const shared = wordMapIn(wordMapMemory, wordCount);
  if (Atomics.load(shared.isBuilt, 0) === 1) return shared;
  const own = wordMapIn(new ArrayBuffer(wordMapMemory.byteLength), wordCount);
  const start = own.isBuilt.byteLength;
  const end = own.words.byteOffset + fill(own, packedWords(lexicon));
  new Uint8Array(wordMapMemory).set(new Uint8Array(own.words.buffer, start, end - start), start);
  Atomics.store(shared.isBuilt, 0, 1);
  return shared;
});
