import type { Action } from '../../rules/moves/actions';
import { requestFor } from '../../rules/moves/placement';
import { bigram } from './bigram';
import type { Bot, Means, Situation } from '../bot';
import { easy } from './easy';
import { expert } from './expert';
import { greedy } from './greedy';
import { medium } from './medium';
import { minimax } from './minimax';
import { staticBot } from './static';

export const LEVELS = ['easy', 'medium', 'greedy', 'bigram', 'minimax', 'static', 'expert'] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'greedy';
export const BOTS: Readonly<Record<Level, Bot>> = { easy, medium, greedy, bigram, minimax, static: staticBot, expert };

export function isLevel(name: string): name is Level {
  return Object.hasOwn(BOTS, name);
}

/** What that level does on its turn, once it has decided not to challenge. */
export function actionOf(level: Level, situation: Situation, means: Means): Action {
  if (situation.view.outPlayWaits) return { type: 'pass' };
  const move = BOTS[level].choose(situation, means);
  if (move.type === 'play') return { type: 'play', request: requestFor(situation.view.setup.layout, move) };
  return move.type === 'exchange' ? { type: 'exchange', tiles: move.tiles } : { type: 'pass' };
}
