import type { Level } from '../../client/api';

export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  easy: 'a beginner, with everyday words',
  medium: 'a kitchen-table player',
  bigram: 'plays letters that go together',
  greedy: 'always takes the top score',
  minimax: 'looks one reply ahead',
  static: 'minds the tiles that it keeps',
  expert: 'simulates, and solves endgames',
};
