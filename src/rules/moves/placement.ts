import { Alphabet } from '../../core/alphabet';
import {
  crossing,
  EMPTY,
  runEnds,
  strideOf,
  touchesTile,
  withTiles,
  type Board,
  type Direction,
} from '../../core/board';
import { formatCoordinates, type Coordinates } from '../../core/coordinates';
import { cellOf, isOnBoard, NO_START, squareAt, type Cell, type Layout } from '../../core/layout';
import { letterOf, type Tile } from '../../core/tiles';
import { Refusal } from '../../util/refusal';
import type { Setup } from '../setup';
import { variantOf } from '../variants';
import type { Play } from './scoring';

/** A letter that a player wants on the board. With `blank` left open, the rack decides. */
export interface RequestedLetter {
  readonly letter: Tile;
  readonly blank: boolean | undefined;
}

/** A whole main word, with null for a tile that is on the board already; or loose tiles in any order. */
export type RequestedPlay =
  | { readonly at: Coordinates; readonly word: readonly (RequestedLetter | null)[] }
  | { readonly tiles: readonly (Cell & RequestedLetter)[] };

export interface RequestedPlacement extends RequestedLetter {
  readonly square: number;
}

/** Letters on empty squares of one line, in board order, with no gap between them. */
export interface PlacementLine {
  readonly wanted: readonly RequestedPlacement[];
  readonly direction: Direction;
}

function nameOf(layout: Layout, square: number): string {
  return formatCoordinates(cellOf(layout, square));
}

function offBoard({ rows, cols, start }: Layout, what: string): Refusal {
  const span = start === NO_START ? `0 to ${cols - 1}` : `1A to ${formatCoordinates({ row: rows - 1, col: cols - 1 })}`;
  return new Refusal('off-board', `${what} off the board, which runs from ${span}.`);
}

function occupied({ layout, tileSet }: Setup, board: Board, square: number): Refusal {
  const symbol = Alphabet.of(tileSet).symbol(letterOf(board[square]));
  return new Refusal('square-occupied', `${nameOf(layout, square)} already holds ${symbol}.`);
}

function gap(layout: Layout, square: number): Refusal {
  return new Refusal('gap', `The play leaves a gap at ${nameOf(layout, square)}.`);
}

function noTiles(): Refusal {
  return new Refusal('no-tiles', 'The play puts no new tile on the board.');
}

function lineFromWord(
  setup: Setup,
  board: Board,
  at: Coordinates,
  word: readonly (RequestedLetter | null)[],
): PlacementLine {
  const { layout } = setup;
  const { row, col, direction } = at;
  const { wordsCross } = variantOf(setup);
  const reach = Math.max(word.length - 1, 0);
  const end = direction === 'across' ? { row, col: col + reach } : { row: row + reach, col };
  if (!isOnBoard(layout, at)) throw offBoard(layout, 'The word starts');
  if (!isOnBoard(layout, end)) throw offBoard(layout, 'The word runs');

  const wanted: RequestedPlacement[] = [];
  const gaps: number[] = [];
  word.forEach((typed, index) => {
    const square = squareAt(layout, at) + index * strideOf(layout, direction);
    if (board[square] !== EMPTY) {
      if (!wordsCross || (typed && typed.letter !== letterOf(board[square]))) throw occupied(setup, board, square);
    } else if (typed) wanted.push({ square, letter: typed.letter, blank: typed.blank });
    else gaps.push(square);
  });
  if (wanted.length === 0) throw noTiles();
  if (gaps.length > 0) throw gap(layout, gaps[0]);
  if (!wordsCross) return { wanted, direction: 'across' };

  const after = withTiles(
    board,
    wanted.map(({ square, letter }) => ({ square, tile: letter })),
  );
  const [first, last] = runEnds(layout, after, wanted[0].square, direction);
  if (first !== squareAt(layout, at) || last !== squareAt(layout, end)) {
    const span = `${formatCoordinates(cellOf(layout, first), direction)} to ${formatCoordinates(cellOf(layout, last), direction)}`;
    throw new Refusal('incomplete-word', `The word leaves out tiles that adjoin it. Give all of it, from ${span}.`);
  }
  return { wanted, direction };
}

function lineFromTiles(setup: Setup, board: Board, tiles: readonly (Cell & RequestedLetter)[]): PlacementLine {
  const { layout } = setup;
  const stray = tiles.find((tile) => !isOnBoard(layout, tile));
  if (stray) throw offBoard(layout, `Row ${stray.row}, column ${stray.col} (counted from 0) is`);

  const wanted = tiles
    .map((tile) => ({ square: squareAt(layout, tile), letter: tile.letter, blank: tile.blank }))
    .sort((a, b) => a.square - b.square);
  wanted.forEach(({ square }, index) => {
    if (board[square] !== EMPTY) throw occupied(setup, board, square);
    if (index > 0 && wanted[index - 1].square === square) {
      throw new Refusal('square-occupied', `Two tiles cannot both go on ${nameOf(layout, square)}.`);
    }
  });
  if (wanted.length === 0) throw noTiles();

  const direction = tiles.every(({ row }) => row === tiles[0].row) ? 'across' : 'down';
  if (direction === 'down' && tiles.some(({ col }) => col !== tiles[0].col)) {
    throw new Refusal('not-in-line', 'The tiles must all lie in one row or one column.');
  }
  const stride = strideOf(layout, direction);
  for (let index = 1; index < wanted.length; index++) {
    for (let square = wanted[index - 1].square + stride; square < wanted[index].square; square += stride) {
      if (board[square] === EMPTY || !variantOf(setup).wordsCross) throw gap(layout, square);
    }
  }
  return { wanted, direction };
}

/** Checks the shape of a play, and finds the direction of its main word. */
export function locatePlay(setup: Setup, board: Board, request: RequestedPlay): PlacementLine {
  const { wanted, direction } =
    'tiles' in request
      ? lineFromTiles(setup, board, request.tiles)
      : lineFromWord(setup, board, request.at, request.word);
  const touches = (along: Direction): boolean => touchesTile(setup.layout, board, wanted[0].square, along);
  const onlyMakesCrossWord = wanted.length === 1 && !touches(direction) && touches(crossing(direction));
  return { wanted, direction: onlyMakesCrossWord ? crossing(direction) : direction };
}

/** The request that asks for exactly these tiles. */
export function toRequestedPlay(layout: Layout, { placements }: Pick<Play, 'placements'>): RequestedPlay {
  const tiles = placements.map(({ square, tile }) => {
    const letter = letterOf(tile);
    const { row, col } = cellOf(layout, square);
    return { row, col, letter, blank: tile !== letter };
  });
  return { tiles };
}
