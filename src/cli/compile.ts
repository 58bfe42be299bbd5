import { dirname } from 'node:path';
import { causeOf } from '../util/system-error';
import { printable } from '../util/text';
import { Equipment } from '../catalog/load-catalog';
import { cacheFolderIn, loadList } from '../lexicon/compiled-lists';
import { reportOnStderr } from './catalog';

/** Carries on past a bad list, and then fails. */
export function compile(paths: readonly string[], { out }: { out?: string }): void {
  for (const path of paths) {
    try {
      const file = new Equipment({ path: dirname(path), report: reportOnStderr }).listFileAt(path);
      console.log(printable(loadList(file, [out ?? cacheFolderIn(dirname(path))]).report));
    } catch (error) {
      reportOnStderr(`Cannot compile ${path}: ${causeOf(error)}.`);
      process.exitCode = 1;
    }
  }
}
