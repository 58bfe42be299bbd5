/** The tiles that a player is arranging, on the rack and on the board. It knows no rule: the server judges the play. */
import type { Direction, Game, PlacedTile, Square } from '../../client/api';
import { isSameSquare } from '../../client/squares';
import { BLANK_TILE } from '../../client/tiles';

export interface DraftTile {
  readonly id: number;
  readonly tile: string;
  /** On the board, and how many went down before it. A blank has no letter until one is chosen. */
  readonly laid?: Square & { readonly order: number; readonly letter?: string };
}

export type LaidTile = Required<DraftTile>;

export interface Draft {
  /** In the rack's order. One that is on the board keeps its place. */
  readonly tiles: readonly DraftTile[];
  /** The tile that the next square chosen will get. */
  readonly held?: number;
  /** The square that the keyboard is on. With a direction, it is an arrow, and the next tile goes there. */
  readonly spot?: Square;
  readonly direction?: Direction;
}

export const EMPTY_DRAFT: Draft = { tiles: [] };

export function isFree({ board }: Pick<Game, 'board'>, { row, col }: Square): boolean {
  return board.at(row)?.at(col) === null;
}

/** In the order in which they went down. */
export function laidTiles({ tiles }: Draft): LaidTile[] {
  return tiles.filter((tile): tile is LaidTile => tile.laid !== undefined).sort((a, b) => a.laid.order - b.laid.order);
}

export function laidAt(draft: Draft, square: Square): LaidTile | undefined {
  return laidTiles(draft).find(({ laid }) => isSameSquare(laid, square));
}

export function onRack({ tiles }: Draft, symbol: string): DraftTile | undefined {
  return tiles.find(({ tile, laid }) => tile === symbol && !laid);
}

/** The play to send, without any blank whose letter is still to be chosen. */
export function playOf(draft: Draft): PlacedTile[] {
  return laidTiles(draft).flatMap(({ tile, laid: { row, col, letter } }) =>
    letter === undefined ? [] : { row, col, letter, blank: tile === BLANK_TILE },
  );
}

/** Brings a draft up to date with the game. All stays as it was, but that a tile whose square is taken goes back. */
export function reconcileDraft(draft: Draft, game: Pick<Game, 'board'>, rack: readonly string[]): Draft {
  const isCovered = ({ laid }: DraftTile): boolean => laid !== undefined && !isFree(game, laid);
  const drawn = [...rack];
  // Of two like tiles, the one that has left the rack is the one that was played.
  const claimants = draft.tiles.toSorted((a, b) => Number(isCovered(a)) - Number(isCovered(b)));
  const staying = claimants.filter(({ tile }) => drawn.includes(tile) && drawn.splice(drawn.indexOf(tile), 1));
  if (staying.length === draft.tiles.length && drawn.length === 0 && !staying.some(isCovered)) return draft;
  const firstId = Math.max(0, ...draft.tiles.map(({ id }) => id + 1));
  const tiles = [
    ...draft.tiles.filter((each) => staying.includes(each)).map((each) => (isCovered(each) ? lifted(each) : each)),
    ...drawn.map((tile, index) => ({ id: firstId + index, tile })),
  ];
  // The arrow was for a play that has now been made, or spoiled.
  return { tiles, spot: draft.spot, held: tiles.find(({ id }) => id === draft.held)?.id };
}

function lifted({ id, tile }: DraftTile): DraftTile {
  return { id, tile };
}

function withTile(draft: Draft, id: number, change: (tile: DraftTile) => DraftTile): Draft {
  return { ...draft, held: undefined, tiles: draft.tiles.map((tile) => (tile.id === id ? change(tile) : tile)) };
}

export function recall(draft: Draft, id: number): Draft {
  return withTile(draft, id, lifted);
}

export function recallAll({ tiles, spot }: Draft): Draft {
  return { tiles: tiles.map(lifted), spot };
}

/** A tile of the draft that is on that square changes places with this one. */
export function lay(draft: Draft, id: number, { row, col }: Square, chosen?: string): Draft {
  const from = draft.tiles.find((tile) => tile.id === id)?.laid;
  const order = (laidTiles(draft).at(-1)?.laid.order ?? 0) + 1;
  const other = laidAt(draft, { row, col });
  const displaced = other && from && { ...other, laid: { ...other.laid, row: from.row, col: from.col } };
  const cleared = other ? withTile(draft, other.id, (tile) => displaced ?? lifted(tile)) : draft;
  return withTile(cleared, id, ({ tile }) => {
    return { id, tile, laid: { row, col, order, letter: tile === BLANK_TILE ? (chosen ?? from?.letter) : tile } };
  });
}

/** Lays a whole play, such as a hint, in place of what was down. */
export function layPlay(draft: Draft, tiles: readonly PlacedTile[]): Draft {
  return tiles.reduce((laid, placed) => {
    const tile = onRack(laid, placed.blank ? BLANK_TILE : placed.letter);
    return tile ? lay(laid, tile.id, placed, placed.letter) : laid;
  }, recallAll(draft));
}

export function moveOnRack(draft: Draft, id: number, slot: number): Draft {
  const others = draft.tiles.filter((tile) => tile.id !== id);
  const moved = draft.tiles.filter((tile) => tile.id === id);
  return { ...draft, tiles: others.toSpliced(Math.max(slot, 0), 0, ...moved) };
}

export function shuffleRack(draft: Draft, random: () => number = Math.random): Draft {
  const keyed = draft.tiles.map((tile) => ({ tile, key: random() }));
  return { ...draft, tiles: keyed.sort((a, b) => a.key - b.key).map(({ tile }) => tile) };
}
