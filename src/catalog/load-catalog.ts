import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../util/package-path';
import { decodeText } from '../util/decode-text';
import { causeOf } from '../util/system-error';
import { toNfc, quoted } from '../util/text';
import type { Distribution } from '../core/tiles';
import { parseLayoutFile } from './layout-file';
import { DEFAULT_TILE_SET, keyOf, type Stock } from './library';
import { parseTileSet } from './tile-set-file';
import { nameOfList, type ListFile } from '../lexicon/compiled-lists';

/** An operator's folder, and where to say what became of its files. */
export interface Folder {
  readonly path: string;
  readonly report: (message: string, level?: 'info' | 'warn') => void;
}

/** Gives `use` each file whose name fits. One bad file does not stop the rest: it is reported and left out. */
export function forEachFile(
  { path, report }: Folder,
  pattern: RegExp,
  use: (path: string, name: string) => void,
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
      report(`${name} is left out: ${causeOf(error)}.`, 'warn');
    }
  }
}

/** Things of one kind, each read from a file that is named for it. */
class Shelf<Item> {
  readonly items = new Map<string, Item>();

  constructor(private readonly parse: (id: string, text: string) => Item) {}

  find(id: string): Item | undefined {
    return this.items.get(keyOf(id));
  }

  /** A name is never taken over, since saved games go by it. */
  fill(folder: Folder, ending: RegExp): this {
    forEachFile(folder, ending, (path, name) => {
      const id = toNfc(name.replace(ending, ''));
      if (!/^[\p{L}\p{N}_-]+$/u.test(id)) throw new Error('its name may hold only letters, digits, "-" and "_"');
      if (this.find(id)) throw new Error(`the name ${id} is taken`);
      this.items.set(keyOf(id), this.parse(id, decodeText(readFileSync(path))));
    });
    return this;
  }
}

function packageFolder(name: string): Folder {
  const report = (message: string): never => {
    throw new Error(message);
  };
  return { path: packagePath('data', name), report };
}

/** The tile sets and layouts in `data/`, and those in an operator's folder. */
export class Equipment {
  private readonly tileSets = new Shelf(parseTileSet).fill(packageFolder('tile-sets'), /\.json$/);
  private readonly layouts = new Shelf(parseLayoutFile).fill(packageFolder('layouts'), /\.txt$/);
  private readonly builtInLayouts = new Set(this.layouts.items.keys());

  constructor(folder?: Folder) {
    if (!folder) return;
    this.tileSets.fill(folder, /\.tiles\.json$/i);
    this.layouts.fill(folder, /\.layout\.txt$/i);
  }

  get stock(): Pick<Stock, 'tileSets' | 'layouts' | 'ownLayouts'> {
    const ownLayouts = new Map([...this.layouts.items].filter(([key]) => !this.builtInLayouts.has(key)));
    return { tileSets: this.tileSets.items, layouts: this.layouts.items, ownLayouts };
  }

  requireTileSet(id: string): Distribution {
    const tileSet = this.tileSets.find(id);
    if (!tileSet) throw new Error(`there is no tile set ${quoted(id)}`);
    return tileSet;
  }

  /** A list has the tile set that its file names, or else the one of its own name, or else the English one. */
  listFileAt(path: string): ListFile {
    const { id, tileSet } = nameOfList(path);
    return { path, id, tileSet: this.requireTileSet(tileSet ?? this.tileSets.find(id)?.id ?? DEFAULT_TILE_SET) };
  }
}
