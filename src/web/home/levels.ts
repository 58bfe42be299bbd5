/** The computer's levels as opponents. The server gives their ratings, and their order on the ladder. */
import type { Level, RatedLevel } from '../../client/api';

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Beginner',
  casual: 'Casual',
  medium: 'Regular',
  club: 'Club player',
  static: 'Master',
  positional: 'Strategist',
  expert: 'Expert',
  bigram: 'Keen',
  greedy: 'Strong',
  minimax: 'Cunning',
};

/** A score is that of a game for two on the usual board, in English: the figure of docs/internals/engine.md, rounded. */
export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  easy: 'Plays short, everyday words, and scores about 250 in a full game. A good first opponent.',
  casual: 'Knows everyday words, but misses many good spots. It has good days and bad.',
  medium: 'Knows everyday words, sees most good spots, and scores about 350 in a full game.',
  club: 'Has learnt the short words and the likely bingos. It has good days and bad.',
  static: 'Knows every word, saves good tiles for bingos, and scores about 455 in a full game.',
  positional: 'Knows every word, and weighs what a move opens and blocks, the tiles to come and the lead.',
  expert: 'The toughest: it plans ahead to the last tile, and beats Master in three games of five.',
  bigram: 'Knows every word, but often misses the best. It beats Strong in one game of four or five.',
  greedy: 'Knows every word, never misses the top score, and scores about 430 in a full game.',
  minimax: 'Knows every word, and leaves you few openings. It beats Strong in nearly two games of three.',
};

export function ratedName({ id, rating }: RatedLevel): string {
  return `${LEVEL_NAMES[id]} (${rating})`;
}
