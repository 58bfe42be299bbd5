/** What the Words screen keeps in its address. */
import type { QueryOf, WordSort } from '../../client/api';
import { spellTiles } from '../../client/wording';
import { WORDS } from '../route';
import { compoundsOf, tilesIn } from './letters';

export const SEARCH_FIELDS = ['pattern', 'letters', 'contains', 'minLength', 'maxLength', 'sort'] as const;
const FIELDS = ['lexicon', 'word', ...SEARCH_FIELDS] as const;

/** Each as it was typed, or empty. */
export type WordsAddress = Readonly<Record<(typeof FIELDS)[number], string>>;
export type TypedSearch = Pick<WordsAddress, (typeof SEARCH_FIELDS)[number]>;
export type WordSearch = Omit<QueryOf<'searchWords'>, 'limit' | 'cursor'>;

export function readWordsAddress(query: string): WordsAddress {
  const given = new URLSearchParams(query);
  return Object.fromEntries(FIELDS.map((name) => [name, given.get(name) ?? ''])) as WordsAddress;
}

export function wordsLink(address: WordsAddress): string {
  const given = FIELDS.map((name) => [name, address[name].trim()]).filter(([, value]) => value !== '');
  return `${WORDS}?${new URLSearchParams(given).toString()}`;
}

function lengthOf(typed: string): number | undefined {
  if (!/^\d*$/.test(typed)) throw new Error('A length must be a whole number of tiles.');
  return typed === '' ? undefined : Number(typed);
}

/** As the API takes it. CH is one tile in a rack too, unless a space parts it. */
export async function searchFrom(lexicon: string, typed: TypedSearch): Promise<WordSearch> {
  const compounds = await compoundsOf(lexicon);
  const tilesOf = (text: string): string | undefined => spellTiles(tilesIn(text, compounds)) || undefined;
  return {
    pattern: typed.pattern || undefined,
    letters: tilesOf(typed.letters),
    contains: tilesOf(typed.contains),
    minLength: lengthOf(typed.minLength),
    maxLength: lengthOf(typed.maxLength),
    sort: (typed.sort || undefined) as WordSort | undefined,
  };
}
