import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../../client/api';
import type { ScrabbleClient } from '../../../client/client';
import { persist } from '../../../client/retry';
import { withBuiltInLeaves } from '../../../lexicon/leave-file';
import type { Lexicon } from '../../../lexicon/lexicon';
import { packagePath } from '../../../util/package-path';
import { plural } from '../../../util/text';
import { tileSetOf } from '../bot-view';
import { log } from '../log';
import type { CompileJob } from './compile-worker';

const LISTS_KEPT = 4;

async function compile(workerData: CompileJob): Promise<Lexicon> {
  const worker = new Worker(packagePath('dist', 'cli', 'bot', 'accept', 'compile-worker.js'), { workerData });
  const [lexicon] = (await once(worker, 'message')) as [Lexicon];
  return withBuiltInLeaves(lexicon);
}

/** The server's word lists. Each is downloaded and compiled once, for all the games that use it. */
export class WordLists {
  private readonly lists = new LRUCache<string, Promise<Lexicon>>({ max: LISTS_KEPT });

  constructor(private readonly client: ScrabbleClient) {}

  of(game: Game): Promise<Lexicon> {
    const key = JSON.stringify([game.lexicon, game.lexiconRevision, game.tileSet, tileSetOf(game).letters]);
    const lexicon =
      this.lists.get(key) ??
      this.learn(game).catch((error: unknown) => {
        this.lists.delete(key);
        throw error;
      });
    this.lists.set(key, lexicon);
    return lexicon;
  }

  private async learn(game: Game): Promise<Lexicon> {
    const words = await persist(() => this.client.wordList(game.lexicon, game.lexiconRevision));
    const lexicon = await compile({ id: game.lexicon, words, tileSet: tileSetOf(game) });
    log(`Learned ${plural(lexicon.wordCount, 'word')} of ${game.lexicon}.`);
    return lexicon;
  }
}
