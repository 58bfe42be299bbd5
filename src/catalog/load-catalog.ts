import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { sameLetters, type Distribution } from '../core/tiles';
import { cacheFolderIn, loadList, nameOfList, type ListFile } from '../lexicon/compiled-lists';
import { leavesPathIn, readLeaveFile, withBuiltInLeaves } from '../lexicon/leave-file';
import type { TrainingSetup } from '../lexicon/leave-table';
import type { Lexicon } from '../lexicon/lexicon';
import { modelPathIn, readModelFile } from '../lexicon/model-file';
import { quoted } from '../util/text';
import { Catalog, DEFAULT_TILE_SET, type CatalogContents } from './catalog';
import { forEachFile, keyOf, readDataFiles, type DataFiles, type OperatorFolder } from './data-files';
import { tournamentTileSetOf } from './tournament-lists';

export interface ListFolder extends OperatorFolder {
  /** Where graphs go if the folder itself cannot be written. */
  readonly spareCache: string;
}

export function requireTileSet({ tileSets }: DataFiles, id: string): Distribution {
  const tileSet = tileSets.get(keyOf(id));
  if (!tileSet) throw new Error(`there is no tile set ${quoted(id)}`);
  return tileSet;
}

/** A list has the tile set that its file names, or else the one of its own name, or else the English one. */
export function listFileAt(files: DataFiles, path: string): ListFile {
  const { id, withoutNames, tileSet = files.tileSets.has(keyOf(id)) ? id : DEFAULT_TILE_SET } = nameOfList(path);
  return { path, id, withoutNames, tileSet: requireTileSet(files, tileSet) };
}

/** Gives what `train` wrote for a list, if it is whole and has the list's letters. */
function readTrained<Trained extends TrainingSetup>(
  path: string,
  read: (path: string) => Trained | undefined,
  lexicon: Lexicon,
  { report }: OperatorFolder,
): Trained | undefined {
  const trained = read(path);
  if (trained && sameLetters(trained, lexicon)) return trained;
  if (existsSync(path)) report(`${basename(path)} is left out: it is damaged, or for other tiles.`, 'warn');
  return undefined;
}

/** What was trained for this very list comes first. */
function withTraining(lexicon: Lexicon, folder: OperatorFolder): Lexicon {
  const leaves = readTrained(leavesPathIn(folder.path, lexicon.id), readLeaveFile, lexicon, folder);
  const model = readTrained(modelPathIn(folder.path, lexicon.id), readModelFile, lexicon, folder);
  return { ...(leaves ? { ...lexicon, leaves } : withBuiltInLeaves(lexicon)), model };
}

/** Files that name such a list open with its own tiles, so new games with it should have them too. */
function reportUnnamedTileSet(files: DataFiles, { id, tileSet }: ListFile, { report }: OperatorFolder): void {
  const usual = tournamentTileSetOf(id) ?? DEFAULT_TILE_SET;
  if (tileSet.id !== DEFAULT_TILE_SET || usual === DEFAULT_TILE_SET || !files.tileSets.has(usual)) return;
  report(`${id} has the English tiles. For the ${usual} ones, name its file ${id}.${usual}.sd.`, 'warn');
}

function loadLists(
  files: DataFiles,
  folder: OperatorFolder,
  cacheFolders: readonly string[],
  earlier?: CatalogContents,
): Map<string, Lexicon> {
  const lexicons = new Map<string, Lexicon>();
  const read = (path: string): void => {
    const file = listFileAt(files, path);
    if (lexicons.has(file.id.toLowerCase())) throw new Error(`another list is named ${file.id}`);
    reportUnnamedTileSet(files, file, folder);
    const loaded = loadList(file, cacheFolders);
    lexicons.set(file.id.toLowerCase(), withTraining(loaded.lexicon, folder));
    for (const { message, level } of loaded.reports) folder.report(message, level);
  };
  forEachFile(folder, /\.sd$/i, read, (name) => {
    const key = nameOfList(name).id.toLowerCase();
    const lexicon = lexicons.has(key) ? undefined : earlier?.installedLexicons.get(key);
    const tileSet = lexicon && files.tileSets.get(keyOf(lexicon.tileSet));
    const isUsable = lexicon !== undefined && tileSet !== undefined && sameLetters(lexicon, tileSet);
    if (isUsable) lexicons.set(key, lexicon);
    return isUsable;
  });
  return lexicons;
}

/** What is built in, and what the operator's folder adds. It compiles any list that is new. A bad file keeps its `earlier` version. */
export function loadCatalog(folder?: ListFolder, earlier?: CatalogContents): Catalog {
  const files = readDataFiles(folder, earlier);
  const cacheFolders = folder ? [cacheFolderIn(folder.path), folder.spareCache] : [];
  const installedLexicons = folder ? loadLists(files, folder, cacheFolders, earlier) : new Map<string, Lexicon>();
  return new Catalog({ id: randomUUID(), ...files, installedLexicons, builtInLexicons: new Map(), cacheFolders });
}
