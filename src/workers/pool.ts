import { Piscina } from 'piscina';
import { packagePath } from '../core/package-path';
import type { Lexicon } from '../lexicon/lexicon';
import { timeToSearch, type TimeLimit } from './allowance';
import type * as jobs from './jobs';
import { Scheduler, type Priority } from './scheduler';

type JobName = keyof typeof jobs;
type Input<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
type Result<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;

export interface Terms {
  /** Aborts when the result is no longer wanted. */
  readonly signal?: AbortSignal;
  readonly time?: TimeLimit;
}

export interface Workers {
  run<Name extends JobName>(priority: Priority, name: Name, input: Input<Name>, terms?: Terms): Promise<Result<Name>>;
}

/** Analyses that came together fall due together, so one that is only a little late is still given a short search. */
const MOST_OVERDUE_MS = 2000;

/** Searches work in typed arrays, outside the heap. Given a larger heap, V8 would only let garbage pile up. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 256 };

export class WorkerPool implements Workers {
  private readonly threads: Piscina;
  private readonly scheduler: Scheduler;
  private readonly stoppers = new Set<() => void>();
  private isHurrying = false;

  constructor(size: number, queueLimit: number) {
    // A worker thread loads JavaScript, so this is the built file even when the tests run the source.
    const filename = packagePath('dist', 'workers', 'jobs.js');
    this.threads = new Piscina({
      filename,
      name: 'chooseAction',
      minThreads: size,
      maxThreads: size,
      recordTiming: false,
      resourceLimits: WORKER_HEAP,
    });
    this.scheduler = new Scheduler(size, queueLimit);
  }

  run<Name extends JobName>(priority: Priority, name: Name, input: Input<Name>, terms?: Terms): Promise<Result<Name>> {
    const { signal, time } = terms ?? {};
    const arrived = performance.now();
    const start = (): Promise<unknown> => {
      if (!time) return this.threads.run(input, { name });
      const timeMs = timeToSearch(priority, time, performance.now() - arrived, this.scheduler.movesWaitingForAWorker);
      return this.runTimed(name, input, timeMs, signal);
    };
    const mostWaitMs = time && priority === 'analysis' ? time.dueInMs + MOST_OVERDUE_MS : undefined;
    return this.scheduler.run(priority, start, { dueInMs: time?.dueInMs, signal, mostWaitMs }) as Promise<Result<Name>>;
  }

  /** Has each thread build that lexicon's word map now, rather than out of the first search's time. */
  async warmUp(lexicon: Lexicon): Promise<void> {
    // A thread that fails here, or is closed first, loses nothing: the map is built on first use.
    await Promise.allSettled(this.threads.threads.map(() => this.threads.run(lexicon, { name: 'buildWordMap' })));
  }

  /** From now on, every search gives what it has at once. */
  hurry(): void {
    this.isHurrying = true;
    for (const stop of this.stoppers) stop();
  }

  close(): Promise<void> {
    return this.threads.destroy();
  }

  /** A shared flag stops the search, since piscina's own abort would kill the thread and all that it has built. */
  private async runTimed(name: JobName, input: object, timeMs: number, signal?: AbortSignal): Promise<unknown> {
    const stopFlag = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const stop = (): void => void Atomics.store(stopFlag, 0, 1);
    if (this.isHurrying || signal?.aborted) stop();
    this.stoppers.add(stop);
    signal?.addEventListener('abort', stop);
    try {
      return await this.threads.run({ ...input, allowance: { timeMs, stopFlag } }, { name });
    } finally {
      this.stoppers.delete(stop);
      signal?.removeEventListener('abort', stop);
    }
  }
}
