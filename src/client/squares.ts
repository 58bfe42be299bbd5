import type { Game, Square } from './api';

export function isSameSquare(a: Square | null | undefined, b: Square): boolean {
  return a?.row === b.row && a.col === b.col;
}

export function isInLastPlay({ lastPlay }: Game, square: Square): boolean {
  return lastPlay?.tiles?.some((tile) => isSameSquare(tile, square)) ?? false;
}
