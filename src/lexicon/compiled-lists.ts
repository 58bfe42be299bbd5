/** Word list files, and the folders where their compiled graphs are kept. */
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { TileSet } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { plural, toNfc } from '../util/text';
import { readGraphFile, writeGraphFile } from './graph-file';
import { DEFAULT_LEXICON, type Lexicon, type LexiconRef } from './lexicon';
import { compileWordList, MAX_WORD_LENGTH, MIN_WORD_LENGTH, revisionOf, type CompiledList } from './word-list';

/** The lists that the build compiles. Each has the tile set of its own name. */
export const BUILT_IN_LEXICONS = [DEFAULT_LEXICON, 'spanish'] as const;

export function builtInGraphPath(id: string): string {
  return packagePath('data', 'lexicons', `${id}.graph`);
}

export interface ListFile {
  readonly path: string;
  readonly id: string;
  readonly tileSet: TileSet;
}

/** `club.sd` is the list `club`. In `club.english.sd`, the middle part names its tile set. */
export function nameOfList(path: string): { id: string; tileSet: string | undefined } {
  const [id, ...rest] = toNfc(basename(path, extname(path))).split('.');
  return { id, tileSet: rest.length > 0 ? rest.join('.') : undefined };
}

export function cacheFolderIn(listFolder: string): string {
  return join(listFolder, 'compiled');
}

/** Each revision has a file of its own, so that a game keeps its words when the list is edited. */
function graphPath(folder: string, { id, revision }: LexiconRef): string {
  return join(folder, `${encodeURIComponent(id)}.${encodeURIComponent(revision)}.graph`);
}

export function readCompiled(folders: readonly string[], ref: LexiconRef): Lexicon | undefined {
  for (const folder of folders) {
    const lexicon = readGraphFile(graphPath(folder, ref));
    if (lexicon) return lexicon;
  }
  return undefined;
}

/** Saves to the first folder that can be written, and gives the file's path. */
function saveCompiled(folders: readonly string[], lexicon: Lexicon): string {
  const [folder, ...fallbacks] = folders;
  try {
    writeGraphFile(graphPath(folder, lexicon), lexicon);
    return graphPath(folder, lexicon);
  } catch (error) {
    if (fallbacks.length === 0) throw error;
    return saveCompiled(fallbacks, lexicon);
  }
}

function describe({ lexicon, skipped }: CompiledList): string {
  const parts = [plural(lexicon.wordCount, 'word')];
  if (skipped.foreign > 0)
    parts.push(`skipped ${skipped.foreign} with characters outside the ${lexicon.tileSet} tile set`);
  if (skipped.wrongLength > 0) {
    parts.push(
      `skipped ${skipped.wrongLength} shorter than ${MIN_WORD_LENGTH} tiles or longer than ${MAX_WORD_LENGTH}`,
    );
  }
  return parts.join('; ');
}

/** Compiles the list unless one of the `folders` holds its graph already. `report` says which happened. */
export function loadList(
  { path, id, tileSet }: ListFile,
  folders: readonly string[],
): { lexicon: Lexicon; report: string } {
  const source = readFileSync(path);
  const cached = readCompiled(folders, { id, revision: revisionOf(source, tileSet) });
  if (cached) {
    // Two tile sets with the same letters give the same graph.
    const lexicon = { ...cached, tileSet: tileSet.id };
    return { lexicon, report: `${id}: ${plural(cached.wordCount, 'word')}, compiled already.` };
  }
  const compiled = compileWordList(id, source, tileSet);
  if (compiled.lexicon.wordCount === 0) throw new Error(`it has ${describe(compiled)}`);
  const savedAt = saveCompiled(folders, compiled.lexicon);
  return { lexicon: compiled.lexicon, report: `${id}: ${describe(compiled)}. Compiled to ${savedAt}` };
}
