/** The part of a lexicon that a person knows. */
import { readFileSync } from 'node:fs';
import { Alphabet } from '../core/alphabet';
import { seededRandom } from '../core/random';
import { ordinarySetId } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { forEachWord, isWord, oncePerLexicon, type Lexicon } from './lexicon';
import { isSlur } from './slurs';
import { studiedWords } from './studied-words';
import { compileWordList } from './word-list';

export const EVERYDAY_WORDS_PATH = packagePath('data', 'lexicons', 'everyday.json');

type EverydaySize = 'narrow' | 'wide';

/** `studied` is `wide`, and what a club player learns besides. */
export type VocabularySize = EverydaySize | 'studied';

/** English words in upper case, and the notices that their sources ask for. The build writes it. */
export interface EverydayWords extends Record<EverydaySize, string[]> {
  readonly offensive: string[];
  /** The same for other languages, by tile set. */
  readonly offensiveIn: Partial<Record<string, string[]>>;
  readonly notices: string[];
}

/** As many words of each length as `model` has, or all that there are. The choice is always the same. */
function sampleLike(lexicon: Lexicon, model: readonly string[]): string[] {
  const wanted: Partial<number[]> = [];
  const available: number[] = [];
  for (const { length } of model) wanted[length] = (wanted[length] ?? 0) + 1;
  forEachWord(lexicon, ({ length }) => (available[length] = (available.at(length) ?? 0) + 1));
  const knowsAll = lexicon.wordCount <= model.length;
  const random = seededRandom(1);
  const words: string[] = [];
  forEachWord(lexicon, (word) => {
    if (knowsAll || random(available[word.length]) < (wanted[word.length] ?? 0))
      words.push(Alphabet.of(lexicon).spellWord(word));
  });
  return words;
}

/**
 * The everyday English words that the lexicon has. One that lacks most of them is in another language or is a short list,
 * and gives a sample of its own words. Offensive words are left out of either.
 */
export function buildVocabulary(lexicon: Lexicon, size: VocabularySize): Lexicon {
  const {
    [size === 'studied' ? 'wide' : size]: everyday,
    offensive,
    offensiveIn,
  } = JSON.parse(readFileSync(EVERYDAY_WORDS_PATH, 'utf8')) as EverydayWords;
  const alphabet = Alphabet.of(lexicon);
  const shared = everyday.filter((word) => isWord(lexicon, alphabet.word(word) ?? []));
  const known = 2 * shared.length >= everyday.length ? shared : sampleLike(lexicon, everyday);
  const avoided = new Set(
    [...offensive, ...(offensiveIn[ordinarySetId(lexicon.tileSet)] ?? [])].map((word) =>
      alphabet.spell(alphabet.word(word) ?? []),
    ),
  );
  const studied = size === 'studied' ? studiedWords(lexicon) : [];
  const source = [...known, ...studied].filter((word) => !avoided.has(word) && !isSlur(lexicon, word)).join('\n');
  return compileWordList(lexicon.id, source, { id: lexicon.tileSet, letters: lexicon.letters, values: [] }).lexicon;
}

/** Each is built on first use, and shared by the levels that know it. */
export const VOCABULARIES: Readonly<Record<VocabularySize, (lexicon: Lexicon) => Lexicon>> = {
  narrow: oncePerLexicon((lexicon) => buildVocabulary(lexicon, 'narrow')),
  wide: oncePerLexicon((lexicon) => buildVocabulary(lexicon, 'wide')),
  studied: oncePerLexicon((lexicon) => buildVocabulary(lexicon, 'studied')),
};
