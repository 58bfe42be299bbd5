/** Word list files, and the folders where their compiled graphs are kept. */
import { existsSync, readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import type { TileSet } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { causeOf } from '../util/system-error';
import { plural, toNfc } from '../util/text';
import { writeDefinitionFile } from './definitions/definition-file';
import { readGraphFile, writeGraphFile } from './graph-file';
import { DEFAULT_LEXICON, type Lexicon, type LexiconRef } from './lexicon';
import { describeNames } from './names';
import {
  compileWordList,
  MAX_WORD_LENGTH,
  MIN_WORD_LENGTH,
  readDefinitions,
  revisionOf,
  type CompiledList,
  type ListOptions,
} from './word-list';

/** The lists that the build compiles. Each has the tile set of its own name. */
export const BUILT_IN_LEXICONS = [DEFAULT_LEXICON, 'spanish'] as const;

export function builtInGraphPath(id: string): string {
  return packagePath('data', 'lexicons', `${id}.graph`);
}

const NO_NAMES = 'no-names';

interface Report {
  readonly level: 'info' | 'warn';
  readonly message: string;
}

export interface ListFile extends ListOptions {
  readonly path: string;
  readonly id: string;
  readonly tileSet: TileSet;
}

/** `club.sd` is the list `club`. In `club.english.sd`, the middle part names its tile set. Either may add `.no-names`. */
export function nameOfList(path: string): { id: string; tileSet: string | undefined; withoutNames: boolean } {
  const [id, ...parts] = toNfc(basename(path, extname(path))).split('.');
  const rest = parts.filter((part) => part.toLowerCase() !== NO_NAMES);
  return { id, tileSet: rest.length > 0 ? rest.join('.') : undefined, withoutNames: rest.length < parts.length };
}

export function cacheFolderIn(listFolder: string): string {
  return join(listFolder, 'compiled');
}

/** Each revision has a file of its own, so that a game keeps its words when the list is edited. */
function compiledPaths(
  folders: readonly string[],
  { id, revision }: LexiconRef,
  kind: 'graph' | 'definitions',
): string[] {
  return folders.map((folder) => join(folder, `${encodeURIComponent(id)}.${encodeURIComponent(revision)}.${kind}`));
}

export function readCompiled(
  folders: readonly string[],
  ref: LexiconRef,
  isUsable: (lexicon: Lexicon) => boolean = (): boolean => true,
): Lexicon | undefined {
  for (const path of compiledPaths(folders, ref, 'graph')) {
    const lexicon = readGraphFile(path);
    if (lexicon && isUsable(lexicon)) return lexicon;
  }
  return undefined;
}

/** Saves to the first path that can be written, and gives it. */
function saveToFirst([path, ...fallbacks]: readonly string[], write: (path: string) => void): string {
  try {
    write(path);
    return path;
  } catch (error) {
    if (fallbacks.length === 0) throw error;
    return saveToFirst(fallbacks, write);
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

/** Says what looks like names in the list, and what became of it. */
function namesReports({ path, id, withoutNames }: ListFile, { names }: Lexicon): Report[] {
  if (!names?.count) return withoutNames ? [{ level: 'info', message: `${id}: no entry looks like a name.` }] : [];
  const found = `${id}: ${describeNames(names)}.`;
  if (withoutNames) return [{ level: 'info', message: `${found} Such entries are left out.` }];
  const newName = `${basename(path, extname(path))}.${NO_NAMES}.sd`;
  const advice = `Such entries count as words. To leave them out, rename ${basename(path)} to ${newName}`;
  return [{ level: 'warn', message: `${found} ${advice}` }];
}

function findOrCompile(
  file: ListFile,
  source: Uint8Array,
  folders: readonly string[],
): { lexicon: Lexicon; message: string } {
  const { id, tileSet } = file;
  const cached = readCompiled(folders, { id, revision: revisionOf(source, tileSet, file) }, ({ names }) => !!names);
  if (cached) {
    // Two tile sets with the same letters give the same graph.
    const lexicon = { ...cached, tileSet: tileSet.id };
    return { lexicon, message: `${id}: ${plural(cached.wordCount, 'word')}, compiled already.` };
  }
  const compiled = compileWordList(id, source, tileSet, file);
  if (compiled.lexicon.wordCount === 0) throw new Error(`it has ${describe(compiled)}`);
  const savedAt = saveToFirst(compiledPaths(folders, compiled.lexicon, 'graph'), (path) =>
    writeGraphFile(path, compiled.lexicon),
  );
  return { lexicon: compiled.lexicon, message: `${id}: ${describe(compiled)}. Compiled to ${savedAt}` };
}

/** A list with no definitions gets an empty file, so that it is not read for them again. Its words do not depend on the file. */
function findOrSaveDefinitions(
  { id, tileSet }: ListFile,
  source: Uint8Array,
  paths: readonly string[],
): { path?: string; reports: Report[] } {
  const saved = paths.find((path) => existsSync(path));
  if (saved !== undefined) return { path: saved, reports: [] };
  const definitions = readDefinitions(source, tileSet);
  const reportsOf = (level: Report['level'], outcome: string): Report[] =>
    definitions.size > 0
      ? [{ level, message: `${id}: the definitions of ${plural(definitions.size, 'word')} ${outcome}.` }]
      : [];
  try {
    return {
      path: saveToFirst(paths, (path) => writeDefinitionFile(path, definitions)),
      reports: reportsOf('info', 'are kept'),
    };
  } catch (error) {
    return { reports: reportsOf('warn', `cannot be saved: ${causeOf(error)}`) };
  }
}

/** Compiles the list unless one of the `folders` holds its graph, with its names counted. `reports` say which happened. */
export function loadList(file: ListFile, folders: readonly string[]): { lexicon: Lexicon; reports: Report[] } {
  const source = readFileSync(file.path);
  const { lexicon, message } = findOrCompile(file, source, folders);
  const definitions = findOrSaveDefinitions(file, source, compiledPaths(folders, lexicon, 'definitions'));
  return {
    lexicon: { ...lexicon, definitionsPath: definitions.path },
    reports: [{ level: 'info', message }, ...definitions.reports, ...namesReports(file, lexicon)],
  };
}
