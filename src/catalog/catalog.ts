import { ordinarySetId, sameLetters, superSetId, type Distribution, type TileSet } from '../core/tiles';
import { BUILT_IN_LEXICONS, builtInGraphPath, readCompiled } from '../lexicon/compiled-lists';
import { readGraphFile } from '../lexicon/graph-file';
import { withBuiltInLeaves } from '../lexicon/leave-file';
import { DEFAULT_LEXICON, type Lexicon, type LexiconRef } from '../lexicon/lexicon';
import { invalidField, Refusal } from '../util/refusal';
import { quoted, toNfc } from '../util/text';
import { keyOf, type DataFiles } from './data-files';
import type { NamedLayout } from './layout-file';

export const DEFAULT_TILE_SET = 'english';
export const DEFAULT_LAYOUT = 'standard';

/** Plain data, from which a worker thread builds the same catalog and shares its word graphs. */
export interface CatalogContents extends DataFiles {
  /** Tells a worker whether it has built this catalog before. */
  readonly id: string;
  /** The operator's word lists, by their ids in lower case. */
  readonly installedLexicons: ReadonlyMap<string, Lexicon>;
  /** The built-in word lists that have been read so far. */
  readonly builtInLexicons: Map<string, Lexicon>;
  /** Where the graphs of earlier revisions may still be. */
  readonly cacheFolders: readonly string[];
}

function required<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new Error(`The default ${what} is missing: run "npm run build".`);
  return item;
}

function revisionKey({ id, revision }: LexiconRef): string {
  return `${revision} ${id}`;
}

function notAmong(field: string, known: readonly { id: string }[]): Refusal {
  return invalidField(field, `must be one of ${known.map(({ id }) => id).join(', ')}`);
}

/** The word lists, tile sets and layouts that a file or a request may name. `loadCatalog` makes one. */
export class Catalog {
  private readonly earlierRevisions = new Map<string, Lexicon>();

  constructor(private current: CatalogContents) {
    required(this.findLexicon(DEFAULT_LEXICON), 'word list');
  }

  get contents(): CatalogContents {
    return this.current;
  }

  get defaultLexicon(): Lexicon {
    return required(this.findLexicon(DEFAULT_LEXICON), 'word list');
  }

  get lexicons(): Lexicon[] {
    const ids = new Set([...BUILT_IN_LEXICONS, ...this.contents.installedLexicons.keys()]);
    return [...ids].flatMap((id) => this.findLexicon(id) ?? []).sort((a, b) => a.id.localeCompare(b.id, 'en'));
  }

  /** The English one comes first. */
  get tileSets(): Distribution[] {
    const all = [...this.contents.tileSets.values()];
    return all.sort((a, b) => Number(b.id === DEFAULT_TILE_SET) - Number(a.id === DEFAULT_TILE_SET));
  }

  get layouts(): NamedLayout[] {
    return [...this.contents.layouts.values()];
  }

  /** Takes a new reading of the operator's folder. A list that has changed or gone stays, for the games that began with it. */
  update(contents: CatalogContents): void {
    const installedLexicons = new Map(contents.installedLexicons);
    for (const [key, old] of this.contents.installedLexicons) {
      const fresh = installedLexicons.get(key);
      // What has been built from a graph is kept with it.
      const { graph, wordMapMemory } = old;
      const isSame = fresh?.revision === old.revision && fresh.tileSet === old.tileSet;
      if (isSame) installedLexicons.set(key, { ...fresh, graph, wordMapMemory });
      else this.earlierRevisions.set(revisionKey(old), old);
    }
    this.current = { ...contents, installedLexicons, builtInLexicons: this.contents.builtInLexicons };
  }

  /** Gives that revision if its graph is still on disk, and otherwise the current one. */
  findLexicon(id: string, revision?: string): Lexicon | undefined {
    const key = toNfc(id).toLowerCase();
    const current = this.contents.installedLexicons.get(key) ?? this.findBuiltInLexicon(key);
    if (revision === undefined || revision === current?.revision) return current;
    return this.findEarlierRevision({ id, revision }) ?? current;
  }

  findTileSet(id: string): Distribution | undefined {
    return this.contents.tileSets.get(keyOf(id));
  }

  findLayout(id: string): NamedLayout | undefined {
    return this.contents.layouts.get(keyOf(id));
  }

  /** The lexicon that a request names in its `lexicon` field, if it names one. */
  requestedLexicon(id: string | undefined): Lexicon | undefined {
    const lexicon = id === undefined ? undefined : this.findLexicon(id);
    if (id !== undefined && !lexicon) throw notAmong('lexicon', this.lexicons);
    return lexicon;
  }

  requestedTileSet(id: string | undefined): Distribution | undefined {
    const tileSet = id === undefined ? undefined : this.findTileSet(id);
    if (id !== undefined && !tileSet) throw notAmong('tileSet', this.tileSets);
    return tileSet;
  }

  /** The lexicon that a game began with. It may have other letters than the game's tiles. */
  pinnedLexicon({ id, revision }: LexiconRef): Lexicon {
    const lexicon = this.findLexicon(id, revision);
    if (lexicon) return lexicon;
    const advice = 'Ask the operator to restore it, or export the game and import it with another.';
    throw new Refusal('lexicon-unavailable', `This game's word list, ${quoted(id)}, is no longer here. ${advice}`);
  }

  /** An earlier revision of a list may name a tile set that has gone. */
  tileSetOf(lexicon: Lexicon): Distribution {
    return this.findTileSet(lexicon.tileSet) ?? required(this.findTileSet(this.defaultLexicon.tileSet), 'tile set');
  }

  /** The larger set that takes this one's place on the `super` board, or else the set itself. */
  superSetOf(tileSet: Distribution): Distribution {
    return this.findTileSet(superSetId(tileSet.id)) ?? tileSet;
  }

  /** An operator's layout is the board of the word list that has its name. */
  layoutOf(lexicon: Lexicon): NamedLayout {
    const installed = this.contents.installedLayouts.get(keyOf(lexicon.id));
    return installed ?? required(this.findLayout(DEFAULT_LAYOUT), 'layout');
  }

  /** The default lexicon if it is for these tiles; or else a list that is, or is for their language; or else any with the same letters. */
  lexiconFor(tileSet: TileSet): Lexicon | undefined {
    if (this.defaultLexicon.tileSet === tileSet.id) return this.defaultLexicon;
    const language = ordinarySetId(tileSet.id);
    const candidates = [
      this.findLexicon(tileSet.id),
      this.findLexicon(language),
      this.defaultLexicon,
      ...this.contents.installedLexicons.values(),
    ].filter((lexicon) => lexicon && sameLetters(lexicon, tileSet));
    const listFor = (id: string): Lexicon | undefined => candidates.find((lexicon) => lexicon?.tileSet === id);
    return listFor(tileSet.id) ?? listFor(language) ?? candidates.at(0);
  }

  /** Reads the list on first use, so a language that nobody plays costs nothing. */
  private findBuiltInLexicon(id: string): Lexicon | undefined {
    const { builtInLexicons } = this.contents;
    const isUnread = BUILT_IN_LEXICONS.some((each) => each === id) && !builtInLexicons.has(id);
    const lexicon = isUnread ? readGraphFile(builtInGraphPath(id)) : undefined;
    if (lexicon) builtInLexicons.set(id, withBuiltInLeaves(lexicon));
    return builtInLexicons.get(id);
  }

  private findEarlierRevision(ref: LexiconRef): Lexicon | undefined {
    const builtIn = this.findBuiltInLexicon(ref.id);
    if (builtIn?.revision === ref.revision) return builtIn;
    const key = revisionKey(ref);
    const compiled = this.earlierRevisions.has(key) ? undefined : readCompiled(this.contents.cacheFolders, ref);
    if (compiled) this.earlierRevisions.set(key, withBuiltInLeaves(compiled));
    return this.earlierRevisions.get(key);
  }
}
