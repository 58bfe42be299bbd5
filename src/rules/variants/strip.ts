/** The strip variant: one row, on which each word stands alone. */
import { EMPTY, type Board } from '../../core/board';
import type { Setup } from '../setup';

export function isStrip({ variant }: Setup): boolean {
  return variant === 'strip';
}

/** In tiles. */
export function shortestWord(setup: Setup): number {
  return isStrip(setup) && setup.rules.invalidWord === 'allow' ? 1 : 2;
}

/** The board is a strip on which no word fits. */
export function hasNoRoom(setup: Setup, board: Board): boolean {
  if (!isStrip(setup)) return false;
  const reach = shortestWord(setup) - 1;
  return !board.some((tile, square) => tile === EMPTY && board[square + reach] === EMPTY);
}
