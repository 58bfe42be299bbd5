import type { Cancel } from '../../util/time';
import { repeat, reportUnlessBusy, type BackgroundDependencies } from '../background';

/** The most thinking time that a crash can give back. */
const SAVE_EVERY_MS = 1000;
const SHARED_SAVE_EVERY_MS = 500;
/** With no save to a shared database for this long, the server is cut off or frozen, though no call may have failed yet. */
const MAX_UNSAVED_MS = 1500;
/** The date and the uptime are read and rounded apart, so they seem to drift by a little. */
const IGNORED_DRIFT_MS = 100;

export type UptimeReader = Pick<Uptime, 'now' | 'dateOf'>;

/**
 * Time that passes only while a server runs on this database, and can save. Clocks and deadlines go by it, so nobody pays
 * for an outage, and a restart rewrites no game. It is saved with each timed move, each second while a game is due, and
 * at shutdown. Servers that share a database save it all the time, and each keeps up with the one that is furthest on.
 */
export class Uptime {
  private offset: number;
  private pausedAt: number | undefined;
  /** Time stops here unless it is saved first. */
  private runsUntil = Infinity;
  private readonly jumpListeners: (() => void)[] = [];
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
    const { cluster, stores } = dependencies.database;
    return new Uptime(dependencies, await (cluster ?? stores.schedule).readUptime());
  }

  now(): number {
    const running = this.offset + Math.floor(this.dependencies.time.monotonic());
    if (running > this.runsUntil) this.pausedAt ??= this.runsUntil;
    return this.pausedAt ?? running;
  }

  /** Calls `listener` whenever the uptime has leapt forward, to that of another server. */
  watchJumps(listener: () => void): void {
    this.jumpListeners.push(listener);
  }

  private get isPaused(): boolean {
    return this.now() === this.pausedAt;
  }

  /** The date at that uptime, if the server runs until then. */
  dateOf(uptime: number): number {
    const dateOfZero = this.dependencies.time.now() - this.now();
    if (Math.abs(dateOfZero - this.dateOfZero) > IGNORED_DRIFT_MS) this.dateOfZero = dateOfZero;
    return this.dateOfZero + uptime;
  }

  /** Call it before charging a clock. While this server's time stood still, another's may have run. */
  async catchUp(): Promise<void> {
    const { cluster } = this.dependencies.database;
    if (cluster && this.isPaused) this.advanceTo(await cluster.readUptime());
  }

  async start(): Promise<void> {
    const { cluster } = this.dependencies.database;
    if (cluster) await this.save();
    const intervalMs = cluster ? SHARED_SAVE_EVERY_MS : SAVE_EVERY_MS;
    this.stopSaving = repeat(this.dependencies, intervalMs, () => this.saveOrPause());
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
    if (database.cluster) {
      const saved = await database.cluster.saveUptime(this.now(), !this.isPaused);
      this.runsUntil = Math.max(this.now(), saved) + MAX_UNSAVED_MS;
      this.advanceTo(saved);
    } else if (await database.stores.schedule.hasDueGames()) {
      await database.transaction(({ schedule }) => schedule.saveUptime(this.now()));
    }
  }

  private advanceTo(ms: number): void {
    const behindMs = Math.max(ms - this.now(), 0);
    if (this.pausedAt === undefined) this.offset += behindMs;
    else this.pausedAt += behindMs;
    if (behindMs > IGNORED_DRIFT_MS) for (const listener of this.jumpListeners) listener();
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
