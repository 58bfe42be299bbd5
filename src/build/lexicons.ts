/** A step of the build: compiles the built-in word lists into `data/lexicons/`, each with its source's licence. */
import { copyFileSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readDataFiles } from '../catalog/data-files';
import { requireTileSet } from '../catalog/load-catalog';
import { BUILT_IN_LEXICONS, builtInGraphPath } from '../lexicon/compiled-lists';
import { readGraphFile, writeGraphFile } from '../lexicon/graph-file';
import { compileWordList, revisionOf } from '../lexicon/word-list';

interface Recipe {
  readonly packageName: string;
  readonly dropped?: readonly string[];
  readonly added?: readonly string[];
}

const RECIPES: Readonly<Record<(typeof BUILT_IN_LEXICONS)[number], Recipe>> = {
  english: { packageName: 'an-array-of-english-words', dropped: ['ao', 'sj', 'ua', 'uk'], added: ['ew', 'ok', 'ze'] },
  spanish: { packageName: 'an-array-of-spanish-words' },
};

for (const id of BUILT_IN_LEXICONS) {
  const { packageName, dropped = [], added = [] } = RECIPES[id];
  const listPath = require.resolve(packageName);
  const published = JSON.parse(readFileSync(listPath, 'utf8')) as string[];
  const source = [...published.filter((word) => !dropped.includes(word)), ...added].join('\n');
  const tileSet = requireTileSet(readDataFiles(), id);
  const path = builtInGraphPath(id);
  if (readGraphFile(path)?.revision !== revisionOf(source, tileSet)) {
    writeGraphFile(path, compileWordList(id, source, tileSet).lexicon);
  }
  copyFileSync(join(dirname(listPath), 'license'), join(dirname(path), `${id}.license`));
}
