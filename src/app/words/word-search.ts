/** Reads a word search as a caller types it. */
import { Alphabet } from '../../core/alphabet';
import { BLANK, type Tile, type TileSet } from '../../core/tiles';
import { parseTiles } from '../../formats/notation';
import type { WordFilter } from '../../lexicon/search/matches';
import { ANY_RUN, MAX_PATTERN_TILES, ONE_TILE, type WordPattern } from '../../lexicon/search/pattern';
import type { WordSort } from '../../lexicon/search/search';
import { MAX_WORD_LENGTH } from '../../lexicon/word-list';
import { parseOptions } from '../../util/options';
import { invalidField } from '../../util/refusal';
import { quoted } from '../../util/text';
import { WORD_SEARCH_OPTIONS } from './options';

/** Empty text sets no condition, as in a form. */
export interface WordSearch {
  readonly pattern?: string;
  readonly letters?: string;
  readonly contains?: string;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly sort?: WordSort;
}

const REGULAR_EXPRESSION_SIGN = /[.+^$|\\(){}[\]]/;
const WILDCARD = /([?*])/;

function parsePatternLetters(tileSet: TileSet, text: string): Tile[] {
  const letters = Alphabet.of(tileSet).word(text);
  if (letters) return letters;
  const fault = REGULAR_EXPRESSION_SIGN.test(text)
    ? 'takes no regular expression'
    : `has ${quoted(text)}, which the ${tileSet.id} tiles cannot spell`;
  throw invalidField('pattern', `${fault}: write letters, with ? for one tile and * for any run`);
}

function parsePattern(tileSet: TileSet, text: string): WordPattern {
  const parts = text.replace(/\s/g, '').replace(/\*+/g, ANY_RUN).split(WILDCARD);
  const pattern = parts.flatMap((part): WordPattern =>
    part === ONE_TILE || part === ANY_RUN ? [part] : parsePatternLetters(tileSet, part),
  );
  if (pattern.filter((part) => part !== ANY_RUN).length > MAX_PATTERN_TILES) {
    throw invalidField('pattern', `must have at most ${MAX_PATTERN_TILES} tiles, besides *`);
  }
  return pattern;
}

function parseTileList(field: string, tileSet: TileSet, text: string): Tile[] {
  const tiles = parseTiles(field, tileSet, text);
  if (tiles.length > MAX_WORD_LENGTH) throw invalidField(field, `must have at most ${MAX_WORD_LENGTH} tiles`);
  return tiles;
}

export function parseWordSearch(tileSet: TileSet, search: WordSearch): WordFilter & { sort: WordSort } {
  const { pattern = '', letters = '', contains = '' } = search;
  const options = parseOptions(WORD_SEARCH_OPTIONS, search);
  const { minLength = 0, maxLength = Infinity } = options;
  if (minLength > maxLength) throw invalidField('minLength', 'must not be more than maxLength');
  const wanted = parseTileList('contains', tileSet, contains);
  if (wanted.includes(BLANK)) throw invalidField('contains', 'must name letters, and not a blank');
  return {
    ...options,
    pattern: pattern.trim() ? parsePattern(tileSet, pattern) : undefined,
    letters: letters.trim() ? parseTileList('letters', tileSet, letters) : undefined,
    contains: wanted,
  };
}
