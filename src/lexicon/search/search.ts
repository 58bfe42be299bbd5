import type { Tile } from '../../core/tiles';
import type { Lexicon } from '../lexicon';
import { MAX_WORD_LENGTH } from '../word-list';
import { DrawProbability } from './draw-probability';
import { findMatches, type Matches, type WordFilter } from './matches';

export const WORD_SORTS = ['alphabet', 'length', 'probability'] as const;

export type WordSort = (typeof WORD_SORTS)[number];

export interface WordQuery extends WordFilter {
  readonly lexicon: Lexicon;
  /** The tiles of a full bag. */
  readonly bag: readonly Tile[];
  readonly sort: WordSort;
  readonly offset: number;
  readonly limit: number;
}

export interface WordMatch {
  readonly tiles: Tile[];
  readonly probability: number;
}

export interface WordMatches {
  readonly total: number;
  readonly matches: WordMatch[];
}

/** Gives the numbers of the matches that are from `start` up to `end` in its order. That range is not empty. */
type Order = (matches: Matches, start: number, end: number, probability: DrawProbability) => number[];

/** The value that sorting would put at `place`, by quickselect. It leaves the lower values before that place. */
function select(values: Float64Array, place: number): number {
  let [low, high] = [0, values.length - 1];
  while (low < high) {
    const pivot = values[(low + high) >> 1];
    let [left, right] = [low, high];
    while (left <= right) {
      while (values[left] < pivot) left++;
      while (values[right] > pivot) right--;
      if (left > right) break;
      const value = values[left];
      values[left++] = values[right];
      values[right--] = value;
    }
    if (right < place) low = left;
    if (place < left) high = right;
  }
  return values[place];
}

function wordAt({ letters, starts }: Matches, index: number): Uint8Array {
  return letters.subarray(starts[index], starts[index + 1]);
}

const byAlphabet: Order = (_, start, end) => Array.from({ length: end - start }, (_, place) => start + place);

/** A counting sort. */
const byLength: Order = ({ count, starts }, start, end) => {
  const places = new Int32Array(MAX_WORD_LENGTH + 2);
  for (let index = 0; index < count; index++) places[starts[index + 1] - starts[index] + 1] += 1;
  for (let length = 1; length < places.length; length++) places[length] += places[length - 1];
  const page = new Array<number>(end - start);
  for (let index = 0; index < count; index++) {
    const place = places[starts[index + 1] - starts[index]]++;
    if (place >= start && place < end) page[place - start] = index;
  }
  return page;
};

/** Finds the chances at which the page begins and ends, and sorts only the words between them. */
const byProbability: Order = (matches, start, end, probability) => {
  const { count, letters, starts } = matches;
  const keys = new Float64Array(count);
  for (let index = 0; index < count; index++) keys[index] = -probability.of(letters, starts[index], starts[index + 1]);
  const spare = keys.slice();
  const last = select(spare, end - 1);
  const first = select(spare.subarray(0, end), start);
  const kept: { index: number; key: number; alphagram: string }[] = [];
  let likelier = 0;
  for (let index = 0; index < count; index++) {
    const key = keys[index];
    if (key < first) likelier += 1;
    else if (key <= last)
      kept.push({ index, key, alphagram: String.fromCharCode(...wordAt(matches, index).toSorted()) });
  }
  kept.sort((a, b) => a.key - b.key || Number(a.alphagram > b.alphagram) - Number(a.alphagram < b.alphagram));
  return kept.slice(start - likelier, end - likelier).map(({ index }) => index);
};

const ORDERS = { alphabet: byAlphabet, length: byLength, probability: byProbability };

/**
 * One page of the words that pass a filter. `length` puts the shortest first. `probability` puts the likeliest first, and
 * breaks a tie by alphagram, so that anagrams stand together. Any other tie is alphabetical.
 */
export function searchWords({ lexicon, bag, sort, offset, limit, ...filter }: WordQuery): WordMatches {
  const found = findMatches(lexicon, filter);
  const probability = new DrawProbability(bag);
  const end = Math.min(offset + limit, found.count);
  const words = offset < end ? ORDERS[sort](found, offset, end, probability).map((index) => wordAt(found, index)) : [];
  return {
    total: found.count,
    matches: words.map((word) => ({ tiles: [...word], probability: probability.of(word) })),
  };
}
