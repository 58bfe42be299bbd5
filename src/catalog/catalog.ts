import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { invalidField, Refusal } from '../util/refusal';
import { quoted } from '../util/text';
import { sameLetters, type Distribution } from '../core/tiles';
import { Library } from './library';
import { cacheFolderIn, loadList } from '../lexicon/compiled-lists';
import { leavesPathIn, readLeaveFile, withBuiltInLeaves } from '../lexicon/leave-file';
import type { Lexicon, LexiconRef } from '../lexicon/lexicon';
import type { LexiconStock } from '../lexicon/lexicon-shelf';
import { Equipment, forEachFile, type Folder } from './load-catalog';

export interface ListFolder extends Folder {
  /** Where graphs go if the folder itself cannot be written. */
  readonly spareCache: string;
}

/** Values that were trained for this very list come first. */
function withLeaves(lexicon: Lexicon, { path, report }: Folder): Lexicon {
  const ownPath = leavesPathIn(path, lexicon.id);
  const leaves = readLeaveFile(ownPath);
  if (leaves && sameLetters(leaves, lexicon)) return { ...lexicon, leaves };
  if (existsSync(ownPath)) report(`${basename(ownPath)} is left out: it is damaged, or for other tiles.`, 'warn');
  return withBuiltInLeaves(lexicon);
}

function loadLists(equipment: Equipment, folder: ListFolder | undefined): LexiconStock {
  const added = new Map<string, Lexicon>();
  if (!folder) return { added, builtIn: new Map(), cacheFolders: [] };
  const cacheFolders = [cacheFolderIn(folder.path), folder.spareCache];
  forEachFile(folder, /\.sd$/i, (path) => {
    const file = equipment.listFileAt(path);
    if (added.has(file.id.toLowerCase())) throw new Error(`another list is named ${file.id}`);
    const loaded = loadList(file, cacheFolders);
    added.set(file.id.toLowerCase(), withLeaves(loaded.lexicon, folder));
    folder.report(loaded.report);
  });
  return { added, builtIn: new Map(), cacheFolders };
}

function notAmong(field: string, known: readonly { id: string }[]): Refusal {
  return invalidField(field, `must be one of ${known.map(({ id }) => id).join(', ')}`);
}

/** This server's library: what is built in, and what the operator's folder adds. */
export class Catalog extends Library {
  constructor(folder?: ListFolder) {
    const equipment = new Equipment(folder);
    super({ id: randomUUID(), lexicons: loadLists(equipment, folder), ...equipment.stock });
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
}
