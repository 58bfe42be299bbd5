import { MAX_LETTERS } from '../core/tiles';
import { sharesOf } from '../util/statistics';
import { forEachWord, oncePerLexicon } from './lexicon';

export interface LetterStatistics {
  /** Each letter's share of all the letters in the lexicon's words. */
  readonly letterShares: Float64Array;
  /** At `first * MAX_LETTERS + second`, that pair's share of all the pairs of neighbouring letters. */
  readonly pairShares: Float64Array;
  /** A mask of the letters that behave as vowels. */
  readonly vowels: number;
}

/** Below 1, a letter such as the English H, which only just leans towards consonants, is not taken for a vowel. */
const CAUTION = 0.8;

/** Sukhotin's method, which needs no knowledge of the language: a vowel stands by consonants more than by vowels. */
function findVowels(pairShares: Float64Array): number {
  const letters = [...new Array<number>(MAX_LETTERS).keys()];
  const contact = (a: number, b: number): number =>
    a === b ? 0 : pairShares[a * MAX_LETTERS + b] + pairShares[b * MAX_LETTERS + a];
  let leanings = letters.map((letter) => CAUTION * letters.reduce((sum, other) => sum + contact(letter, other), 0));
  let vowels = 0;
  while (Math.max(...leanings) > 0) {
    const vowel = leanings.indexOf(Math.max(...leanings));
    vowels |= 1 << vowel;
    leanings = leanings.map((leaning, letter) => (letter === vowel ? 0 : leaning - 2 * contact(letter, vowel)));
  }
  return vowels;
}

export const letterStatisticsOf = oncePerLexicon((lexicon): LetterStatistics => {
  const letterCounts = new Float64Array(MAX_LETTERS);
  const pairCounts = new Float64Array(MAX_LETTERS * MAX_LETTERS);
  forEachWord(lexicon, (word) => {
    for (let index = 0; index < word.length; index++) {
      letterCounts[word[index]] += 1;
      if (index > 0) pairCounts[word[index - 1] * MAX_LETTERS + word[index]] += 1;
    }
  });
  const pairShares = sharesOf(pairCounts);
  return { letterShares: sharesOf(letterCounts), pairShares, vowels: findVowels(pairShares) };
});
