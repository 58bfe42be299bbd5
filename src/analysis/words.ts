import { Alphabet } from '../core/alphabet';
import type { Tile } from '../core/tiles';
import { backHooks, forEachAnagram, frontHooks, isWord, type Lexicon } from '../lexicon/lexicon';
import { isSlur } from '../lexicon/slurs';

export interface WordInfo {
  readonly word: string;
  readonly valid: boolean;
  readonly offensive?: true;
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
  readonly offensive?: string[];
}

export function findAnagrams({ lexicon, tiles, partial, limit }: AnagramQuery): AnagramList {
  const alphabet = Alphabet.of(lexicon);
  const words: string[] = [];
  let total = 0;
  forEachAnagram(lexicon, tiles, partial, (word) => {
    if (total++ < limit) words.push(alphabet.spell(word));
  });
  const slurs = words.filter((word) => isSlur(lexicon, word));
  return { total, words, offensive: slurs.length > 0 ? slurs : undefined };
}

/** Text with a character outside the tile set is simply not a word. */
export function checkWord(lexicon: Lexicon, text: string): WordInfo {
  const alphabet = Alphabet.of(lexicon);
  const tiles = alphabet.word(text.trim());
  if (!tiles) return { word: text.toUpperCase(), valid: false, frontHooks: [], backHooks: [] };
  return {
    word: alphabet.spell(tiles),
    valid: isWord(lexicon, tiles),
    offensive: isSlur(lexicon, alphabet.spell(tiles)) || undefined,
    frontHooks: alphabet.symbols(frontHooks(lexicon, tiles)),
    backHooks: alphabet.symbols(backHooks(lexicon, tiles)),
  };
}
