import { prepareModel } from '../../engine/evaluation/evaluation';
import type { Lexicon } from '../../lexicon/lexicon';
import { wordMapOf } from '../../lexicon/word-map';
import type { Action } from '../../rules/moves/actions';
import type { Setup } from '../../rules/setup';
import { variantOf } from '../../rules/variants';
import { actionOf, type Bot, type BotContext, type BotView } from '../bot';
import { bigram } from './bigram';
import { casual } from './casual';
import { club } from './club';
import { easy } from './easy';
import { expert } from './expert';
import { greedy } from './greedy';
import { medium } from './medium';
import { minimax } from './minimax';
import { positional } from './positional';
import { staticBot } from './static';

export const LEVELS = [
  'easy',
  'casual',
  'medium',
  'club',
  'greedy',
  'bigram',
  'minimax',
  'static',
  'positional',
  'expert',
] as const;

export type Level = (typeof LEVELS)[number];

export const DEFAULT_LEVEL: Level = 'greedy';
export const BOTS: Readonly<Record<Level, Bot>> = {
  easy,
  casual,
  medium,
  club,
  greedy,
  bigram,
  minimax,
  static: staticBot,
  positional,
  expert,
};

export function isLevel(name: string): name is Level {
  return Object.hasOwn(BOTS, name);
}

/** Builds what that level searches with, if this thread has yet to, so that the work is not taken for thinking. */
export function prepareLevel(level: Level, lexicon: Lexicon, setup?: Setup): void {
  const { vocabularyOf, usesModel } = BOTS[level];
  if (vocabularyOf) vocabularyOf(lexicon);
  else if (!setup || variantOf(setup).wordsCross) (usesModel ? prepareModel : wordMapOf)(lexicon);
}

/** What that level does on its turn, once it has decided not to challenge. */
export function chooseAction(level: Level, botView: BotView, context: BotContext): Action {
  if (botView.view.outPlayWaits) return { type: 'pass' };
  return actionOf(botView.view.setup, BOTS[level].choose(botView, context));
}
