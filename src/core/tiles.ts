/**
 * A letter is its index in the tile set, from 0 to 31, so a set of letters fits one 32-bit mask.
 * A tile is a letter, `BLANK` in a rack or the bag, or a letter with `BLANK_FLAG` on the board.
 * Only formats and presenters turn tiles into text.
 */
export type Tile = number;

export const MAX_LETTERS = 32;
export const BLANK: Tile = MAX_LETTERS;
const BLANK_FLAG = 64;
/** The mask of every letter. */
export const ANY_LETTER = -1;

/** How a language's text becomes tiles. */
export interface Spelling {
  readonly letters: readonly string[];
  /** The characters that are no tiles, under the letters that they are played as: `{ "E": "ÉÈ", "OE": "Œ" }`. */
  readonly folds?: Readonly<Record<string, string>>;
}

/** What a game needs to know of its tiles. `values` is indexed by letter. */
export interface TileSet extends Spelling {
  readonly id: string;
  readonly values: readonly number[];
}

/** A tile set with the tiles that a full bag holds. */
export interface Distribution extends TileSet {
  readonly tiles: readonly Tile[];
}

export function sameLetters(a: Spelling, b: Spelling): boolean {
  return a.letters.length === b.letters.length && a.letters.every((symbol, letter) => symbol === b.letters[letter]);
}

export function blankAs(letter: Tile): Tile {
  return letter | BLANK_FLAG;
}

export function isPlayedBlank(tile: Tile): boolean {
  return tile >= BLANK_FLAG;
}

/** The letter that a tile on the board reads as. */
export function letterOf(tile: Tile): Tile {
  return tile & (MAX_LETTERS - 1);
}

/** What a tile on the board was in its rack. */
export function rackTileOf(tile: Tile): Tile {
  return isPlayedBlank(tile) ? BLANK : tile;
}

export function tileValue(tileSet: TileSet, tile: Tile): number {
  return tile >= BLANK ? 0 : tileSet.values[tile];
}

export function totalValue(tileSet: TileSet, tiles: readonly Tile[]): number {
  return tiles.reduce((sum, tile) => sum + tileValue(tileSet, tile), 0);
}

const NO_TILES: readonly number[] = Array.from({ length: BLANK + 1 }, () => 0);

/** How many of each rack tile there are, indexed by letter, with the blanks at `BLANK`. */
export function countTiles(tiles: readonly Tile[]): number[] {
  const counts = NO_TILES.slice();
  for (const tile of tiles) counts[tile] += 1;
  return counts;
}

export function tilesFromCounts(counts: readonly number[]): Tile[] {
  const tiles: Tile[] = [];
  counts.forEach((count, tile) => {
    for (let copy = 0; copy < count; copy++) tiles.push(tile);
  });
  return tiles;
}

/** For a rack, this is several times quicker than `splice`. */
function removeAt(tiles: Tile[], index: number): void {
  for (let at = index + 1; at < tiles.length; at++) tiles[at - 1] = tiles[at];
  tiles.pop();
}

/** Takes `wanted` out of `tiles`. Those left keep their order. */
export function subtractTiles(tiles: readonly Tile[], wanted: readonly Tile[]): { left: Tile[]; missing: Tile[] } {
  const left = [...tiles];
  const missing: Tile[] = [];
  for (const tile of wanted) {
    const index = left.indexOf(tile);
    if (index < 0) missing.push(tile);
    else removeAt(left, index);
  }
  return { left, missing };
}

/** All of `tiles`, and then those of `more` that they lack. */
export function unionOfTiles(tiles: readonly Tile[], more: readonly Tile[]): Tile[] {
  return [...tiles, ...subtractTiles(more, tiles).left];
}

/** Those of `tiles` that are among `others` too. */
export function commonTiles(tiles: readonly Tile[], others: readonly Tile[]): Tile[] {
  return subtractTiles(tiles, subtractTiles(tiles, others).left).left;
}

export function sameTiles(a: readonly Tile[], b: readonly Tile[]): boolean {
  return sameOrder(countTiles(a), countTiles(b));
}

export function sameOrder(a: readonly Tile[], b: readonly Tile[]): boolean {
  return a.length === b.length && a.every((tile, index) => tile === b[index]);
}

const SUPER_ENDING = '-super';

/** A language's larger set, for the `super` board, is named after its ordinary one. */
export function superSetId(id: string): string {
  return id + SUPER_ENDING;
}

/** The id itself, unless it is that of a set for the `super` board. */
export function ordinarySetId(id: string): string {
  return id.endsWith(SUPER_ENDING) ? id.slice(0, -SUPER_ENDING.length) : id;
}
