import { Refusal } from '../core/refusal';
import type { Store } from '../store/store';
import type { Computer } from './computer';
import { computerChallengers, deadlineOf, dueAt, isAutoplayDue, isComputersTurn } from './due';
import type { Game } from './game';
import type { GameListener } from './repository';
import { every, type Cancel, type Time, type Uptime } from './time';
import type { Umpire } from './umpire';

/** The most thinking time that a crash can give back. */
const HEARTBEAT_MS = 1000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 60_000;

export interface AttendantParts {
  readonly store: Store;
  readonly umpire: Umpire;
  readonly computer: Computer;
  readonly time: Time;
  readonly uptime: Uptime;
  readonly reportFault: (error: unknown) => void;
}

/**
 * Does what is due in games without being asked: it calls time, and lets computers move. It only keeps alarms. What to
 * do is read from the game when one rings, so an alarm that is early, late or repeated does no harm.
 */
export class Attendant implements GameListener {
  private readonly alarms = new Map<string, Cancel>();
  private readonly searching = new Set<string>();
  private stopHeartbeat: Cancel | undefined;

  constructor(private readonly parts: AttendantParts) {}

  /** Picks up what was due when the last server stopped. */
  start(): void {
    this.stopHeartbeat = every(this.parts.time, HEARTBEAT_MS, () => this.saveUptime());
    for (const game of this.parts.store.dueGames()) this.setAlarm(game.id, game.dueAt);
  }

  stop(): void {
    this.parts.uptime.stop();
    this.saveUptime();
    this.stopHeartbeat?.();
    this.stopHeartbeat = undefined;
    for (const gameId of this.alarms.keys()) this.setAlarm(gameId, undefined);
  }

  changed(game: Game): void {
    this.setAlarm(game.id, dueAt(game));
  }

  deleted(gameId: string): void {
    this.setAlarm(gameId, undefined);
  }

  private get isRunning(): boolean {
    return this.stopHeartbeat !== undefined;
  }

  private saveUptime(): void {
    try {
      if (this.alarms.size > 0) this.parts.uptime.save();
    } catch (error) {
      this.parts.reportFault(error);
    }
  }

  private setAlarm(gameId: string, at: number | undefined, failures = 0): void {
    const { time, uptime } = this.parts;
    this.alarms.get(gameId)?.();
    this.alarms.delete(gameId);
    if (at === undefined || !this.isRunning) return;
    const ring = (): void => void this.attend(gameId, failures);
    this.alarms.set(gameId, time.after(Math.max(at - uptime.now(), 0), ring));
  }

  private async attend(gameId: string, failures: number): Promise<void> {
    let game: Game | undefined;
    try {
      ({ game } = this.parts.umpire.callTime(gameId));
      this.setAlarm(gameId, deadlineOf(game));
      if (isAutoplayDue(game) && !this.searching.has(gameId)) await this.autoplay(game);
    } catch (error) {
      if (this.isRunning) this.recover(gameId, error, failures, game && deadlineOf(game));
    }
  }

  /** One step. Its commit sets the alarm for the next. */
  private async autoplay(game: Game): Promise<void> {
    const { computer, store } = this.parts;
    if (computer.considerChallenge(game, computerChallengers(game)) !== game) return;
    if (!isComputersTurn(game)) {
      // The play has been checked, and later starts need not load this game to check it again.
      store.setDue(game.id, deadlineOf(game) ?? null);
      return;
    }
    this.searching.add(game.id);
    try {
      await computer.move(game);
    } finally {
      this.searching.delete(game.id);
    }
  }

  private recover(gameId: string, error: unknown, failures: number, deadline = Infinity): void {
    const code = error instanceof Refusal ? error.code : undefined;
    if (code === 'not-found' || code === 'stale-version') {
      this.setAlarm(gameId, code === 'not-found' ? undefined : 0);
      return;
    }
    const isExpected = code === 'busy' || code === 'lexicon-unavailable';
    if (!isExpected) this.parts.reportFault(error);
    const delay = code === 'busy' ? FIRST_RETRY_MS : Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
    this.setAlarm(gameId, Math.min(this.parts.uptime.now() + delay, deadline), failures + 1);
  }
}
