import { EMPTY } from '../../core/board';
import { NO_START } from '../../core/layout';
import { seededRandom } from '../../core/random';
import type { Scenario } from '../../engine/scenario';

/** A bad day, an ordinary one or a good one. */
export type Form = -1 | 0 | 1;

const FORMS: readonly Form[] = [-1, 0, 1];

/**
 * How a person is playing in this game. A level has no memory, so it draws its form from the tiles on and beside the start
 * square, which differ from game to game and seldom change after the first turns.
 */
export function formIn({ setup: { layout }, board }: Pick<Scenario, 'setup' | 'board'>): Form {
  const { start, cols } = layout;
  if (start === NO_START) return 0;
  const squares = [start, start - 1, start + 1, start - cols, start + cols];
  const tiles = squares.filter((square) => square in board).map((square) => board[square]);
  return tiles.every((tile) => tile === EMPTY) ? 0 : FORMS[seededRandom(...tiles)(FORMS.length)];
}
