/** On a strip, words that touch stay separate words, which the tiles alone do not show. */
import { createContext, type Context } from 'preact';
import type { Game, Turn } from '../../client/api';

/** The squares of a strip on which a word begins. */
export const WordStarts: Context<readonly number[]> = createContext<readonly number[]>([]);

export function wordStartsOf({ variant }: Game, turns: readonly Turn[]): number[] {
  const starts: number[] = [];
  for (const { type, words } of variant === 'strip' ? turns : []) {
    if (type === 'play' && words) starts.push(words[0].col);
    if (type === 'withdrawn') starts.pop();
  }
  return starts;
}
