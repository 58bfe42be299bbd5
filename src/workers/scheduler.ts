import { Refusal } from '../core/refusal';

export type Priority = 'move' | 'analysis';

/** Nobody hears this, and it is no fault of the server's. */
export function callerGone(): Refusal {
  return new Refusal('busy', 'The search was given up, because its caller had gone.');
}

export interface Patience {
  /** Of the tasks that wait, the one that is due first starts first. By default a task is due at once. */
  readonly dueInMs?: number;
  /** A brief analysis may use the spare worker, rather than wait behind a long one. */
  readonly isBrief?: boolean;
  /** A task that still waits is given up when this aborts, or after `mostWaitMs`. */
  readonly signal?: AbortSignal;
  readonly mostWaitMs?: number;
}

type Lane = Priority | 'spare';

interface Waiter {
  readonly dueAt: number;
  readonly isBrief: boolean;
  readonly start: (lane: Lane) => void;
}

/** Shares a fixed number of workers, and a spare. Game moves go first, and one worker is always kept free of analysis. */
export class Scheduler {
  private readonly running: Record<Lane, number> = { move: 0, analysis: 0, spare: 0 };
  private readonly waiting: Record<Priority, Waiter[]> = { move: [], analysis: [] };

  constructor(
    private readonly size: number,
    private readonly queueLimit: number,
  ) {}

  get runningCount(): number {
    return this.running.move + this.running.analysis + this.running.spare;
  }

  get waitingCount(): number {
    return this.waiting.move.length + this.waiting.analysis.length;
  }

  /** How many moves wait for each of the workers that analysis has left them. */
  get movesWaitingForAWorker(): number {
    return this.waiting.move.length / (this.size - this.running.analysis);
  }

  async run<T>(priority: Priority, task: () => Promise<T>, patience: Patience = {}): Promise<T> {
    if (patience.signal?.aborted) throw callerGone();
    const canUseSpare = priority === 'analysis' && patience.isBrief && this.running.spare === 0;
    if (!this.hasRoomFor(priority) && !canUseSpare && this.waiting[priority].length >= this.queueLimit) {
      throw new Refusal('busy', 'Too many searches are waiting. Try again in a moment.');
    }
    const lane = await this.waitForRoom(this.waiting[priority], patience);
    try {
      return await task();
    } finally {
      this.running[lane] -= 1;
      this.startWaiting();
    }
  }

  private waitForRoom(queue: Waiter[], { dueInMs = 0, isBrief = false, signal, mostWaitMs }: Patience): Promise<Lane> {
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
      const onAbort = (): void => leave(callerGone());
      const onTimeout = (): void =>
        leave(new Refusal('busy', 'No worker came free in time. Try again, or allow more time.'));
      const timer = mostWaitMs === undefined ? undefined : setTimeout(onTimeout, mostWaitMs);
      signal?.addEventListener('abort', onAbort);
      const waiter = { dueAt: performance.now() + dueInMs, isBrief, start };
      queue.splice(queue.findLastIndex(({ dueAt }) => dueAt <= waiter.dueAt) + 1, 0, waiter);
      this.startWaiting();
    });
  }

  private hasRoomFor(priority: Priority): boolean {
    const { move, analysis } = this.running;
    return move + analysis < this.size && (priority === 'move' || analysis < this.size - 1);
  }

  private startWaiting(): void {
    for (const priority of ['move', 'analysis'] as const) {
      while (this.waiting[priority].length > 0 && this.hasRoomFor(priority)) {
        this.waiting[priority].shift()?.start(priority);
      }
    }
    const brief = this.running.spare === 0 ? this.waiting.analysis.findIndex(({ isBrief }) => isBrief) : -1;
    if (brief >= 0) this.waiting.analysis.splice(brief, 1)[0].start('spare');
  }
}
