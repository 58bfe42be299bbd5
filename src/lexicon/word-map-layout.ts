/** How a word map lies in one buffer, whose size follows from the count of words alone. */
import { MAX_BOARD_SIDE } from '../core/limits';

export interface WordMap {
  /** Its one cell is 1 once the rest is complete. */
  readonly isBuilt: Int32Array;
  /** A Bloom filter of the words' keys. It is small enough to stay in the processor's cache. */
  readonly filter: Int32Array;
  readonly filterShift: number;
  /** At `key >>> completionShift`, a bitmap of the letters that make a word when added to those of the key. */
  readonly completions: Int32Array;
  readonly completionShift: number;
  /** Each length has buckets of its own, which keeps the short words, the most sought, close together. */
  readonly firstBuckets: Int32Array;
  readonly bucketShifts: Int32Array;
  /** A bucket is two cells: where its words begin, and the union of their signatures. They end where the next's begin. */
  readonly buckets: Int32Array;
  readonly words: Uint8Array;
}

export const LENGTHS = MAX_BOARD_SIDE + 1;

const MAX_INDEX_BITS = 23;
const MIN_CELLS = 256;
const COMPLETION_CELLS_FOR_A_WORD = 2;
const FILTER_CELLS_FOR_A_WORD = 0.2;

/** What a key is shifted by, to index a table with at least that many cells. */
export function shiftFor(cells: number): number {
  return 32 - Math.min(Math.max(Math.ceil(Math.log2(cells)), 1), MAX_INDEX_BITS);
}

export function cellsWith(shift: number): number {
  return 2 ** (32 - shift);
}

function planFor(wordCount: number): { filterShift: number; completionShift: number; cellCounts: number[] } {
  const filterShift = shiftFor(Math.max(FILTER_CELLS_FOR_A_WORD * wordCount, MIN_CELLS));
  const completionShift = shiftFor(Math.max(COMPLETION_CELLS_FOR_A_WORD * wordCount, MIN_CELLS));
  const mostBuckets = 2 * (wordCount + LENGTHS) + 1;
  const cellCounts = [1, cellsWith(filterShift), cellsWith(completionShift), LENGTHS, LENGTHS, 2 * mostBuckets];
  return { filterShift, completionShift, cellCounts };
}

/** It allows for the longest words. Memory that is never written costs nothing. */
export function wordMapBytes(wordCount: number): number {
  const cells = planFor(wordCount).cellCounts.reduce((sum, count) => sum + count);
  return cells * Int32Array.BYTES_PER_ELEMENT + MAX_BOARD_SIDE * wordCount + 1;
}

export function wordMapIn(memory: ArrayBufferLike, wordCount: number): WordMap {
  const { filterShift, completionShift, cellCounts } = planFor(wordCount);
  let end = 0;
  const [isBuilt, filter, completions, firstBuckets, bucketShifts, buckets] = cellCounts.map((count) => {
    const part = new Int32Array(memory, end, count);
    end += part.byteLength;
    return part;
  });
  const words = new Uint8Array(memory, end);
  return { isBuilt, filter, filterShift, completions, completionShift, firstBuckets, bucketShifts, buckets, words };
}
