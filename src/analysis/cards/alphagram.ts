/** The tiles of a word in alphabetical order, to be unscrambled into every word that they spell. */
import { Alphabet } from '../../core/alphabet';
import type { Tile } from '../../core/tiles';
import type { Lexicon } from '../../lexicon/lexicon';
import { findAnagrams, type AnagramList } from '../words';

export interface WordsVerdict {
  /** Anagrams that the answer lacks. */
  readonly missed: string[];
  /** Words of the answer that are not among the anagrams. */
  readonly wrong: string[];
}

/** Each once, as its symbols, in the order of its first word. */
export function alphagramsOf(lexicon: Lexicon, words: readonly Tile[][]): string[][] {
  const all = words.map((tiles) => Alphabet.of(lexicon).symbols(tiles.toSorted((a, b) => a - b)));
  return [...new Map(all.map((symbols) => [symbols.join(), symbols])).values()];
}

/** A later revision of a list may have none, or even lack a tile. */
export function anagramsOf(lexicon: Lexicon, symbols: readonly string[]): AnagramList {
  const tiles: Tile[] = symbols.map((symbol) => lexicon.letters.indexOf(symbol));
  if (tiles.includes(-1)) return { total: 0, words: [] };
  return findAnagrams({ lexicon, tiles, partial: false, limit: Infinity });
}

/** Case, order, repeats and the brackets around a tile do not count. */
export function judgeWords(lexicon: Lexicon, anagrams: readonly string[], typed: readonly string[]): WordsVerdict {
  const alphabet = Alphabet.of(lexicon);
  const lettersOf = (text: string): string => alphabet.split(text.toUpperCase()).join('');
  const given = new Set(typed.map((text) => lettersOf(text.trim())).filter(Boolean));
  const wanted = new Set(anagrams.map(lettersOf));
  return {
    missed: anagrams.filter((word) => !given.has(lettersOf(word))),
    wrong: [...given].filter((word) => !wanted.has(word)),
  };
}
