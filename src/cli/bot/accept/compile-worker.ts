/** A thread that compiles one word list and ends. That takes seconds, in which other games' clocks may be running. */
import { parentPort, workerData } from 'node:worker_threads';
import type { TileSet } from '../../../core/tiles';
import { compileWordList } from '../../../lexicon/word-list';
import { wordMapOf } from '../../../lexicon/word-map';

export interface CompileJob {
  readonly id: string;
  readonly words: string;
  readonly tileSet: TileSet;
}

const { id, words, tileSet } = workerData as CompileJob;
const { lexicon } = compileWordList(id, words, tileSet);
// The map lies in shared memory, so no search has to build it.
wordMapOf(lexicon);
parentPort?.postMessage(lexicon);
