import { requestAborted, Refusal } from '../../util/refusal';
import { QUICK_MS } from '../job-costs';
import { FairQueue, type Sender, type Ticket } from './fair-queue';
import { SharedRun, type Recipient } from './shared-run';

/**
 * An `unattended` move is one in a game that only computers still play, and that nobody has asked for. A `background` task is
 * stopped whenever someone waits for its worker.
 */
export type Priority = 'move' | 'unattended' | 'analysis' | 'background';

export interface TaskOptions {
  readonly costMs: number;
  readonly sender?: Sender;
  /** Tasks with the same key run once, in the turn of whichever comes up first. */
  readonly key?: string;
  /** The task is given up when this aborts, or if it still waits after `maxWaitMs`. */
  readonly signal?: AbortSignal;
  readonly maxWaitMs?: number;
  /** It searches against the clock, and gives what it has if it is stopped. */
  readonly isTimed?: boolean;
}

/** What a task is told when it starts. */
export interface Slot {
  readonly isQuick: boolean;
  /** How many moves must fit into its time besides itself. Another sender's crowd counts as one. */
  readonly backlog: number;
  /** Aborts when the task is to stop. */
  readonly signal: AbortSignal;
}

/** A slow analysis that is `untimed`, such as a costly hint or an import, ends within seconds. */
type Lane = Priority | 'untimed' | 'quick';

interface Waiter extends TaskOptions, Recipient {
  readonly lane: Lane;
  readonly task: (slot: Slot) => Promise<unknown>;
}

/** In the order in which they get a worker. */
const LANES = ['quick', 'move', 'analysis', 'untimed', 'unattended', 'background'] as const;

/** Those whose tasks someone waits for. */
const AWAITED_LANES = ['quick', 'move', 'analysis', 'untimed'] as const;

function laneOf(priority: Priority, { costMs, isTimed }: TaskOptions): Lane {
  if (costMs <= QUICK_MS) return 'quick';
  return priority === 'analysis' && !isTimed ? 'untimed' : priority;
}

/**
 * Tokens are free, so one address can pose as hundreds of players. Its time is therefore shared among sizes of task before
 * it is shared among players, and such a crowd delays only tasks of its own size.
 */
function withSizeClass([address = '', ...rest]: Sender, costMs: number): Sender {
  return [address, String(Math.floor(Math.log2(costMs))), ...rest];
}

/**
 * Shares a fixed number of workers among lanes, each of them a `FairQueue`. A running task cannot be put aside, so the quick
 * lane and the untimed one each have a spare worker of their own, and analysis always leaves a worker to slow moves.
 */
export class JobQueue {
  private readonly lanes: Readonly<Record<Lane, FairQueue<Waiter>>> = {
    quick: new FairQueue(),
    move: new FairQueue(),
    analysis: new FairQueue(),
    untimed: new FairQueue(),
    unattended: new FairQueue(),
    background: new FairQueue(),
  };
  /** Each with what clears its timer and its listener. */
  private readonly waiting = new Map<Ticket<Waiter>, () => void>();
  private readonly running = new Map<Ticket<Waiter>, SharedRun>();

  /** `queueLimit` holds for each lane but the background, whose tasks were counted when they were stored. */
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

  private get hasFreeWorker(): boolean {
    const { quick, untimed } = this.lanes;
    return this.runningCount - Math.min(quick.runningCount, 1) - Math.min(untimed.runningCount, 1) < this.size;
  }

  run<T>(priority: Priority, task: (slot: Slot) => Promise<T>, options: TaskOptions): Promise<T> {
    if (options.signal?.aborted) return Promise.reject(requestAborted());
    return new Promise<unknown>((resolve, reject) => {
      const waiter: Waiter = { ...options, lane: laneOf(priority, options), task, resolve, reject };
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
    const ticket = queue.add(withSizeClass(sender, costMs), costMs, waiter);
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
    const excess = lane !== 'background' && queue.waitingCount > this.queueLimit ? queue.mostCrowded() : undefined;
    if (excess) this.refuse(excess, new Refusal('busy', 'Too many searches are waiting. Try again in a moment.'));
    if (lane === 'analysis' && this.waiting.has(ticket)) this.makeWayFor(ticket);
  }

  /** A search may last half a minute. One whose sender has more of them than this task's has is ended early. */
  private makeWayFor(ticket: Ticket<Waiter>): void {
    const crowding = [...this.running].find(
      ([other]) => other.item.lane === 'analysis' && this.lanes.analysis.outnumbers(other, ticket),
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

  /** How many tasks that someone waits for lack only a worker. */
  private wantedWorkers(): number {
    const blocked = AWAITED_LANES.filter((lane) => this.hasRoomFor(lane, true));
    return blocked.reduce((sum, lane) => sum + this.lanes[lane].waitingCount, 0);
  }

  private clearBackground(): void {
    if (this.lanes.background.runningCount === 0) return;
    const runs = [...this.running].filter(([{ item }]) => item.lane === 'background');
    // The newest have the least to lose.
    for (const [, run] of runs.reverse().slice(0, this.wantedWorkers())) run.stop();
  }

  private hasRoomFor(lane: Lane, hasFreeWorker = this.hasFreeWorker): boolean {
    const { size, lanes } = this;
    const [quick, untimed] = [lanes.quick.runningCount, lanes.untimed.runningCount];
    const analyses = lanes.analysis.runningCount;
    switch (lane) {
      case 'quick':
        return quick === 0 || (hasFreeWorker && quick < size);
      case 'untimed':
        return untimed === 0 || (hasFreeWorker && analyses + untimed < size - 1);
      case 'analysis':
        return hasFreeWorker && analyses + Math.max(untimed - 1, 0) < size - 1;
      case 'background':
        return hasFreeWorker && lanes.background.runningCount < Math.max(size - 1, 1) && this.wantedWorkers() === 0;
      default:
        return hasFreeWorker;
    }
  }

  /** Each lane gets one worker before any gets a second, so that a flood in one does not stop the others. */
  private startWaiting(): void {
    for (const lane of LANES) this.startFrom(lane, 1);
    for (const lane of LANES) this.startFrom(lane);
    this.clearBackground();
  }

  private startFrom(lane: Lane, maxRunning = Infinity): void {
    const queue = this.lanes[lane];
    while (queue.waitingCount > 0 && queue.runningCount < maxRunning && this.hasRoomFor(lane)) {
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
    if (lane !== 'move' && lane !== 'unattended') return 0;
    const workers = lane === 'move' ? this.size - this.lanes.analysis.runningCount : 1;
    return (1 / this.lanes[lane].shareOf(ticket) - 1) / workers;
  }
}
