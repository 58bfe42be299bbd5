import type { Tile } from '../../core/tiles';
import type { Lexicon } from '../lexicon';
import { MAX_WORD_LENGTH } from '../word-list';
import { DrawProbability } from './draw-probability';
import { forEachMatch, type WordFilter } from './matches';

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

interface TilesPage {
  readonly total: number;
  readonly words: Tile[][];
}

/** The value that sorting would put at `place`, by quickselect. It reorders the values. */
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

function copyOf(tiles: Uint8Array, length: number): Tile[] {
  return Array.from(tiles.subarray(0, length));
}

function alphabeticalPage({ lexicon, offset, limit, ...filter }: WordQuery): TilesPage {
  const words: Tile[][] = [];
  let total = 0;
  forEachMatch(lexicon.graph, filter, (tiles, length) => {
    if (total++ >= offset && words.length < limit) words.push(copyOf(tiles, length));
  });
  return { total, words };
}

/** The first walk counts the words of each length, which tells the second where each word belongs. */
function pageByLength({ lexicon, offset, limit, ...filter }: WordQuery): TilesPage {
  const places = new Int32Array(MAX_WORD_LENGTH + 2);
  forEachMatch(lexicon.graph, filter, (_, length) => places[length + 1]++);
  for (let length = 1; length < places.length; length++) places[length] += places[length - 1];
  const total = places[MAX_WORD_LENGTH + 1];
  const words: Tile[][] = [];
  forEachMatch(lexicon.graph, filter, (tiles, length) => {
    const place = places[length]++ - offset;
    if (place >= 0 && place < limit) words[place] = copyOf(tiles, length);
  });
  return { total, words };
}

function alphagramOf(tiles: readonly Tile[]): string {
  return String.fromCharCode(...tiles.toSorted((a, b) => a - b));
}

/** The first walk finds the chances at which the page begins and ends, so the second keeps only the words between them. */
function pageByProbability({ lexicon, offset, limit, ...filter }: WordQuery, probability: DrawProbability): TilesPage {
  const keys = new Float64Array(lexicon.wordCount);
  let total = 0;
  forEachMatch(lexicon.graph, filter, (tiles, length) => {
    keys[total++] = -probability.of(tiles, length);
  });
  if (offset >= total) return { total, words: [] };

  const spare = keys.slice(0, total);
  const [first, last] = [select(spare, offset), select(spare, Math.min(offset + limit, total) - 1)];
  const kept: { tiles: Tile[]; key: number; alphagram: string }[] = [];
  let [index, start] = [0, offset];
  forEachMatch(lexicon.graph, filter, (word, length) => {
    const key = keys[index++];
    if (key < first) start -= 1;
    if (key < first || key > last) return;
    const tiles = copyOf(word, length);
    kept.push({ tiles, key, alphagram: alphagramOf(tiles) });
  });
  kept.sort((a, b) => a.key - b.key || Number(a.alphagram > b.alphagram) - Number(a.alphagram < b.alphagram));
  return { total, words: kept.slice(start, start + limit).map(({ tiles }) => tiles) };
}

const PAGE_FINDERS = { alphabet: alphabeticalPage, length: pageByLength, probability: pageByProbability };

/**
 * One page of the words that pass a filter. `length` puts the shortest first. `probability` puts the likeliest first, and
 * breaks a tie by alphagram, so that anagrams stand together. Any other tie is alphabetical.
 */
export function searchWords(query: WordQuery): WordMatches {
  const probability = new DrawProbability(query.bag);
  const { total, words } = PAGE_FINDERS[query.sort](query, probability);
  return { total, matches: words.map((tiles) => ({ tiles, probability: probability.of(tiles, tiles.length) })) };
}
