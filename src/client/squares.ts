import type { Game, Square } from './api';

/** What it takes to draw a board and its tiles. A game has it, and so has a position that is in no game. */
export type BoardView = Pick<Game, 'board' | 'layout' | 'start' | 'multipliers' | 'tileValues' | 'rackSize'> &
  Partial<Pick<Game, 'variant'>> & { readonly lastPlay?: { readonly tiles?: readonly Square[] } | null };

export function isSameSquare(a: Square | null | undefined, b: Square): boolean {
  return a?.row === b.row && a.col === b.col;
}

export function isInLastPlay({ lastPlay }: BoardView, square: Square): boolean {
  return lastPlay?.tiles?.some((tile) => isSameSquare(tile, square)) ?? false;
}

/** The board is one row, whose squares go by their index, from 0. */
export function isSingleRow({ multipliers }: Pick<Game, 'multipliers'>): boolean {
  return multipliers !== undefined;
}
