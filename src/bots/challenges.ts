import { isWord } from '../lexicon/lexicon';
import type { Situation } from './bot';

/** A computer challenges every invalid play. It takes a few look-ups, so it needs no worker. */
export function wouldChallenge({ lexicon, view: { challengeable, lastPlay }, seat }: Situation): boolean {
  if (!challengeable || !lastPlay?.play || lastPlay.seat === seat) return false;
  return lastPlay.play.words.some(({ tiles }) => !isWord(lexicon, tiles));
}
