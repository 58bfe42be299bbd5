/** The computer's levels as opponents, weakest first. The figures are those of docs/internals/engine.md, rounded. */
import type { Level } from '../../client/api';

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Beginner',
  medium: 'Casual',
  bigram: 'Keen',
  greedy: 'Strong',
  minimax: 'Cunning',
  static: 'Master',
  expert: 'Expert',
};

/** A score is that of a game for two on the usual board, in English. */
export const LEVEL_NOTES: Readonly<Record<Level, string>> = {
  easy: 'Plays short, everyday words, and scores about 250 in a full game. A good first opponent.',
  medium: 'Knows everyday words, sees most good spots, and scores about 350 in a full game.',
  bigram: 'Knows every word, but often misses the best. It beats Strong in one game of four or five.',
  greedy: 'Knows every word, never misses the top score, and scores about 430 in a full game.',
  minimax: 'Knows every word, and leaves you few openings. It beats Strong in nearly two games of three.',
  static: 'Knows every word, saves good tiles for bingos, and scores about 455 in a full game.',
  expert: 'The toughest: it plans ahead to the last tile, and beats Master in three games of five.',
};
