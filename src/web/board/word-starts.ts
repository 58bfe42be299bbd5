/** On a strip, words that touch stay separate words, which the tiles alone do not show. */
import { createContext, type Context } from 'preact';
import type { Turn } from '../../client/api';
import type { BoardView } from '../../client/squares';

/** The squares of a strip on which a word begins. */
export const WordStarts: Context<readonly number[]> = createContext<readonly number[]>([]);

export function wordStartsOf({ variant }: BoardView, turns: readonly Turn[]): number[] {
  const starts: number[] = [];
  for (const { type, words } of variant === 'strip' ? turns : []) {
    if (type === 'play' && words) starts.push(words[0].col);
    if (type === 'withdrawn') starts.pop();
  }
  return starts;
}
