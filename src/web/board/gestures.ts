/** What a tap or a drop does to a draft. */
import type { Direction, Game, Square } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { isFree, laidAt, laidTiles, lay, moveOnRack, recall, type Draft } from './draft';

type Table = Pick<Game, 'board' | 'start'>;

export type DropTarget = { readonly square: Square } | { readonly slot?: number };

export function cursorSquare({ start }: Table, { spot }: Pick<Draft, 'spot'>): Square {
  return spot ?? start ?? { row: 0, col: 0 };
}

function next({ row, col }: Square, direction: Direction): Square {
  return direction === 'across' ? { row, col: col + 1 } : { row: row + 1, col };
}

function isOnBoard({ board }: Table, { row, col }: Square): boolean {
  return row < board.length && col < board[0].length;
}

/** An arrow carries on the line of the tiles that are down. */
function likelyDirection(draft: Draft, square: Square): Direction {
  const others = laidTiles(draft).filter(({ laid }) => !isSameSquare(laid, square));
  return others.length > 0 && others.every(({ laid }) => laid.col === square.col) ? 'down' : 'across';
}

export function arrowOf(game: Table, draft: Draft): { spot: Square; direction: Direction } {
  const spot = cursorSquare(game, draft);
  return { spot, direction: draft.direction ?? likelyDirection(draft, spot) };
}

/** The arrow goes one square on. At the board's edge it stays. */
export function advanced(game: Table, draft: Draft, from: Square, direction: Direction): Draft {
  const ahead = next(from, direction);
  return { ...draft, direction, spot: isOnBoard(game, ahead) ? ahead : from };
}

/** Lays a tile on the first empty square from the arrow on, if there is one. */
export function layAtArrow(game: Table, draft: Draft, id: number, letter?: string): Draft | undefined {
  const { spot, direction } = arrowOf(game, draft);
  let square = spot;
  while (isOnBoard(game, square) && (!isFree(game, square) || laidAt(draft, square))) square = next(square, direction);
  return isOnBoard(game, square) ? advanced(game, lay(draft, id, square, letter), square, direction) : undefined;
}

function layByHand(game: Table, draft: Draft, id: number, square: Square): Draft {
  return isFree(game, square) ? { ...lay(draft, id, square), spot: square, direction: undefined } : draft;
}

export function tapSquare(game: Table, draft: Draft, square: Square): Draft {
  if (draft.held !== undefined) return layByHand(game, draft, draft.held, square);
  const laid = laidAt(draft, square);
  if (laid) return { ...recall(draft, laid.id), spot: square, direction: undefined };
  const likely = likelyDirection(draft, square);
  if (draft.direction === undefined || !isSameSquare(draft.spot, square))
    return { ...draft, spot: square, direction: likely };
  // A second tap turns the arrow, and a third takes it away.
  const canTurn = draft.direction === likely && game.board.length > 1;
  return { ...draft, direction: canTurn ? (likely === 'across' ? 'down' : 'across') : undefined };
}

export function tapRackTile(game: Table, draft: Draft, id: number): Draft {
  if (laidTiles(draft).some((tile) => tile.id === id)) return recall(draft, id);
  const atArrow = draft.direction && draft.held === undefined ? layAtArrow(game, draft, id) : undefined;
  return atArrow ?? { ...draft, held: draft.held === id ? undefined : id };
}

/** A tile that is dropped off the board goes back to the rack. */
export function drop(game: Table, draft: Draft, id: number, target: DropTarget): Draft {
  if ('square' in target) return layByHand(game, draft, id, target.square);
  return target.slot === undefined ? recall(draft, id) : moveOnRack(recall(draft, id), id, target.slot);
}

export function takeBack(draft: Draft): Draft {
  const last = laidTiles(draft).at(-1);
  return last ? { ...recall(draft, last.id), spot: { row: last.laid.row, col: last.laid.col } } : draft;
}
