import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import { invalidField, Refusal } from '../core/refusal';
import { composed, quoted } from '../core/text';
import { sameLetters, type Distribution, type TileSet } from '../core/tiles';
import type { NamedLayout } from '../formats/layout-rows';
import { DEFAULT_TILE_SET, type Library } from '../formats/record';
import { BUILT_IN_LEXICONS, builtInGraphPath, cacheFolderIn, loadList, readCompiled } from '../lexicon/compiled-lists';
import { readGraphFile } from '../lexicon/graph-file';
import { leavesPathIn, readLeaveFile, withBuiltInLeaves } from '../lexicon/leave-file';
import { DEFAULT_LEXICON, type Lexicon, type LexiconRef } from '../lexicon/lexicon';
import { respell } from '../lexicon/respell';
import { Equipment, forEachFile, type Folder } from './equipment';

export interface ListFolder extends Folder {
  /** Where graphs go if the folder itself cannot be written. */
  readonly spareCache: string;
}

/** More than the built-in lists and tile sets can make. */
const RESPELLED_KEPT = 16;

/** Values that were trained for this very list come first. */
function withLeaves(lexicon: Lexicon, { path, report }: Folder): Lexicon {
  const ownPath = leavesPathIn(path, lexicon.id);
  const leaves = readLeaveFile(ownPath);
  if (leaves && sameLetters(leaves, lexicon)) return { ...lexicon, leaves };
  if (existsSync(ownPath)) report(`${basename(ownPath)} is left out: it is damaged, or for other tiles.`);
  return withBuiltInLeaves(lexicon);
}

function notAmong(field: string, known: readonly { id: string }[]): Refusal {
  return invalidField(field, `must be one of ${known.map(({ id }) => id).join(', ')}`);
}

/** The word lists, tile sets and layouts that this server has. Their ids may be given in either case. */
export class Catalog implements Library {
  readonly defaultLexicon: Lexicon;
  private readonly equipment: Equipment;
  private readonly builtIn = new Map<string, Lexicon>();
  private readonly added = new Map<string, Lexicon>();
  private readonly earlier = new Map<string, Lexicon>();
  private readonly respelled = new LRUCache<string, Lexicon>({ max: RESPELLED_KEPT });
  private readonly cacheFolders: string[] = [];

  constructor(folder?: ListFolder) {
    this.equipment = new Equipment(folder);
    if (folder) this.addLists(folder);
    const lexicon = this.findLexicon(DEFAULT_LEXICON);
    if (!lexicon) throw new Error('The default word list has not been compiled: run "npm run build".');
    this.defaultLexicon = lexicon;
  }

  get lexicons(): Lexicon[] {
    const ids = new Set([...BUILT_IN_LEXICONS, ...this.added.keys()]);
    return [...ids].flatMap((id) => this.findLexicon(id) ?? []).sort((a, b) => a.id.localeCompare(b.id, 'en'));
  }

  /** The English one comes first. */
  get tileSets(): Distribution[] {
    return this.equipment.tileSets.all.sort(
      (a, b) => Number(b.id === DEFAULT_TILE_SET) - Number(a.id === DEFAULT_TILE_SET),
    );
  }

  get layouts(): NamedLayout[] {
    return this.equipment.layouts.all;
  }

  /** Gives that revision if its graph is still at hand, and otherwise the current one. */
  findLexicon(id: string, revision?: string): Lexicon | undefined {
    const key = composed(id).toLowerCase();
    const current = this.added.get(key) ?? this.findBuiltIn(key);
    if (revision === undefined || revision === current?.revision) return current;
    return this.findEarlier({ id, revision }) ?? current;
  }

  findTileSet(id: string): Distribution | undefined {
    return this.equipment.tileSets.find(id);
  }

  findLayout(id: string): NamedLayout | undefined {
    return this.equipment.layouts.find(id);
  }

  /** An earlier revision of a list may name a tile set that has gone. */
  tileSetOf(lexicon: Lexicon): Distribution {
    return this.findTileSet(lexicon.tileSet) ?? this.equipment.requireTileSet(this.defaultLexicon.tileSet);
  }

  layoutOf(lexicon: Lexicon): NamedLayout {
    return this.equipment.layoutOfList(lexicon.id);
  }

  /** The default lexicon if it is for these tiles; or else a list that is; or else any with the same letters. */
  lexiconFor(tileSet: TileSet): Lexicon | undefined {
    if (this.defaultLexicon.tileSet === tileSet.id) return this.defaultLexicon;
    const added = [...this.added.values()];
    const candidates = [this.findLexicon(tileSet.id), this.defaultLexicon, ...added].filter(
      (lexicon) => lexicon && sameLetters(lexicon, tileSet),
    );
    return candidates.find((lexicon) => lexicon?.tileSet === tileSet.id) ?? candidates.at(0);
  }

  spelledWith(lexicon: Lexicon, tileSet: TileSet): Lexicon {
    if (sameLetters(lexicon, tileSet)) return lexicon;
    const key = JSON.stringify([lexicon.id, lexicon.revision, tileSet.letters]);
    const respelled = this.respelled.get(key) ?? respell(lexicon, tileSet);
    this.respelled.set(key, respelled);
    return respelled;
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

  /** The lexicon that a game began with, in that game's tiles. */
  pinnedLexicon({ id, revision }: LexiconRef, tileSet: TileSet): Lexicon {
    const lexicon = this.findLexicon(id, revision);
    if (lexicon) return this.spelledWith(lexicon, tileSet);
    const advice = 'Ask the operator to restore it, or export the game and import it with another.';
    throw new Refusal('lexicon-unavailable', `This game's word list, ${quoted(id)}, is no longer here. ${advice}`);
  }

  /** It is read when it is first asked for, so a language that nobody plays costs nothing. */
  private findBuiltIn(id: string): Lexicon | undefined {
    const isUnread = BUILT_IN_LEXICONS.some((each) => each === id) && !this.builtIn.has(id);
    const lexicon = isUnread ? readGraphFile(builtInGraphPath(id)) : undefined;
    if (lexicon) this.builtIn.set(id, withBuiltInLeaves(lexicon));
    return this.builtIn.get(id);
  }

  private findEarlier(ref: LexiconRef): Lexicon | undefined {
    const builtIn = this.findBuiltIn(ref.id);
    if (builtIn?.revision === ref.revision) return builtIn;
    const key = `${ref.revision} ${ref.id}`;
    const compiled = this.earlier.has(key) ? undefined : readCompiled(this.cacheFolders, ref);
    if (compiled) this.earlier.set(key, withBuiltInLeaves(compiled));
    return this.earlier.get(key);
  }

  private addLists(folder: ListFolder): void {
    this.cacheFolders.push(cacheFolderIn(folder.path), folder.spareCache);
    forEachFile(folder, /\.sd$/i, (path) => {
      const file = this.equipment.listFileAt(path);
      if (this.added.has(file.id.toLowerCase())) throw new Error(`another list is named ${file.id}`);
      const loaded = loadList(file, this.cacheFolders);
      this.added.set(file.id.toLowerCase(), withLeaves(loaded.lexicon, folder));
      folder.report(loaded.report);
    });
  }
}
