import type { OutboxRow } from '../../store/outbox-store';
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
const ROWS_PRUNED_AT_A_TIME = 10_000;

/**
 * Passes each outbox message to this server's consumers, in order and at least once. It begins at the newest row, since
 * they need no older one: timers are set again from the games' due times, and streams resume from the games' logs.
 */
export class OutboxRelay {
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
    const { database } = this.dependencies;
    this.lastId = await database.stores.outbox.lastId();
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
        const rows = await this.dependencies.database.stores.outbox.after(this.lastId, BATCH_SIZE);
        if (rows.length === BATCH_SIZE) this.mayHaveMore = true;
        for (const row of rows) await this.deliver(row);
      }
    } catch (error) {
      reportUnlessBusy(this.dependencies)(error);
    } finally {
      this.isDelivering = false;
    }
  }

  /** A consumer's own bug is reported and passed over, so that one message cannot hold up all later ones. */
  private async deliver({ id, message }: OutboxRow): Promise<void> {
    const parsed = JSON.parse(message) as OutboxMessage;
    for (const consumer of this.consumers) {
      try {
        await consumer.consume(parsed);
      } catch (error) {
        if (isRefusal(error, 'busy')) throw error;
        this.dependencies.reportError(error);
      }
    }
    this.lastId = id;
  }

  /** It keeps the last row that it has delivered, so the table is never empty and its ids go on rising. */
  private async prune(): Promise<void> {
    const { database, time } = this.dependencies;
    const oldId = await database.stores.outbox.lastIdBefore(time.now() - KEEP_MS, ROWS_PRUNED_AT_A_TIME);
    const keptId = Math.min(oldId ?? 0, this.lastId);
    if (keptId <= this.firstKeptId) return;
    await database.transaction(({ outbox }) => outbox.deleteBefore(keptId));
    this.firstKeptId = keptId;
  }
}
