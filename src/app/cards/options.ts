import { z } from 'zod';
import { optionGroup, parseOption, wholeNumber } from '../../util/options';
import { MAX_ANSWER_WORDS, MAX_CARD_SEARCH_WORDS } from '../limits';
import { TYPED_WORD_OPTION, WORD_SEARCH_OPTIONS } from '../words/options';

const MAX_OFFSET = 10_000_000;

export const ANSWER_WORDS_OPTION = z
  .array(TYPED_WORD_OPTION)
  .max(MAX_ANSWER_WORDS, `must list at most ${MAX_ANSWER_WORDS} words`);

export const CARD_SEARCH_NUMBERS = {
  minLength: WORD_SEARCH_OPTIONS.shape.minLength,
  maxLength: WORD_SEARCH_OPTIONS.shape.maxLength,
  limit: wholeNumber(1, MAX_CARD_SEARCH_WORDS)
    .default(MAX_CARD_SEARCH_WORDS)
    .describe('How many words of the search to take. Anagrams share a card.'),
  offset: wholeNumber(0, MAX_OFFSET).default(0).describe('How many words of the search to skip.'),
};

const TEXT = z.string('must be text').optional();

const CARD_SEARCH = optionGroup({
  pattern: TEXT,
  letters: TEXT,
  contains: TEXT,
  sort: WORD_SEARCH_OPTIONS.shape.sort,
  ...CARD_SEARCH_NUMBERS,
});

/** An empty value sets no condition, as in a form. */
function fieldsOf(query: string): object {
  const given = [...new URLSearchParams(query)].filter(([name, text]) => text !== '' || !(name in CARD_SEARCH.shape));
  return Object.fromEntries(given.map(([name, text]) => [name, name in CARD_SEARCH_NUMBERS ? Number(text) : text]));
}

/** Reads a search's parameters, from an object or from a query string. */
export function parseCardSearch(search: string | object): z.output<typeof CARD_SEARCH> {
  return parseOption('search', CARD_SEARCH, typeof search === 'string' ? fieldsOf(search) : search);
}
