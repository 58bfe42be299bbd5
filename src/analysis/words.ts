import { Alphabet } from '../core/alphabet';
import type { Tile } from '../core/tiles';
import { forEachAnagram, type Lexicon } from '../lexicon/lexicon';
import { writeWordList } from '../lexicon/word-list';
import { wordMapOf } from '../lexicon/word-map';
import { cachedLexicon } from '../workers/jobs/thread-state';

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

export function listWords(lexicon: Lexicon): Uint8Array {
  return new TextEncoder().encode(writeWordList(lexicon));
}

export function buildWordMap(lexicon: Lexicon): void {
  wordMapOf(cachedLexicon(lexicon));
}
