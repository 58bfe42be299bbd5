import type { Cancel } from '../../util/time';
import { repeat, type BackgroundDependencies } from '../background';
import type { Uptime } from './uptime';

const LOOK_AHEAD_MS = 120_000;
const LOAD_EVERY_MS = 1000;
const EARLIEST = Number.MIN_SAFE_INTEGER;

interface Timer {
  readonly at: number;
  readonly failures: number;
  readonly cancel: Cancel;
}

/** One timer for each game that is soon due. Later ones wait in the store, and so cost neither memory nor the start. */
export class DeadlineTimers {
  private readonly timers = new Map<string, Timer>();
  /** A game that is due before this uptime gets a timer. */
  private horizon = -Infinity;
  /** The store has been read up to this uptime. */
  private loadedUntil = EARLIEST;
  private stopLoading: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly uptime: Uptime,
    private readonly onDue: (gameId: string, failures: number) => void,
  ) {}

  get isRunning(): boolean {
    return this.stopLoading !== undefined;
  }

  start(): Promise<void> {
    this.uptime.watchJumps(() => {
      for (const [gameId, { at, failures }] of [...this.timers]) this.setNoLaterThan(gameId, at, failures);
    });
    this.stopLoading = repeat(this.dependencies, LOAD_EVERY_MS, () => this.load());
    return this.load();
  }

  stop(): void {
    this.stopLoading?.();
    this.stopLoading = undefined;
    for (const gameId of this.timers.keys()) this.clear(gameId);
  }

  /** Reads all that is due again. */
  reload(): Promise<void> {
    return this.load(EARLIEST);
  }

  clear(gameId: string): void {
    this.timers.get(gameId)?.cancel();
    this.timers.delete(gameId);
  }

  /**
   * Leaves an earlier timer as it is, so a caller who has read an old version cannot put a deadline off. The store knows
   * nothing of a retry after `failures`, so that is set however far off it is.
   */
  setNoLaterThan(gameId: string, at: number | undefined, failures = 0): void {
    if (at === undefined || !this.isRunning || (at >= this.horizon && failures === 0)) return;
    if (at > (this.timers.get(gameId)?.at ?? Infinity)) return;
    this.clear(gameId);
    const cancel = this.dependencies.time.after(Math.max(at - this.uptime.now(), 0), () => {
      this.timers.delete(gameId);
      this.onDue(gameId, failures);
    });
    this.timers.set(gameId, { at, failures, cancel });
  }

  /** The horizon moves before the read, so a change that is committed during it gets its timer from the outbox. */
  private async load(from = this.loadedUntil): Promise<void> {
    const until = (this.horizon = this.uptime.now() + LOOK_AHEAD_MS);
    const games = await this.dependencies.database.stores.schedule.dueBetween(from, until);
    this.loadedUntil = until;
    for (const { id, dueAt } of games) this.setNoLaterThan(id, dueAt);
  }
}
