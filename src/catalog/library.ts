import { toNfc } from '../util/text';
import { sameLetters, type Distribution, type TileSet } from '../core/tiles';
import { DEFAULT_LEXICON, type Lexicon } from '../lexicon/lexicon';
import { LexiconShelf, type LexiconStock } from '../lexicon/lexicon-shelf';
import type { NamedLayout } from './layout-file';

export const DEFAULT_TILE_SET = 'english';
export const DEFAULT_LAYOUT = 'standard';

/** Plain data, from which a worker makes the same library. Its maps go by `keyOf`. */
export interface Stock {
  /** Tells one library's stock from another's. */
  readonly id: string;
  readonly lexicons: LexiconStock;
  readonly tileSets: ReadonlyMap<string, Distribution>;
  readonly layouts: ReadonlyMap<string, NamedLayout>;
  /** The operator's layouts, each of which is the board of the word list of its name. */
  readonly ownLayouts: ReadonlyMap<string, NamedLayout>;
}

/** Ids are the same in either case, and other programs write `english_super`. */
export function keyOf(id: string): string {
  return toNfc(id).toLowerCase().replaceAll('_', '-');
}

function required<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new Error(`The default ${what} is missing: run "npm run build".`);
  return item;
}

/** The word lists, tile sets and layouts that a file or a request may name. */
export class Library {
  readonly defaultLexicon: Lexicon;
  private readonly shelf: LexiconShelf;

  constructor(readonly stock: Stock) {
    this.shelf = new LexiconShelf(stock.lexicons);
    this.defaultLexicon = required(this.findLexicon(DEFAULT_LEXICON), 'word list');
  }

  get lexicons(): Lexicon[] {
    return this.shelf.all;
  }

  /** The English one comes first. */
  get tileSets(): Distribution[] {
    const all = [...this.stock.tileSets.values()];
    return all.sort((a, b) => Number(b.id === DEFAULT_TILE_SET) - Number(a.id === DEFAULT_TILE_SET));
  }

  get layouts(): NamedLayout[] {
    return [...this.stock.layouts.values()];
  }

  findLexicon(id: string, revision?: string): Lexicon | undefined {
    return this.shelf.find(id, revision);
  }

  findTileSet(id: string): Distribution | undefined {
    return this.stock.tileSets.get(keyOf(id));
  }

  findLayout(id: string): NamedLayout | undefined {
    return this.stock.layouts.get(keyOf(id));
  }

  /** An earlier revision of a list may name a tile set that has gone. */
  tileSetOf(lexicon: Lexicon): Distribution {
    return this.findTileSet(lexicon.tileSet) ?? required(this.findTileSet(this.defaultLexicon.tileSet), 'tile set');
  }

  layoutOf(lexicon: Lexicon): NamedLayout {
    return this.stock.ownLayouts.get(keyOf(lexicon.id)) ?? required(this.findLayout(DEFAULT_LAYOUT), 'layout');
  }

  /** The default lexicon if it is for these tiles; or else a list that is; or else any with the same letters. */
  lexiconFor(tileSet: TileSet): Lexicon | undefined {
    if (this.defaultLexicon.tileSet === tileSet.id) return this.defaultLexicon;
    const candidates = [
      this.findLexicon(tileSet.id),
      this.defaultLexicon,
      ...this.stock.lexicons.added.values(),
    ].filter((lexicon) => lexicon && sameLetters(lexicon, tileSet));
    return candidates.find((lexicon) => lexicon?.tileSet === tileSet.id) ?? candidates.at(0);
  }
}
