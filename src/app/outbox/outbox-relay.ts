import type { OutboxCursor, OutboxPage, OutboxRow } from '../../store/outbox-store';
import { MINUTE_MS } from '../../util/durations';
import { isRefusal } from '../../util/refusal';
import type { Cancel } from '../../util/time';
import { repeat, reportUnlessBusy, type BackgroundDependencies } from '../background';
import type { OutboxConsumer, OutboxMessage } from './messages';

const BATCH_SIZE = 200;
/** It covers a lost wake-up, a failed read and what another process has written. */
const POLL_MS = 1000;
/** Another process may not have read a row yet. */
const KEEP_MS = MINUTE_MS;
/** A server that has not read for this long cannot be sure that its rows have been kept. */
const MAX_LAG_MS = KEEP_MS / 2;
const ROWS_PRUNED_AT_A_TIME = 10_000;

/**
 * Passes each outbox message to this server's consumers, in order and at least once. It begins at the newest row, since
 * they need no older one: timers are set again from the games' due times, and streams resume from the games' logs.
 */
export class OutboxRelay {
  private cursor: OutboxCursor = '';
  /** What has been read, but not yet delivered. */
  private page: OutboxPage | undefined;
  private caughtUpAt = 0;
  private reconnectsSeen = 0;
  private lastId = 0;
  private firstKeptId = 0;
  private isDelivering = false;
  private mayHaveMore = false;
  private stopPolling: Cancel | undefined;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly consumers: readonly OutboxConsumer[],
  ) {}

  async start(): Promise<void> {
    const { database, time } = this.dependencies;
    this.caughtUpAt = time.monotonic();
    this.cursor = await database.stores.outbox.end();
    database.watchOutbox(() => this.wake());
    this.stopPolling = repeat(this.dependencies, POLL_MS, () => {
      this.wake();
      return this.prune();
    });
  }

  stop(): void {
    this.stopPolling?.();
    this.stopPolling = undefined;
  }

  /** One read then serves all the commits of this turn of the event loop. */
  private wake(): void {
    this.mayHaveMore = true;
    if (this.isDelivering) return;
    this.isDelivering = true;
    setImmediate(() => void this.deliverAll());
  }

  private async deliverAll(): Promise<void> {
    try {
      while (this.mayHaveMore && this.stopPolling) {
        this.mayHaveMore = false;
        if (this.mayHaveMissedRows()) await this.resync();
        if (await this.deliverPage()) this.mayHaveMore = true;
      }
    } catch (error) {
      reportUnlessBusy(this.dependencies)(error);
    } finally {
      this.isDelivering = false;
    }
  }

  /** Gives whether there may be more. */
  private async deliverPage(): Promise<boolean> {
    const { database, time } = this.dependencies;
    const [readAt, wasHeldUp] = [time.monotonic(), this.page !== undefined];
    const { rows, next, hasMore } = (this.page ??= await database.stores.outbox.after(this.cursor, BATCH_SIZE));
    for (; rows.length > 0; rows.shift()) await this.deliver(rows[0]);
    [this.cursor, this.page] = [next, undefined];
    if (hasMore || wasHeldUp) return true;
    this.caughtUpAt = readAt;
    return false;
  }

  private async deliver({ id, message }: OutboxRow): Promise<void> {
    const parsed = JSON.parse(message) as OutboxMessage;
    await this.forEachConsumer((consumer) => consumer.consume(parsed));
    this.lastId = Math.max(this.lastId, id);
  }

  /** A lone server deletes only the rows that it has delivered. */
  private mayHaveMissedRows(): boolean {
    const { database, time } = this.dependencies;
    if (!database.cluster) return false;
    return database.cluster.reconnectCount > this.reconnectsSeen || time.monotonic() - this.caughtUpAt > MAX_LAG_MS;
  }

  /** The new cursor is taken first, so no change falls between it and what the consumers read. */
  private async resync(): Promise<void> {
    const { database, time } = this.dependencies;
    const reconnectCount = database.cluster?.reconnectCount ?? 0;
    const cursor = await database.stores.outbox.end();
    await this.forEachConsumer((consumer) => consumer.resync());
    [this.cursor, this.page] = [cursor, undefined];
    [this.caughtUpAt, this.reconnectsSeen] = [time.monotonic(), reconnectCount];
  }

  /** A consumer's own bug is reported and passed over, so that one message cannot hold up all later ones. */
  private async forEachConsumer(call: (consumer: OutboxConsumer) => Promise<void> | void): Promise<void> {
    for (const consumer of this.consumers) {
      try {
        await call(consumer);
      } catch (error) {
        if (isRefusal(error, 'busy')) throw error;
        this.dependencies.reportError(error);
      }
    }
  }

  /** It keeps the last row that it has delivered, so the table is never empty and its ids go on rising. */
  private async prune(): Promise<void> {
    const { database, time } = this.dependencies;
    const oldId = await database.stores.outbox.lastIdOlderThan(KEEP_MS, time.now(), ROWS_PRUNED_AT_A_TIME);
    const keptId = Math.min(oldId ?? 0, this.lastId);
    if (keptId <= this.firstKeptId) return;
    await database.transaction(({ outbox }) => outbox.deleteBefore(keptId));
    this.firstKeptId = keptId;
  }
}
