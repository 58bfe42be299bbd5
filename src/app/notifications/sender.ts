import type { NotificationRow } from '../../store/notification-store';
import { adjustCount } from '../../util/counts';
import type { Cancel } from '../../util/time';
import { reportUnlessBusy, type BackgroundDependencies } from '../background';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import { ATTEMPT_MS, type Deliverer } from './deliverer';

/** Each receiver has this many requests to itself, so a slow one holds up no other. */
const REQUESTS_PER_RECEIVER = 16;
/** After this, any server may try again what one has taken, since that one must have died. */
const LEASE_MS = 3 * ATTEMPT_MS;
/** It covers a lost wake-up, an outage of the database, and what a dead server has left. */
const POLL_MS = 10_000;
/** A row that is due but cannot be leased is in another's transaction. */
const LOCKED_ROW_MS = 100;
/** How long a stopping server waits for its answers, so that it need not send those notifications again. */
const STOP_GRACE_MS = 1000;

/** Leases the notifications that are due, and hands them to the deliverer. The store alone says what is left to do. */
export class NotificationSender implements OutboxConsumer {
  private readonly requestCounts = new Map<string, number>();
  private readonly deliveries = new Set<Promise<void>>();
  private looking: Promise<void> | undefined;
  private mustLookAgain = false;
  private isRunning = false;
  private cancelNextLook: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly deliverer: Deliverer,
  ) {}

  start(): void {
    this.isRunning = true;
    this.wake();
  }

  async stop(): Promise<void> {
    this.isRunning = false;
    await this.looking;
    this.cancelNextLook?.();
    const grace = setTimeout(() => this.deliverer.abortAll(), STOP_GRACE_MS);
    await Promise.all(this.deliveries);
    clearTimeout(grace);
  }

  consume({ type }: OutboxMessage): void {
    if (type === 'notifications-queued') this.wake();
  }

  resync(): void {
    this.wake();
  }

  private wake(): void {
    this.mustLookAgain = true;
    if (this.isRunning) this.looking ??= this.keepLooking();
  }

  private async keepLooking(): Promise<void> {
    let waitMs = POLL_MS;
    while (this.mustLookAgain && this.isRunning) {
      this.mustLookAgain = false;
      waitMs = await this.look().catch((error: unknown) => {
        reportUnlessBusy(this.dependencies)(error);
        return POLL_MS;
      });
    }
    this.cancelNextLook?.();
    this.cancelNextLook = this.dependencies.time.after(waitMs, () => this.wake());
    this.looking = undefined;
  }

  /** Starts all that is due and has room, and gives the time until more may be. The end of a delivery wakes it too. */
  private async look(): Promise<number> {
    const { database, time } = this.dependencies;
    let waitMs = POLL_MS;
    for (const { receiver, dueAt } of await database.stores.notifications.queues()) {
      const [now, room] = [time.now(), REQUESTS_PER_RECEIVER - (this.requestCounts.get(receiver) ?? 0)];
      if (dueAt > now) waitMs = Math.min(waitMs, dueAt - now);
      else if (room > 0) {
        const rows = await database.transaction(({ notifications }) =>
          notifications.lease(receiver, now, now + LEASE_MS, room),
        );
        for (const row of rows) this.deliver(row);
        if (rows.length === 0) waitMs = Math.min(waitMs, LOCKED_ROW_MS);
        // The next look finds when the rest of this queue is due.
        else this.mustLookAgain = true;
      }
    }
    return waitMs;
  }

  private deliver(row: NotificationRow): void {
    adjustCount(this.requestCounts, row.receiver, 1);
    const delivery = this.deliverer
      .deliver(row)
      .catch(reportUnlessBusy(this.dependencies))
      .finally(() => {
        adjustCount(this.requestCounts, row.receiver, -1);
        this.deliveries.delete(delivery);
        this.wake();
      });
    this.deliveries.add(delivery);
  }
}
