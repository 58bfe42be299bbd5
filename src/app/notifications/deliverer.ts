import type { NotificationRow } from '../../store/notification-store';
import { MINUTE_MS } from '../../util/durations';
import { reportUnlessBusy, type BackgroundDependencies } from '../background';
import { nextAttemptAt } from './back-off';
import type { Channel, Failure, Outcome } from './channel';
import type { Notification } from './notification';

export const ATTEMPT_MS = 10_000;
/** For each receiver. */
const WARN_EVERY_MS = MINUTE_MS;

export interface DeliveryDependencies extends BackgroundDependencies {
  readonly warn: (message: string) => void;
}

export interface DeliveryStats {
  notificationsSent: number;
  notificationFailures: number;
  notificationsAbandoned: number;
}

/** Makes one attempt at a leased notification, and then deletes it or puts it off. */
export class Deliverer {
  readonly stats: DeliveryStats = { notificationsSent: 0, notificationFailures: 0, notificationsAbandoned: 0 };
  private readonly attempts = new Set<AbortController>();
  private readonly warnedAt = new Map<string, number>();
  private isStopping = false;

  constructor(
    private readonly dependencies: DeliveryDependencies,
    private readonly channels: readonly Channel[],
    private readonly read: (row: NotificationRow) => Promise<Notification | undefined>,
  ) {}

  async deliver(row: NotificationRow): Promise<void> {
    const dueAt = this.settle(row, await this.attempt(row));
    await this.dependencies.database.transaction(({ notifications }) =>
      dueAt === undefined ? notifications.delete(row.id) : notifications.putOff(row, dueAt),
    );
  }

  /** Breaks off the attempts in hand, which leaves their notifications due for the next server. */
  abortAll(): void {
    this.isStopping = true;
    for (const attempt of this.attempts) attempt.abort();
  }

  private async attempt(row: NotificationRow): Promise<Outcome> {
    const attempt = new AbortController();
    this.attempts.add(attempt);
    const cancelTimeout = this.dependencies.time.after(ATTEMPT_MS, () => attempt.abort());
    try {
      // The operator may have turned its channel off since.
      const channel = this.channels.find((each) => each.serves(row));
      const notification = channel && (await this.read(row));
      return notification ? await channel.send(notification, row, attempt.signal) : { type: 'dropped' };
    } catch (error) {
      reportUnlessBusy(this.dependencies)(error);
      return { type: 'failed', cause: 'the server could not prepare it' };
    } finally {
      cancelTimeout();
      this.attempts.delete(attempt);
    }
  }

  /** Gives the date of the next attempt, if there is to be one. */
  private settle(row: NotificationRow, outcome: Outcome): number | undefined {
    const now = this.dependencies.time.now();
    if (outcome.type === 'delivered') this.stats.notificationsSent += 1;
    if (outcome.type !== 'failed') return undefined;
    if (this.isStopping) return now;
    const dueAt = nextAttemptAt(row, outcome, now);
    this.stats.notificationFailures += 1;
    if (dueAt === undefined) this.stats.notificationsAbandoned += 1;
    this.warn(row.receiver, outcome, dueAt === undefined ? 'The server has given it up.' : 'The server will retry.');
    return dueAt;
  }

  private warn(receiver: string, { cause }: Failure, sequel: string): void {
    const { time, warn } = this.dependencies;
    if (time.monotonic() < (this.warnedAt.get(receiver) ?? -Infinity) + WARN_EVERY_MS) return;
    this.warnedAt.set(receiver, time.monotonic());
    warn(`A notification to ${receiver} failed: ${cause}. ${sequel}`);
  }
}
