import type { Game, Square } from './api';

export function isSameSquare(a: Square | null | undefined, b: Square): boolean {
  return a?.row === b.row && a.col === b.col;
}

export function isInLastPlay({ lastPlay }: Game, square: Square): boolean {
  return lastPlay?.tiles?.some((tile) => isSameSquare(tile, square)) ?? false;
}

/** The board is one row, whose squares go by their index, from 0. */
export function isSingleRow({ multipliers }: Pick<Game, 'multipliers'>): boolean {
  return multipliers !== undefined;
}
