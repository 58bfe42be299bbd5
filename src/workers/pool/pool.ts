import type { SelfPlaySetup } from '../../bots/self-play/play-game';
import { serverStopping } from '../../util/refusal';
import { costOf } from '../job-costs';
import type { JobInput, JobName, JobResult } from '../jobs';
import { timeToSearch, type TimeLimit } from '../time-limits';
import type { Sender } from './fair-queue';
import { JobQueue, type Priority, type Slot } from './job-queue';
import { WorkerThreads } from './threads';

export interface JobOptions {
  readonly sender?: Sender;
  /** Jobs with the same key run once, so it must name all that the result depends on. */
  readonly key?: string;
  /** Aborts when the result is no longer wanted. */
  readonly signal?: AbortSignal;
  readonly time?: TimeLimit;
}

export interface PoolStats {
  readonly jobsRunning: number;
  readonly jobsWaiting: number;
  readonly workersLost: number;
}

export interface Workers {
  readonly size: number;
  readonly stats: PoolStats;
  run<Name extends JobName>(
    priority: Priority,
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions,
  ): Promise<JobResult<Name>>;
}

export interface PoolOptions {
  readonly queueLimit?: number;
  /** A job that takes this much longer than it was allowed is ended, with its thread. */
  readonly maxOverrunMs?: number;
  readonly warn?: (message: string) => void;
}

/** Analyses that came together fall due together, so one that is only a little late is still given a short search. */
const MAX_OVERDUE_MS = 2000;

/** A background job that had to give up its worker starts again, so that its result has had all its time. */
const INTERRUPTED = Symbol('interrupted');

const MAX_WARM_UP_MS = 2000;
/** These need not wait while another thread builds it. */
const WITHOUT_WORD_MAP: readonly JobName[] = ['searchWords'];

function newStopFlag(): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
}

export class WorkerPool implements Workers {
  private readonly threads: WorkerThreads;
  private readonly queue: JobQueue;
  private readonly stoppers = new Set<() => void>();
  /** Stop flags are used again, since shared memory is freed only once every thread has collected it. */
  private readonly freeFlags: Int32Array[] = [];
  private isStopping = false;
  private readonly warmUpStopFlag = newStopFlag();
  private warmingUp: Promise<unknown> | undefined;
  /** The second half of that, once it has begun. */
  private practising: Promise<unknown> | undefined;

  constructor(
    readonly size: number,
    private readonly options: PoolOptions = {},
  ) {
    this.threads = new WorkerThreads(size, options.warn ?? console.error);
    this.queue = new JobQueue(size, options.queueLimit ?? Infinity);
  }

  get stats(): PoolStats {
    const { runningCount, waitingCount } = this.queue;
    return { jobsRunning: runningCount, jobsWaiting: waitingCount, workersLost: this.threads.lostCount };
  }

  run<Name extends JobName>(
    priority: Priority,
    name: Name,
    input: JobInput<Name>,
    options?: JobOptions,
  ): Promise<JobResult<Name>> {
    const { sender, key, signal, time } = options ?? {};
    const arrived = performance.now();
    const start = async (slot: Slot): Promise<unknown> => {
      Atomics.store(this.warmUpStopFlag, 0, 1);
      await (WITHOUT_WORD_MAP.includes(name) ? this.practising : this.warmingUp);
      const timeMs = time && timeToSearch(priority, time, performance.now() - arrived, slot.backlog);
      const result = await this.runInThread(name, input, timeMs, slot);
      // A move is kept for ever, so one that was hurried is not made. It is asked for again after the restart.
      if (this.isStopping && !slot.isQuick && priority !== 'analysis') throw serverStopping();
      return priority === 'background' && slot.signal.aborted ? INTERRUPTED : result;
    };
    const maxWaitMs = time && priority === 'analysis' ? time.dueInMs + MAX_OVERDUE_MS : undefined;
    const request = { sender, key, signal, maxWaitMs, costMs: costOf(name, input), isTimed: time !== undefined };
    return this.queue
      .run(priority, start, request)
      .then((result) =>
        result === INTERRUPTED ? this.run(priority, name, input, options) : (result as JobResult<Name>),
      );
  }

  /** Builds the lexicon's word map, and then has each thread practise, until the first job comes. */
  warmUp(selfPlay: SelfPlaySetup): void {
    const allowance = { timeMs: MAX_WARM_UP_MS, stopFlag: this.warmUpStopFlag };
    const practise = (): Promise<unknown> =>
      this.threads.run({ name: 'warmUpEngine', input: { ...selfPlay, allowance } });
    // A thread that fails here, or is closed first, loses nothing: all of it is done on first use too.
    this.warmingUp = this.threads
      .run({ name: 'buildWordMap', input: selfPlay.lexicon })
      .then(() => {
        const threadCount = Atomics.load(this.warmUpStopFlag, 0) === 0 ? this.size : 0;
        return (this.practising = Promise.allSettled(Array.from({ length: threadCount }, practise)));
      })
      .catch(() => undefined);
  }

  /** From now on, every slow search stops at once, and an analysis gives what it has. */
  stopSearches(): void {
    this.isStopping = true;
    for (const stop of this.stoppers) stop();
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  /** A shared flag stops the search, since piscina's own abort would kill the thread and all that it has built. */
  private async runInThread(name: JobName, input: object, timeMs: number | undefined, slot: Slot): Promise<unknown> {
    const { maxOverrunMs } = this.options;
    const stopFlag = this.freeFlags.pop() ?? newStopFlag();
    const stop = (): void => void Atomics.store(stopFlag, 0, 1);
    Atomics.store(stopFlag, 0, Number(slot.signal.aborted || (this.isStopping && !slot.isQuick)));
    if (!slot.isQuick) this.stoppers.add(stop);
    slot.signal.addEventListener('abort', stop);
    try {
      const message = { name, input: { ...input, allowance: { timeMs: timeMs ?? Infinity, stopFlag } } };
      return await this.threads.run(message, maxOverrunMs && (timeMs ?? 0) + maxOverrunMs);
    } finally {
      this.stoppers.delete(stop);
      slot.signal.removeEventListener('abort', stop);
      this.freeFlags.push(stopFlag);
    }
  }
}
