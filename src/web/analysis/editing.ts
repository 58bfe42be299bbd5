/** What keys and taps do to a board that is being set up. It knows no rule: the server checks the position. */
import type { Direction, PositionDetails, Square } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { lettersBeginning, letterFor } from '../board/typing';

type Board = PositionDetails['board'];
type Tiles = Pick<PositionDetails, 'board' | 'start' | 'tileValues'>;

export interface Editing {
  readonly board: Board;
  readonly spot: Square;
  readonly direction: Direction;
  /** The next tile is a blank. */
  readonly isBlank?: boolean;
  /** The keys of the newest tile, which one more may turn into another, and how things stood before them. */
  readonly typed?: { readonly keys: string; readonly before: Editing };
}

function withTile(board: Board, { row, col }: Square, tile: string | null): Board {
  return board.with(row, board[row].with(col, tile));
}

/** At the board's edge the arrow stays. */
function moved({ board, spot: { row, col }, direction }: Editing, by: number): Square {
  const next = direction === 'across' ? { row, col: col + by } : { row: row + by, col };
  return next.row in board && next.col in board[0] ? next : { row, col };
}

/** A second tap turns the arrow. */
export function tap({ board, spot, direction, isBlank }: Editing, square: Square): Editing {
  const turned = direction === 'across' ? 'down' : 'across';
  return { board, isBlank, spot: square, direction: isSameSquare(spot, square) ? turned : direction };
}

export function place(editing: Editing, letter: string): Editing {
  const { board, spot, direction, isBlank } = editing;
  return { board: withTile(board, spot, isBlank ? letter.toLowerCase() : letter), spot: moved(editing, 1), direction };
}

/** Clears the arrow's square, or else the one before it. */
export function erase(editing: Editing): Editing {
  const { board, spot, direction, typed } = editing;
  const square = typed?.before.spot ?? (board[spot.row][spot.col] === null ? moved(editing, -1) : spot);
  return { board: withTile(board, square, null), spot: square, direction };
}

/** C and then H make the one tile CH, where the language has it. */
export function typeLetter(tiles: Tiles, editing: Editing, key: string): Editing {
  const { typed } = editing;
  const long = typed && lettersBeginning(tiles, typed.keys + key).at(0);
  if (long) return { ...place(typed.before, long), typed: { ...typed, keys: typed.keys + key } };
  const letter = letterFor(tiles, key);
  const before = { ...editing, typed: undefined };
  return letter === undefined ? editing : { ...place(before, letter), typed: { keys: key, before } };
}

/** Moves the tiles to an empty board, which may be of another size, centre to centre. */
export function fittedTo(empty: Board, editing: Editing): Editing {
  const { board } = editing;
  const [down, across] = [board.length - empty.length, board[0].length - empty[0].length];
  if (down === 0 && across === 0) return editing;
  const tileAt = (row: number, col: number): string | null => (row in board && board[row][col]) || null;
  return {
    board: empty.map((tiles, row) =>
      tiles.map((_, col) => tileAt(row + Math.trunc(down / 2), col + Math.trunc(across / 2))),
    ),
    spot: { row: empty.length >> 1, col: empty[0].length >> 1 },
    direction: editing.direction,
  };
}
