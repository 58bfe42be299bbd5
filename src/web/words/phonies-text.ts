import { wordsText } from '../../client/wording';

export function phoniesText(words: readonly string[]): string {
  return `${wordsText(words)} ${words.length > 1 ? 'are' : 'is'} not in the word list.`;
}
