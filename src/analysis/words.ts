import { Alphabet } from '../core/alphabet';
import type { Tile } from '../core/tiles';
import { backHooks, forEachAnagram, frontHooks, isWord, type Lexicon } from '../lexicon/lexicon';

export interface WordInfo {
  readonly word: string;
  readonly valid: boolean;
  readonly frontHooks: string[];
  readonly backHooks: string[];
}

export interface AnagramQuery {
  readonly lexicon: Lexicon;
  readonly tiles: readonly Tile[];
  readonly partial: boolean;
  readonly limit: number;
}

export interface AnagramList {
  readonly total: number;
  readonly words: string[];
}

export function findAnagrams({ lexicon, tiles, partial, limit }: AnagramQuery): AnagramList {
  const alphabet = Alphabet.of(lexicon);
  const words: string[] = [];
  let total = 0;
  forEachAnagram(lexicon, tiles, partial, (word) => {
    if (total++ < limit) words.push(alphabet.spell(word));
  });
  return { total, words };
}

/** Text with a character outside the tile set is simply not a word. */
export function checkWord(lexicon: Lexicon, text: string): WordInfo {
  const alphabet = Alphabet.of(lexicon);
  const tiles = alphabet.word(text.trim());
  if (!tiles) return { word: text.toUpperCase(), valid: false, frontHooks: [], backHooks: [] };
  return {
    word: alphabet.spell(tiles),
    valid: isWord(lexicon, tiles),
    frontHooks: alphabet.symbols(frontHooks(lexicon, tiles)),
    backHooks: alphabet.symbols(backHooks(lexicon, tiles)),
  };
}
