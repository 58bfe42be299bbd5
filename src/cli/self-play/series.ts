/** Plays a long series of games on a pool of threads. */
import { selfPlaySetupOf, type SelfPlaySetup } from '../../bots/self-play/play-game';
import type { Catalog } from '../../catalog/catalog';
import type { Preset } from '../../rules/options';
import { WorkerPool } from '../../workers/pool/pool';
import { openCatalog } from '../catalog';
import type { SeriesOptions } from '../options';
import { progressBar } from '../progress';

/** Long enough to make handing out work cheap, and short enough to keep every thread busy to the end. */
const BATCH_MS = 200;

export function selfPlaySetupFor(
  lexiconId: string | undefined,
  preset: Preset,
  catalog: Catalog = openCatalog(),
): SelfPlaySetup {
  return selfPlaySetupOf(catalog, catalog.requestedLexicon(lexiconId) ?? catalog.defaultLexicon, preset);
}

export async function withPool<Result>(threads: number, work: (pool: WorkerPool) => Promise<Result>): Promise<Result> {
  const pool = new WorkerPool(threads);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

/** Hands out games `first` to `end` until all are played. A bar shows the progress, if standard error is a terminal. */
export async function playInBatches(
  label: string,
  { games, threads }: SeriesOptions,
  play: (first: number, end: number, thread: number) => Promise<void>,
): Promise<void> {
  const bar = progressBar(label, 'games');
  let next = 0;
  const keepPlaying = async (thread: number): Promise<void> => {
    for (let size = 1; next < games;) {
      const first = next;
      const end = Math.min(first + size, games);
      const began = performance.now();
      next = end;
      await play(first, end, thread);
      bar.increment(end - first);
      size = Math.min(Math.ceil((size * BATCH_MS) / (performance.now() - began)), 4 * size);
    }
  };
  bar.start(games, 0);
  try {
    await Promise.all(Array.from({ length: threads }, (_, thread) => keepPlaying(thread)));
  } finally {
    next = games;
    bar.stop();
  }
}
