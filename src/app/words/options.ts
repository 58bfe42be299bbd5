/** The options of the word routes. */
import { z } from 'zod';
import { WORD_SORTS } from '../../lexicon/search/search';
import { MAX_WORD_LENGTH } from '../../lexicon/word-list';
import { oneOf, wholeNumber } from '../../util/options';
import { MAX_RESULTS } from '../limits';

/** A tile may be written with several letters and two brackets. */
const MAX_WORD_CHARACTERS = 5 * MAX_WORD_LENGTH;

export const TYPED_WORD_OPTION = z.string().max(MAX_WORD_CHARACTERS, 'is longer than any word');

export const ANAGRAM_OPTIONS = z.object({
  limit: wholeNumber(1, MAX_RESULTS).default(1000).describe('How many words to give.'),
});

export const WORD_SEARCH_OPTIONS = z.object({
  minLength: wholeNumber(1, MAX_WORD_LENGTH).optional().describe('The fewest tiles in a word.'),
  maxLength: wholeNumber(1, MAX_WORD_LENGTH).optional().describe('The most tiles in a word.'),
  sort: oneOf(WORD_SORTS)
    .default('alphabet')
    .describe('`length` puts the shortest first. `probability` puts the likeliest first, with anagrams together.'),
});
