import { dirname } from 'node:path';
import { printable } from '../core/text';
import { listFileAt } from '../games/equipment';
import { cacheFolderIn, loadList } from '../lexicon/compiled-lists';

/** Carries on past a bad list, and then fails. */
export function compile(paths: readonly string[], { out }: { out?: string }): void {
  for (const path of paths) {
    try {
      console.log(printable(loadList(listFileAt(path), [out ?? cacheFolderIn(dirname(path))]).report));
    } catch (error) {
      console.error(printable(`Cannot compile ${path}: ${(error as Error).message}.`));
      process.exitCode = 1;
    }
  }
}
