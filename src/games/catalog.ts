import { existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { memoized } from '../core/memo';
import { invalidField, Refusal } from '../core/refusal';
import { composed, quoted } from '../core/text';
import type { Distribution } from '../core/tiles';
import type { Library } from '../formats/record';
import { cacheFolderIn, DEFAULT_GRAPH_PATH, loadList, readCompiled } from '../lexicon/compiled-lists';
import { readGraphFile } from '../lexicon/graph-file';
import { builtInLeavesPath, leavesPathIn, readLeaveFile } from '../lexicon/leave-file';
import { WORDS_FOR_FULL_LEAVES } from '../lexicon/leave-table';
import type { Lexicon, LexiconRef } from '../lexicon/lexicon';
import { LAYOUTS, listFileAt, requireTileSet, TILE_SETS } from './equipment';

export interface ListFolder {
  readonly path: string;
  /** Where graphs go if the folder itself cannot be written. */
  readonly spareCache: string;
  readonly report: (message: string) => void;
}

function listsIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => /^[^.].*\.sd$/i.test(name));
  } catch (error) {
    throw new Error(`Cannot read the folder of word lists, ${folder}: ${(error as Error).message}.`, { cause: error });
  }
}

const builtInLeavesOf = memoized(({ id }: Distribution) => readLeaveFile(builtInLeavesPath(id)));

/** Gives a lexicon the leave values of its tile set, if any were trained and it is not a short list. */
function withBuiltInLeaves(lexicon: Lexicon): Lexicon {
  const tileSet = lexicon.wordCount < WORDS_FOR_FULL_LEAVES ? undefined : TILE_SETS.get(lexicon.tileSet);
  return { ...lexicon, leaves: tileSet && builtInLeavesOf(tileSet) };
}

/** Values that were trained for this very list come first. */
function withLeaves(lexicon: Lexicon, { path, report }: ListFolder): Lexicon {
  const ownPath = leavesPathIn(path, lexicon.id);
  const leaves = readLeaveFile(ownPath);
  if (leaves?.letters.join() === lexicon.letters.join()) return { ...lexicon, leaves };
  if (existsSync(ownPath)) report(`${basename(ownPath)} is left out: it is damaged, or for other tiles.`);
  return withBuiltInLeaves(lexicon);
}

/** The word lists, tile sets and layouts that this server has. Their ids may be given in either case. */
export class Catalog implements Library {
  private readonly builtIn: Lexicon;
  private readonly current = new Map<string, Lexicon>();
  private readonly earlier = new Map<string, Lexicon>();
  private readonly cacheFolders: string[] = [];

  constructor(folder?: ListFolder) {
    const builtIn = readGraphFile(DEFAULT_GRAPH_PATH);
    if (!builtIn) throw new Error('The default word list has not been compiled: run "npm run build".');
    this.builtIn = withBuiltInLeaves(builtIn);
    if (folder) this.addLists(folder);
    if (!this.current.has(builtIn.id)) this.current.set(builtIn.id, this.builtIn);
  }

  get defaultLexicon(): Lexicon {
    return this.current.get(this.builtIn.id) ?? this.builtIn;
  }

  get lexicons(): Lexicon[] {
    return [...this.current.values()].sort((a, b) => a.id.localeCompare(b.id, 'en'));
  }

  get tileSets(): Distribution[] {
    return [...TILE_SETS.values()];
  }

  /** Gives that revision if its graph is still at hand, and otherwise the current one. */
  findLexicon(id: string, revision?: string): Lexicon | undefined {
    const current = this.current.get(composed(id).toLowerCase());
    if (revision === undefined || revision === current?.revision) return current;
    return this.findEarlier({ id, revision }) ?? current;
  }

  findTileSet(id: string): Distribution | undefined {
    return TILE_SETS.get(id.toLowerCase());
  }

  findLayout(id: string): string[][] | undefined {
    return LAYOUTS.get(id.toLowerCase());
  }

  tileSetOf(lexicon: Lexicon): Distribution {
    return requireTileSet(lexicon.tileSet);
  }

  /** The lexicon that a request names in its `lexicon` field, if it names one. */
  requestedLexicon(id: string | undefined): Lexicon | undefined {
    if (id === undefined) return undefined;
    const lexicon = this.findLexicon(id);
    if (!lexicon) throw invalidField('lexicon', `must be one of ${this.lexicons.map((each) => each.id).join(', ')}`);
    return lexicon;
  }

  /** The lexicon that a game began with. */
  pinnedLexicon({ id, revision }: LexiconRef): Lexicon {
    const lexicon = this.findLexicon(id, revision);
    if (lexicon) return lexicon;
    const advice = 'Ask the operator to restore it, or export the game and import it with another.';
    throw new Refusal('lexicon-unavailable', `This game's word list, ${quoted(id)}, is no longer here. ${advice}`);
  }

  private findEarlier(ref: LexiconRef): Lexicon | undefined {
    if (ref.id === this.builtIn.id && ref.revision === this.builtIn.revision) return this.builtIn;
    const key = `${ref.revision} ${ref.id}`;
    const compiled = this.earlier.has(key) ? undefined : readCompiled(this.cacheFolders, ref);
    if (compiled) this.earlier.set(key, withBuiltInLeaves(compiled));
    return this.earlier.get(key);
  }

  /** One bad list does not stop the server: it is reported and left out. */
  private addLists(folder: ListFolder): void {
    const { path, spareCache, report } = folder;
    this.cacheFolders.push(cacheFolderIn(path), spareCache);
    for (const name of listsIn(path).sort()) {
      try {
        const file = listFileAt(join(path, name));
        if (this.current.has(file.id.toLowerCase())) throw new Error(`another list is named ${file.id}`);
        const loaded = loadList(file, this.cacheFolders);
        this.current.set(file.id.toLowerCase(), withLeaves(loaded.lexicon, folder));
        report(loaded.report);
      } catch (error) {
        report(`${name} is left out: ${(error as Error).message}.`);
      }
    }
  }
}
