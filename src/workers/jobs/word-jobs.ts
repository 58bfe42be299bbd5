import type { Lexicon } from '../../lexicon/lexicon';
import { writeWordList } from '../../lexicon/word-list';
import { wordMapOf } from '../../lexicon/word-map';
import { cachedLexicon } from './thread-state';

export function listWordsJob(lexicon: Lexicon): Uint8Array {
  return new TextEncoder().encode(writeWordList(lexicon));
}

export function buildWordMapJob(lexicon: Lexicon): void {
  wordMapOf(cachedLexicon(lexicon));
}
