import { z } from 'zod';
import { parseOption } from '../../util/options';
import { invalidField } from '../../util/refusal';
import { MAX_JUDGED_WORDS } from '../limits';
import { TYPED_WORD_OPTION } from './options';

const TOO_MANY = `must list at most ${MAX_JUDGED_WORDS} words`;
const ENTRIES = z.array(TYPED_WORD_OPTION).max(MAX_JUDGED_WORDS, TOO_MANY);

/** The words of a play as people type them: an entry may hold several, or none. */
export function parseJudgedWords(entries: readonly string[]): string[] {
  const words = parseOption('words', ENTRIES, entries).flatMap((entry) => entry.match(/[^\s,;]+/g) ?? []);
  if (words.length === 0) throw invalidField('words', 'must list at least one word');
  if (words.length > MAX_JUDGED_WORDS) throw invalidField('words', TOO_MANY);
  return words;
}
