import { join } from 'node:path';
import { sameLetters } from '../core/tiles';
import { packagePath } from '../util/package-path';
import { readCheckedFile, swapIfBigEndian, writeCheckedFile } from './checked-file';
import { MIN_WORDS_FOR_BUILT_IN_LEAVES, type LeaveTable, type TrainingSetup } from './leave-table';
import type { Lexicon } from './lexicon';

const SIGNATURE = 'scrabble-server leave values 1';

export function leavesPathIn(folder: string, name: string): string {
  return join(folder, `${name}.leaves`);
}

export function writeLeaveFile(path: string, { values, ...game }: LeaveTable): void {
  writeCheckedFile(path, SIGNATURE, game, swapIfBigEndian(values.slice().buffer, 'swap16'));
}

/** Gives undefined for a file that is missing, damaged or in another format. */
export function readLeaveFile(path: string): LeaveTable | undefined {
  const file = readCheckedFile(path, SIGNATURE);
  if (!file) return undefined;
  return {
    ...(file.description as TrainingSetup),
    values: new Int16Array(swapIfBigEndian(file.cells, 'swap16').buffer),
  };
}

const builtIn = new Map<string, LeaveTable | undefined>();

/** The table in `data/leaves/` for that tile set, if there is one. All its lexicons share it. */
function builtInLeaves(tileSet: string): LeaveTable | undefined {
  if (!builtIn.has(tileSet)) builtIn.set(tileSet, readLeaveFile(leavesPathIn(packagePath('data', 'leaves'), tileSet)));
  return builtIn.get(tileSet);
}

/** Gives a lexicon the leave values of its language, if any were trained and it is not a short list. */
export function withBuiltInLeaves(lexicon: Lexicon): Lexicon {
  const [language] = lexicon.tileSet.split('-');
  const leaves = lexicon.wordCount < MIN_WORDS_FOR_BUILT_IN_LEAVES ? undefined : builtInLeaves(language);
  return { ...lexicon, leaves: leaves && sameLetters(leaves, lexicon) ? leaves : undefined };
}
