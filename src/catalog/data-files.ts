/** Reads the tile sets and layouts in `data/`, and those in an operator's folder. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ordinarySetId, type Distribution } from '../core/tiles';
import { decodeText } from '../util/decode-text';
import { packagePath } from '../util/package-path';
import { causeOf } from '../util/system-error';
import { toNfc } from '../util/text';
import { parseLayoutFile, type NamedLayout } from './layout-file';
import { parseTileSet } from './tile-set-file';

/** An operator's folder, and where to say what became of its files. */
export interface OperatorFolder {
  readonly path: string;
  readonly report: (message: string, level?: 'info' | 'warn') => void;
}

/** Each map goes by `keyOf`. */
export interface DataFiles {
  readonly tileSets: ReadonlyMap<string, Distribution>;
  readonly layouts: ReadonlyMap<string, NamedLayout>;
  /** Those of `layouts` that are the operator's. */
  readonly installedLayouts: ReadonlyMap<string, NamedLayout>;
}

type Parser<Item> = (id: string, text: string) => Item;

/** Ids are the same in either case, and other programs write `english_super`. */
export function keyOf(id: string): string {
  return toNfc(id).toLowerCase().replaceAll('_', '-');
}

/**
 * Gives `use` each file whose name fits. One bad file does not stop the rest: it is reported and left out.
 * `keepEarlier` may then put what was read from it before in its place, and says whether it did.
 */
export function forEachFile(
  { path, report }: OperatorFolder,
  pattern: RegExp,
  use: (path: string, name: string) => void,
  keepEarlier: (name: string) => boolean,
): void {
  let names: string[];
  try {
    names = readdirSync(path).filter((name) => !name.startsWith('.') && pattern.test(name));
  } catch (error) {
    throw new Error(`Cannot read the folder of word lists, ${path}: ${causeOf(error)}.`, { cause: error });
  }
  for (const name of names.sort()) {
    try {
      use(join(path, name), name);
    } catch (error) {
      const outcome = keepEarlier(name) ? ' Its last good version stays in use.' : '';
      report(`${name} is left out: ${causeOf(error)}.${outcome}`, 'warn');
    }
  }
}

function readBuiltIn<Item>(folder: string, ending: string, parse: Parser<Item>): Map<string, Item> {
  const names = readdirSync(packagePath('data', folder)).filter((name) => /^[^.]/.test(name) && name.endsWith(ending));
  // A language's ordinary set must come before its larger one, since a guess takes the first that fits.
  const ids = names.map((name) => name.slice(0, -ending.length)).sort();
  return new Map(
    ids.map((id) => [keyOf(id), parse(id, readFileSync(packagePath('data', folder, id + ending), 'utf8'))]),
  );
}

/** A file never takes over the name of another, since saved games go by it. */
function readInstalled<Item>(
  folder: OperatorFolder | undefined,
  ending: RegExp,
  parse: Parser<Item>,
  reserved: readonly string[],
  earlier: ReadonlyMap<string, Item> | undefined,
): Map<string, Item> {
  const items = new Map<string, Item>();
  if (!folder) return items;
  const read = (path: string, name: string): void => {
    const id = toNfc(name.replace(ending, ''));
    if (!/^[\p{L}\p{N}_-]+$/u.test(id)) throw new Error('its name may hold only letters, digits, "-" and "_"');
    if (reserved.includes(keyOf(id)) || items.has(keyOf(id))) throw new Error(`the name ${id} is taken`);
    items.set(keyOf(id), parse(id, decodeText(readFileSync(path))));
  };
  forEachFile(folder, ending, read, (name) => {
    const key = keyOf(name.replace(ending, ''));
    const item = reserved.includes(key) || items.has(key) ? undefined : earlier?.get(key);
    if (item) items.set(key, item);
    return item !== undefined;
  });
  return items;
}

/** An operator may have had a larger set for any language but English before one was built in, and exports name it. */
function isReserved(tileSetId: string): boolean {
  return ordinarySetId(tileSetId) === tileSetId || tileSetId === 'english-super';
}

export function readDataFiles(folder?: OperatorFolder, earlier?: DataFiles): DataFiles {
  const tileSets = readBuiltIn('tile-sets', '.json', parseTileSet);
  const layouts = readBuiltIn('layouts', '.txt', parseLayoutFile);
  const installedTileSets = readInstalled(
    folder,
    /\.tiles\.json$/i,
    parseTileSet,
    [...tileSets.keys()].filter(isReserved),
    earlier?.tileSets,
  );
  const installedLayouts = readInstalled(
    folder,
    /\.layout\.txt$/i,
    parseLayoutFile,
    [...layouts.keys()],
    earlier?.installedLayouts,
  );
  return {
    tileSets: new Map([...tileSets, ...installedTileSets]),
    layouts: new Map([...layouts, ...installedLayouts]),
    installedLayouts,
  };
}
