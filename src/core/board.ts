import type { Layout } from './layout';
import { rackTileOf, type Tile } from './tiles';

export type Direction = 'across' | 'down';

/** One tile or `EMPTY` for each square of a layout. */
export type Board = readonly Tile[];

export interface Placement {
  readonly square: number;
  readonly tile: Tile;
}

/** Tiles in an unbroken line, from `square` on. */
export interface Run {
  readonly square: number;
  readonly direction: Direction;
  readonly tiles: readonly Tile[];
}

export const EMPTY = -1;

const DIRECTIONS: readonly Direction[] = ['across', 'down'];

export function emptyBoard({ rows, cols }: Layout): Tile[] {
  return new Array<Tile>(rows * cols).fill(EMPTY);
}

export function isBoardEmpty(board: Board): boolean {
  return board.every((tile) => tile === EMPTY);
}

export function withTiles(board: Board, placements: readonly Placement[]): Board {
  const next = board.slice();
  for (const { square, tile } of placements) next[square] = tile;
  return next;
}

export function withoutTiles(board: Board, placements: readonly Placement[]): Board {
  return withTiles(
    board,
    placements.map(({ square }) => ({ square, tile: EMPTY })),
  );
}

/** What these placements take from a rack. */
export function rackTilesOf(placements: readonly Placement[]): Tile[] {
  return placements.map(({ tile }) => rackTileOf(tile));
}

/** What the tiles on the board were in their racks. */
export function rackTilesOn(board: Board): Tile[] {
  return board.filter((tile) => tile !== EMPTY).map(rackTileOf);
}

export function crossing(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across';
}

/** How far apart neighbouring squares are in that direction. */
export function strideOf({ cols }: Layout, direction: Direction): number {
  return direction === 'across' ? 1 : cols;
}

/** The squares at the two ends of the run that holds `square`, which counts as filled. */
export function runEnds(layout: Layout, board: Board, square: number, direction: Direction): [number, number] {
  const stride = strideOf(layout, direction);
  const col = square % layout.cols;
  const lineStart = direction === 'across' ? square - col : col;
  const lineEnd = direction === 'across' ? lineStart + layout.cols - 1 : board.length - layout.cols + col;
  let first = square;
  let last = square;
  while (first > lineStart && board[first - stride] !== EMPTY) first -= stride;
  while (last < lineEnd && board[last + stride] !== EMPTY) last += stride;
  return [first, last];
}

/** The run that holds the tile on `square`. */
export function runThrough(layout: Layout, board: Board, square: number, direction: Direction): Run {
  const [first, last] = runEnds(layout, board, square, direction);
  const stride = strideOf(layout, direction);
  const tiles: Tile[] = [];
  for (let at = first; at <= last; at += stride) tiles.push(board[at]);
  return { square: first, direction, tiles };
}

export function touchesTile(layout: Layout, board: Board, square: number, direction: Direction): boolean {
  const [first, last] = runEnds(layout, board, square, direction);
  return first !== last;
}

/** Every run of two tiles or more. */
export function wordsOnBoard(layout: Layout, board: Board): Run[] {
  const words: Run[] = [];
  board.forEach((tile, square) => {
    if (tile === EMPTY) return;
    for (const direction of DIRECTIONS) {
      const [first, last] = runEnds(layout, board, square, direction);
      if (first === square && last !== square) words.push(runThrough(layout, board, square, direction));
    }
  });
  return words;
}

/** The tiles, as sets of squares that are joined to each other and to no others. */
export function tileGroups(layout: Layout, board: Board): Set<number>[] {
  const groups: Set<number>[] = [];
  board.forEach((tile, seed) => {
    if (tile === EMPTY || groups.some((group) => group.has(seed))) return;
    const group = new Set([seed]);
    for (const square of group) {
      for (const direction of DIRECTIONS) {
        const [first, last] = runEnds(layout, board, square, direction);
        for (let at = first; at <= last; at += strideOf(layout, direction)) group.add(at);
      }
    }
    groups.push(group);
  });
  return groups;
}
