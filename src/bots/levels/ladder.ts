/** How strong each level is. */
import type { Level } from '.';

/** The levels for a person to climb, weakest first. The others each show one method of play. */
export const LADDER: readonly Level[] = ['easy', 'casual', 'medium', 'club', 'static', 'positional', 'expert'];

/** Elo ratings, as `npm run bench:ratings` prints them. */
export const RATINGS: Readonly<Record<Level, number>> = {
  easy: 680,
  casual: 960,
  medium: 1270,
  club: 1530,
  static: 1800,
  positional: 1840,
  expert: 1870,
  bigram: 1460,
  greedy: 1690,
  minimax: 1820,
};
