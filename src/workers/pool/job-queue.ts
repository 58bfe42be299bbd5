import { requestAborted, Refusal } from '../../util/refusal';
import { QUICK_MS } from '../job-costs';
import { FairQueue, type Sender, type Ticket } from './fair-queue';
import { SharedRun, type Recipient } from './shared-run';

/** An `unattended` move is one in a game that only computers still play, and that nobody has asked for. */
export type Priority = 'move' | 'unattended' | 'analysis';

export interface TaskOptions {
  readonly costMs: number;
  readonly sender?: Sender;
  /** Tasks with the same key run once, in the turn of whichever comes up first. */
  readonly key?: string;
  /** The task is given up when this aborts, or if it still waits after `maxWaitMs`. */
  readonly signal?: AbortSignal;
  readonly maxWaitMs?: number;
  /** The task gives what it has if it is stopped. */
  readonly mayEndEarly?: boolean;
}

/** What a task is told when it starts. */
export interface Slot {
  readonly isQuick: boolean;
  /** How many moves must fit into its time besides itself. Another sender's crowd counts as one. */
  readonly backlog: number;
  /** Aborts when the task is to stop. */
  readonly signal: AbortSignal;
}

type Lane = Priority | 'quick';

interface Waiter extends TaskOptions, Recipient {
  readonly lane: Lane;
  readonly task: (slot: Slot) => Promise<unknown>;
}

const SLOW_LANES = ['move', 'analysis', 'unattended'] as const;

/**
 * Shares a fixed number of workers, and a spare. A running task cannot be put aside, so there are lanes: slow tasks always
 * leave one worker to quick ones, and slow analyses leave another to slow moves. Each lane is a `FairQueue`.
 */
export class JobQueue {
  private readonly lanes: Readonly<Record<Lane, FairQueue<Waiter>>> = {
    quick: new FairQueue(),
    move: new FairQueue(),
    analysis: new FairQueue(),
    unattended: new FairQueue(),
  };
  /** Each with what clears its timer and its listener. */
  private readonly waiting = new Map<Ticket<Waiter>, () => void>();
  private readonly running = new Map<Ticket<Waiter>, SharedRun>();

  /** `queueLimit` holds for each lane. */
  constructor(
    private readonly size: number,
    private readonly queueLimit: number,
  ) {}

  get runningCount(): number {
    return this.running.size;
  }

  get waitingCount(): number {
    return this.waiting.size;
  }

  run<T>(priority: Priority, task: (slot: Slot) => Promise<T>, options: TaskOptions): Promise<T> {
    if (options.signal?.aborted) return Promise.reject(requestAborted());
    return new Promise<unknown>((resolve, reject) => {
      const lane = options.costMs <= QUICK_MS ? 'quick' : priority;
      const waiter: Waiter = { ...options, lane, task, resolve, reject };
      const shared = this.runWith(options.key);
      if (shared) shared.join(waiter);
      else this.enqueue(waiter);
    }) as Promise<T>;
  }

  /** A run that has been told to stop may give a poor result, so nobody joins it. */
  private runWith(key: string | undefined): SharedRun | undefined {
    if (key === undefined) return undefined;
    return [...this.running].find(([{ item }, { signal }]) => item.key === key && !signal.aborted)?.[1];
  }

  private enqueue(waiter: Waiter): void {
    const { lane, sender = [], costMs, signal, maxWaitMs } = waiter;
    const queue = this.lanes[lane];
    const ticket = queue.add(sender, costMs, waiter);
    const onAbort = (): void => this.refuse(ticket, requestAborted());
    const onTimeout = (): void =>
      this.refuse(ticket, new Refusal('busy', 'No worker came free in time. Try again, or allow more time.'));
    const timer = maxWaitMs === undefined ? undefined : setTimeout(onTimeout, maxWaitMs);
    signal?.addEventListener('abort', onAbort);
    this.waiting.set(ticket, () => {
      signal?.removeEventListener('abort', onAbort);
      clearTimeout(timer);
    });
    this.startWaiting();
    const excess = queue.waitingCount > this.queueLimit ? queue.mostCrowded() : undefined;
    if (excess) this.refuse(excess, new Refusal('busy', 'Too many searches are waiting. Try again in a moment.'));
    if (this.waiting.has(ticket)) this.makeWayFor(ticket);
  }

  /** A search may last half a minute. One whose sender has more of them waiting than this task's has is ended early. */
  private makeWayFor(ticket: Ticket<Waiter>): void {
    const { lane } = ticket.item;
    const crowding = [...this.running].find(
      ([other]) => other.item.mayEndEarly && other.item.lane === lane && this.lanes[lane].outnumbers(other, ticket),
    );
    crowding?.[1].stop();
  }

  private endWait(ticket: Ticket<Waiter>): void {
    this.waiting.get(ticket)?.();
    this.waiting.delete(ticket);
  }

  private withdraw(ticket: Ticket<Waiter>): void {
    this.endWait(ticket);
    this.lanes[ticket.item.lane].remove(ticket);
  }

  private refuse(ticket: Ticket<Waiter>, refusal: Refusal): void {
    this.withdraw(ticket);
    ticket.item.reject(refusal);
  }

  private hasRoomFor(lane: Lane): boolean {
    const { size, lanes, runningCount } = this;
    const quick = lanes.quick.runningCount;
    if (runningCount > size) return false;
    if (lane === 'quick') return quick < size;
    return runningCount - quick < size && (lane !== 'analysis' || lanes.analysis.runningCount < size - 1);
  }

  /** Each slow lane gets one worker before any gets a second, so that a flood in one does not stop the others. */
  private startWaiting(): void {
    this.startFrom('quick');
    for (const lane of SLOW_LANES) this.startFrom(lane, 1);
    for (const lane of SLOW_LANES) this.startFrom(lane);
  }

  private startFrom(lane: Lane, maxRunning = Infinity): void {
    const queue = this.lanes[lane];
    while (queue.runningCount < maxRunning && this.hasRoomFor(lane)) {
      const ticket = queue.take();
      if (!ticket) return;
      void this.execute(ticket);
    }
  }

  private async execute(ticket: Ticket<Waiter>): Promise<void> {
    const { lane, key, task } = ticket.item;
    const run = new SharedRun();
    this.endWait(ticket);
    this.running.set(ticket, run);
    run.join(ticket.item);
    for (const other of key === undefined ? [] : this.waiting.keys()) {
      if (other.item.key !== key) continue;
      this.withdraw(other);
      run.join(other.item);
    }
    const began = performance.now();
    const slot = { isQuick: lane === 'quick', backlog: this.backlogOf(ticket), signal: run.signal };
    const [outcome] = await Promise.allSettled([task(slot)]);
    this.running.delete(ticket);
    this.lanes[lane].finish(ticket, performance.now() - began);
    run.settle(outcome);
    this.startWaiting();
  }

  private backlogOf(ticket: Ticket<Waiter>): number {
    const { lane } = ticket.item;
    if (lane === 'quick' || lane === 'analysis') return 0;
    const workers = lane === 'move' ? this.size - this.lanes.analysis.runningCount : 1;
    return (1 / this.lanes[lane].shareOf(ticket) - 1) / workers;
  }
}
