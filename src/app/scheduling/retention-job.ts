import type { Store } from '../../store/game-store';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../util/durations';
import { isRefusal } from '../../util/refusal';
import type { GameRepository } from '../games/game-repository';
import { every, type Cancel, type Time } from './uptime';

export interface HousekeeperParts {
  readonly store: Store;
  readonly repository: GameRepository;
  readonly time: Time;
  readonly keepDays: number | null;
  readonly reportError: (error: unknown) => void;
}

const MIN_SWEEP_INTERVAL_MS = 1000;
/** A sweep goes in small steps with pauses between, so that it never holds up a move. */
const GAMES_IN_A_STEP = 200;
const STEP_MS = 5;
const PAUSE_MS = 10;

/** Lets idle games out of the cache, and deletes those that have been untouched for too long. */
export class RetentionJob {
  expiredCount = 0;
  private stopForgetting: Cancel | undefined;
  private stopSweeping: Cancel | undefined;

  constructor(private readonly parts: HousekeeperParts) {}

  start(): void {
    const { repository, time, keepDays } = this.parts;
    this.stopForgetting = every(time, MINUTE_MS, () => repository.forgetIdleGames());
    if (keepDays !== null) this.sweep(keepDays * DAY_MS);
  }

  stop(): void {
    this.stopForgetting?.();
    this.stopSweeping?.();
  }

  private sweep(keepMs: number, afterKey = 0): void {
    const { time, reportError } = this.parts;
    let reached: number | undefined;
    try {
      reached = this.step(afterKey, time.now() - keepMs);
    } catch (error) {
      if (!isRefusal(error, 'busy')) reportError(error);
    }
    const intervalMs = Math.max(Math.min(keepMs, HOUR_MS), MIN_SWEEP_INTERVAL_MS);
    this.stopSweeping = time.after(reached === undefined ? intervalMs : PAUSE_MS, () => this.sweep(keepMs, reached));
  }

  /** Gives the key of the last game that it looked at, or undefined if none is left. */
  private step(afterKey: number, cutOff: number): number | undefined {
    const { store, repository, time } = this.parts;
    const until = time.monotonic() + STEP_MS;
    const games = store.agesAfter(afterKey, GAMES_IN_A_STEP);
    for (const { key, id, touchedAt } of games) {
      if (touchedAt > cutOff) continue;
      repository.delete(id);
      this.expiredCount += 1;
      if (time.monotonic() >= until) return key;
    }
    return games.at(GAMES_IN_A_STEP - 1)?.key;
  }
}
