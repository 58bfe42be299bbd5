import { requestAborted, Refusal } from '../../util/refusal';

/** An `unattended` move is one in a game that only computers still play, and that nobody has asked for. */
export type Priority = 'move' | 'unattended' | 'analysis';

export interface QueueLimits {
  /** Of the tasks that wait, the one that is due first starts first. By default a task is due at once. */
  readonly dueInMs?: number;
  /** A brief analysis may use the spare worker, rather than wait behind a long one. */
  readonly isBrief?: boolean;
  /** A task that still waits is given up when this aborts, or after `maxWaitMs`. */
  readonly signal?: AbortSignal;
  readonly maxWaitMs?: number;
}

type Lane = Priority | 'spare';

interface Waiter {
  readonly dueAt: number;
  readonly isBrief: boolean;
  readonly start: (lane: Lane) => void;
}

/**
 * Shares a fixed number of workers, and a spare. Game moves go first, and one worker is always kept free of analysis.
 * Unattended moves never end, so only one at a time goes ahead of analysis. Piscina's own queue cannot keep a worker free.
 */
export class JobQueue {
  private readonly running: Record<Lane, number> = { move: 0, unattended: 0, analysis: 0, spare: 0 };
  private readonly waiting: Record<Priority, Waiter[]> = { move: [], unattended: [], analysis: [] };

  constructor(
    private readonly size: number,
    private readonly queueLimit: number,
  ) {}

  get runningCount(): number {
    return Object.values(this.running).reduce((sum, count) => sum + count);
  }

  get waitingCount(): number {
    return Object.values(this.waiting).reduce((sum, { length }) => sum + length, 0);
  }

  /** How many moves of that kind wait for each of the workers that they can count on. */
  backlogOf(priority: Priority): number {
    if (priority === 'analysis') return 0;
    return this.waiting[priority].length / (priority === 'move' ? this.size - this.running.analysis : 1);
  }

  async run<T>(priority: Priority, task: () => Promise<T>, limits: QueueLimits = {}): Promise<T> {
    if (limits.signal?.aborted) throw requestAborted();
    const canUseSpare = priority === 'analysis' && limits.isBrief && this.running.spare === 0;
    if (!this.hasRoomFor(priority) && !canUseSpare && this.waiting[priority].length >= this.queueLimit) {
      throw new Refusal('busy', 'Too many searches are waiting. Try again in a moment.');
    }
    const lane = await this.waitForRoom(this.waiting[priority], limits);
    try {
      return await task();
    } finally {
      this.running[lane] -= 1;
      this.startWaiting();
    }
  }

  private waitForRoom(
    queue: Waiter[],
    { dueInMs = 0, isBrief = false, signal, maxWaitMs }: QueueLimits,
  ): Promise<Lane> {
    return new Promise((resolve, reject) => {
      const stopWatching = (): void => {
        signal?.removeEventListener('abort', onAbort);
        clearTimeout(timer);
      };
      const start = (lane: Lane): void => {
        stopWatching();
        this.running[lane] += 1;
        resolve(lane);
      };
      const leave = (refusal: Refusal): void => {
        stopWatching();
        queue.splice(queue.indexOf(waiter), 1);
        reject(refusal);
      };
      const onAbort = (): void => leave(requestAborted());
      const onTimeout = (): void =>
        leave(new Refusal('busy', 'No worker came free in time. Try again, or allow more time.'));
      const timer = maxWaitMs === undefined ? undefined : setTimeout(onTimeout, maxWaitMs);
      signal?.addEventListener('abort', onAbort);
      const waiter = { dueAt: performance.now() + dueInMs, isBrief, start };
      queue.splice(queue.findLastIndex(({ dueAt }) => dueAt <= waiter.dueAt) + 1, 0, waiter);
      this.startWaiting();
    });
  }

  private hasRoomFor(priority: Priority): boolean {
    const { analysis, spare } = this.running;
    return this.runningCount - spare < this.size && (priority !== 'analysis' || analysis < this.size - 1);
  }

  private startFrom(priority: Priority, maxRunning = Infinity): void {
    while (this.waiting[priority].length > 0 && this.running[priority] < maxRunning && this.hasRoomFor(priority)) {
      this.waiting[priority].shift()?.start(priority);
    }
  }

  private startWaiting(): void {
    this.startFrom('move');
    this.startFrom('unattended', 1);
    this.startFrom('analysis');
    this.startFrom('unattended');
    const brief = this.running.spare === 0 ? this.waiting.analysis.findIndex(({ isBrief }) => isBrief) : -1;
    if (brief >= 0) this.waiting.analysis.splice(brief, 1)[0].start('spare');
  }
}
