/** The last step of the build: compiles the default word list into `data/lexicons/`. */
import { readFileSync } from 'node:fs';
import { DEFAULT_TILE_SET, requireTileSet } from '../games/equipment';
import { DEFAULT_GRAPH_PATH } from '../lexicon/compiled-lists';
import { readGraphFile, writeGraphFile } from '../lexicon/graph-file';
import { DEFAULT_LEXICON } from '../lexicon/lexicon';
import { compileWordList, revisionOf } from '../lexicon/word-list';

const DROPPED = new Set(['ao', 'sj', 'ua', 'uk']);
const ADDED = ['ew', 'ok', 'ze'];

const published = JSON.parse(readFileSync(require.resolve('an-array-of-english-words'), 'utf8')) as string[];
const source = Buffer.from([...published.filter((word) => !DROPPED.has(word)), ...ADDED].join('\n'));
const tileSet = requireTileSet(DEFAULT_TILE_SET);

if (readGraphFile(DEFAULT_GRAPH_PATH)?.revision !== revisionOf(source, tileSet)) {
  writeGraphFile(DEFAULT_GRAPH_PATH, compileWordList(DEFAULT_LEXICON, source, tileSet).lexicon);
}
