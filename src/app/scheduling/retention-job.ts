import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../util/durations';
import { every, type Cancel } from '../../util/time';
import { reportUnlessBusy, type BackgroundDependencies } from '../background';
import type { GameRepository } from '../games/game-repository';
import type { TournamentUpkeep } from '../tournaments/upkeep';

const MIN_SWEEP_INTERVAL_MS = 1000;
/** A sweep goes in small steps with pauses between, so that it never holds up a move. */
const GAMES_IN_A_STEP = 200;
const STEP_MS = 5;
const PAUSE_MS = 10;

/** Lets idle games out of the cache, and deletes the games and tournaments that have been untouched for `keepDays`. */
export class RetentionJob {
  expiredCount = 0;
  private stopForgetting: Cancel | undefined;
  private cancelNextStep: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly repository: GameRepository,
    private readonly tournaments: TournamentUpkeep,
    private readonly keepDays: number | null,
  ) {}

  async start(): Promise<void> {
    this.stopForgetting = every(this.dependencies.time, MINUTE_MS, () => this.repository.forgetIdleGames());
    if (this.keepDays !== null) await this.sweep(this.keepDays * DAY_MS);
  }

  stop(): void {
    this.stopForgetting?.();
    this.stopForgetting = undefined;
    this.cancelNextStep?.();
  }

  private async sweep(keepMs: number, afterKey = 0): Promise<void> {
    const { time } = this.dependencies;
    let reached: number | undefined;
    try {
      reached = await this.step(afterKey, time.now() - keepMs);
      if (reached === undefined) await this.tournaments.deleteUntouched(time.now() - keepMs);
    } catch (error) {
      reportUnlessBusy(this.dependencies)(error);
    }
    if (!this.stopForgetting) return;
    const waitMs = reached === undefined ? Math.max(Math.min(keepMs, HOUR_MS), MIN_SWEEP_INTERVAL_MS) : PAUSE_MS;
    this.cancelNextStep = time.after(waitMs, () => void this.sweep(keepMs, reached));
  }

  /** Gives the key of the last game that it looked at, or undefined if none is left. */
  private async step(afterKey: number, cutOff: number): Promise<number | undefined> {
    const { database, time } = this.dependencies;
    const until = time.monotonic() + STEP_MS;
    const games = await database.stores.games.agesAfter(afterKey, GAMES_IN_A_STEP);
    for (const game of games) {
      if (game.touchedAt > cutOff) continue;
      if (await this.repository.deleteIfUntouched(game, cutOff)) this.expiredCount += 1;
      if (time.monotonic() >= until) return game.key;
    }
    return games.at(GAMES_IN_A_STEP - 1)?.key;
  }
}
