import type { Cancel } from '../../util/time';
import { repeat, reportUnlessBusy, type BackgroundDependencies } from '../background';

/** The most thinking time that a crash can give back. */
const SAVE_EVERY_MS = 1000;
/** The date and the uptime are read and rounded apart, so they seem to drift by a little. */
const IGNORED_DRIFT_MS = 100;

export type UptimeReader = Pick<Uptime, 'now' | 'dateOf'>;

/**
 * Time that passes only while a server runs on this database, and can save. Clocks and deadlines go by it, so nobody pays
 * for an outage, and a restart rewrites no game. It is saved with each timed move, each second while a game is due, and
 * at shutdown.
 */
export class Uptime {
  private offset: number;
  private pausedAt: number | undefined;
  private dateOfZero = -Infinity;
  private refusalsSeen = 0;
  private stopSaving: Cancel | undefined;

  private constructor(
    private readonly dependencies: BackgroundDependencies,
    savedMs: number,
  ) {
    this.offset = savedMs - Math.floor(dependencies.time.monotonic());
  }

  /** Time goes on from the last save. */
  static async load(dependencies: BackgroundDependencies): Promise<Uptime> {
    return new Uptime(dependencies, await dependencies.database.stores.schedule.readUptime());
  }

  now(): number {
    return this.pausedAt ?? this.offset + Math.floor(this.dependencies.time.monotonic());
  }

  /** The date at that uptime, if the server runs until then. */
  dateOf(uptime: number): number {
    const dateOfZero = this.dependencies.time.now() - this.now();
    if (Math.abs(dateOfZero - this.dateOfZero) > IGNORED_DRIFT_MS) this.dateOfZero = dateOfZero;
    return this.dateOfZero + uptime;
  }

  start(): void {
    this.stopSaving = repeat(this.dependencies, SAVE_EVERY_MS, () => this.saveOrPause());
  }

  /** Requests that finish during a shutdown then charge no clock. */
  async stop(): Promise<void> {
    this.stopSaving?.();
    this.stopSaving = undefined;
    this.pausedAt = this.now();
    await this.save().catch(reportUnlessBusy(this.dependencies));
  }

  private async save(): Promise<void> {
    const { database } = this.dependencies;
    if (await database.stores.schedule.hasDueGames()) {
      await database.transaction(({ schedule }) => schedule.saveUptime(this.now()));
    }
  }

  private async saveOrPause(): Promise<void> {
    const { database, time } = this.dependencies;
    await this.save().catch(reportUnlessBusy(this.dependencies));
    if (!this.stopSaving) return;
    if (database.refusalCount > this.refusalsSeen) this.pausedAt = this.now();
    else if (this.pausedAt !== undefined) {
      this.offset = this.pausedAt - Math.floor(time.monotonic());
      this.pausedAt = undefined;
    }
    this.refusalsSeen = database.refusalCount;
  }
}
