/** The tile sets and layouts in `data/`. */
import { readdirSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { packagePath } from '../core/package-path';
import { quoted, splitLines } from '../core/text';
import { BLANK, type Distribution, type Tile } from '../core/tiles';
import { parseLayoutRows } from '../formats/layout-rows';
import { nameOfList, type ListFile } from '../lexicon/compiled-lists';

export const DEFAULT_TILE_SET = 'english';
export const DEFAULT_LAYOUT = 'standard';

interface TileSetFile {
  readonly blanks: number;
  readonly letters: readonly { tile: string; count: number; value: number }[];
}

function readFolder<T>(name: string, parse: (text: string, id: string) => T): ReadonlyMap<string, T> {
  const folder = packagePath('data', name);
  const files = readdirSync(folder).filter((file) => !file.startsWith('.'));
  return new Map(
    files.sort().map((file) => {
      const id = basename(file, extname(file));
      return [id, parse(readFileSync(join(folder, file), 'utf8'), id)];
    }),
  );
}

function parseTileSet(text: string, id: string): Distribution {
  const { blanks, letters } = JSON.parse(text) as TileSetFile;
  const copies = (tile: Tile, count: number): Tile[] => new Array<Tile>(count).fill(tile);
  return {
    id,
    letters: letters.map(({ tile }) => tile),
    values: letters.map(({ value }) => value),
    tiles: [...letters.flatMap(({ count }, letter) => copies(letter, count)), ...copies(BLANK, blanks)],
  };
}

export const TILE_SETS = readFolder('tile-sets', parseTileSet);
export const LAYOUTS = readFolder('layouts', (text) => parseLayoutRows(splitLines(text)));

export function requireTileSet(id: string): Distribution {
  const tileSet = TILE_SETS.get(id.toLowerCase());
  if (!tileSet) throw new Error(`there is no tile set ${quoted(id)}`);
  return tileSet;
}

export function listFileAt(path: string): ListFile {
  const { id, tileSet = DEFAULT_TILE_SET } = nameOfList(path);
  return { path, id, tileSet: requireTileSet(tileSet) };
}
