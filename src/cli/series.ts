/** Plays a long series of games on a pool of threads. */
import { Presets, SingleBar } from 'cli-progress';
import type { Equipment } from '../bots/self-play';
import { printable } from '../core/text';
import { Catalog } from '../games/catalog';
import { DEFAULT_LAYOUT } from '../games/equipment';
import type { Preset } from '../rules/options';
import { createSetup } from '../rules/setup';
import { WorkerPool } from '../workers/pool';
import type { SeriesOptions } from './options';
import { listFolderOf, readSettings } from './settings';

/** Long enough to make handing out work cheap, and short enough to keep every thread busy to the end. */
const BATCH_MS = 200;

/** Two seats on the standard board. */
export function equipmentFor(lexiconId: string | undefined, preset: Preset): Equipment {
  const catalog = new Catalog(listFolderOf(readSettings(process.env), (message) => console.error(printable(message))));
  const lexicon = catalog.requestedLexicon(lexiconId) ?? catalog.defaultLexicon;
  const tileSet = catalog.tileSetOf(lexicon);
  const setup = createSetup({
    seatCount: 2,
    tileSet,
    grid: catalog.findLayout(DEFAULT_LAYOUT) ?? [],
    rules: { preset },
  });
  return { lexicon, setup, tiles: tileSet.tiles };
}

export async function withPool<Result>(threads: number, work: (pool: WorkerPool) => Promise<Result>): Promise<Result> {
  const pool = new WorkerPool(threads, threads);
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
  play: (first: number, end: number) => Promise<void>,
): Promise<void> {
  const format = `${label} {bar} {value}/{total} games, {eta_formatted} left`;
  const bar = new SingleBar({ format, clearOnComplete: true, linewrap: true, etaBuffer: 100 }, Presets.shades_classic);
  let next = 0;
  const keepPlaying = async (): Promise<void> => {
    for (let size = 1; next < games;) {
      const first = next;
      const end = Math.min(first + size, games);
      const began = performance.now();
      next = end;
      await play(first, end);
      bar.increment(end - first);
      size = Math.min(Math.ceil((size * BATCH_MS) / (performance.now() - began)), 4 * size);
    }
  };
  bar.start(games, 0);
  try {
    await Promise.all(Array.from({ length: threads }, keepPlaying));
  } finally {
    next = games;
    bar.stop();
  }
}
