import type { Bot } from './bot';
import { greedy } from './greedy';

export type Level = 'greedy';

export const DEFAULT_LEVEL: Level = 'greedy';
export const BOTS: Readonly<Record<Level, Bot>> = { greedy };

export function isLevel(name: string): name is Level {
  return Object.hasOwn(BOTS, name);
}
