import type { Store } from '../../store/game-store';
import { isRefusal } from '../../util/refusal';
import { every, type Cancel, type Time, type Uptime } from './uptime';

export interface AlarmParts {
  readonly store: Store;
  readonly time: Time;
  readonly uptime: Uptime;
  readonly reportError: (error: unknown) => void;
}

/** The most thinking time that a crash can give back. */
const HEARTBEAT_MS = 1000;
const LOOK_AHEAD_MS = 120_000;

/** One alarm for each game that is soon due. Later ones wait in the store, and so cost neither memory nor the start. */
export class DeadlineTimers {
  private readonly timers = new Map<string, Cancel>();
  /** Every game that is due before this uptime has had its alarm set. */
  private horizon = -Infinity;
  private refusalsSeen = 0;
  private stopHeartbeat: Cancel | undefined;

  constructor(
    private readonly parts: AlarmParts,
    private readonly ring: (gameId: string, failures: number) => void,
  ) {}

  get isRunning(): boolean {
    return this.stopHeartbeat !== undefined;
  }

  start(): void {
    this.stopHeartbeat = every(this.parts.time, HEARTBEAT_MS, () => this.beat());
    this.lookAhead();
  }

  stop(): void {
    if (this.isRunning) this.beat();
    this.parts.uptime.stop();
    this.stopHeartbeat?.();
    this.stopHeartbeat = undefined;
    for (const gameId of this.timers.keys()) this.set(gameId, undefined);
  }

  /** Replaces the game's alarm. The store knows nothing of a retry after `failures`, so that is kept however far off. */
  set(gameId: string, at: number | undefined, failures = 0): void {
    const { time, uptime } = this.parts;
    this.timers.get(gameId)?.();
    this.timers.delete(gameId);
    if (at === undefined || !this.isRunning || (at >= this.horizon && failures === 0)) return;
    this.timers.set(
      gameId,
      time.after(Math.max(at - uptime.now(), 0), () => this.ring(gameId, failures)),
    );
  }

  private beat(): void {
    const { store, uptime, reportError } = this.parts;
    try {
      this.lookAhead();
      if (store.hasDueGames()) uptime.save();
    } catch (error) {
      if (!isRefusal(error, 'busy')) reportError(error);
    }
    if (store.refusalCount > this.refusalsSeen) uptime.stop();
    else uptime.resume();
    this.refusalsSeen = store.refusalCount;
  }

  private lookAhead(): void {
    const horizon = this.parts.uptime.now() + LOOK_AHEAD_MS;
    const games = this.parts.store.dueGames(this.horizon, horizon);
    this.horizon = horizon;
    for (const { id, dueAt } of games) this.set(id, dueAt);
  }
}
