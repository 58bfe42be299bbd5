import { MINUTE_MS } from '../../util/durations';
import { KeyedMutex } from '../../util/keyed-mutex';
import { isRefusal } from '../../util/refusal';
import type { Cancel } from '../../util/time';
import type { BackgroundDependencies } from '../background';
import type { OutboxConsumer, OutboxMessage } from '../outbox/messages';
import type { RoundService } from './round-service';

const BUSY_RETRY_MS = 1000;

/** Pairs the rounds of tournaments with `autoPair`. Every server tries, and the first to commit wins. */
export class AutoPairer implements OutboxConsumer {
  private readonly running = new KeyedMutex();
  private readonly retries = new Map<string, Cancel>();
  private isRunning = false;

  constructor(
    private readonly dependencies: BackgroundDependencies,
    private readonly rounds: RoundService,
  ) {}

  /** Picks up what was due when the last server stopped. */
  start(): Promise<void> {
    this.isRunning = true;
    return this.resync();
  }

  stop(): void {
    this.isRunning = false;
    for (const cancel of this.retries.values()) cancel();
  }

  consume(message: OutboxMessage): void {
    if (message.type === 'tournament-changed' && message.isDue) this.pair(message.tournamentId);
  }

  async resync(): Promise<void> {
    for (const id of await this.dependencies.database.stores.tournaments.dueIds()) this.pair(id);
  }

  private pair(id: string): void {
    if (!this.isRunning) return;
    this.running.run(id, () => this.rounds.pairIfDue(id)).catch((error: unknown) => this.retryAfter(error, id));
  }

  private retryAfter(error: unknown, id: string): void {
    if (!this.isRunning || isRefusal(error, 'not-found', 'too-large')) return;
    if (!isRefusal(error, 'busy', 'rate-limited', 'lexicon-unavailable')) this.dependencies.reportError(error);
    const retry = (): void => {
      this.retries.delete(id);
      this.pair(id);
    };
    this.retries.get(id)?.();
    this.retries.set(id, this.dependencies.time.after(isRefusal(error, 'busy') ? BUSY_RETRY_MS : MINUTE_MS, retry));
  }
}
