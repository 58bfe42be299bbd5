/** Sends each change with an `Idempotency-Key`, and again with the same key until its outcome is known. */
import { ConnectionError, isRefusal, isTemporary } from './errors';
import { delayAfter, pause } from './retry';

/** The key of a request that has had no answer yet. */
export interface PendingKey {
  /** Which later calls may be repeats of that request. */
  readonly subject: string;
  readonly key: string;
  readonly sentAt: number;
}

/** Where a client keeps those keys. It only ever replaces the whole list, so a setter can store it. */
export interface PendingKeys {
  list: readonly PendingKey[];
}

const KEY_BYTES = 16;
/** After this long, the same call is taken for a new wish rather than a repeat. */
const PENDING_MS = 10 * 60_000;
/** No try begins later than this, which leaves room for one more after a minute of silence. */
const RETRY_FOR_MS = 90_000;

/** A page that is served over plain HTTP has no `crypto.randomUUID`. */
function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export class KeyedSender {
  /** Calls that run side by side are never repeats of each other. */
  private readonly keysInUse = new Set<string>();

  constructor(
    private readonly retries: number,
    private readonly pending: PendingKeys,
  ) {}

  /**
   * A call takes over the key of an unanswered one with the same `subject`. The server knows whether it is a repeat: if
   * not, and the first was carried out, it refuses the key. With no subject, a call always gets a new key.
   */
  async send<Data>(subject: string | undefined, request: (key: string) => Promise<Data>): Promise<Data> {
    const inherited = this.recentKeys().find((each) => each.subject === subject && !this.keysInUse.has(each.key));
    const key = inherited?.key ?? newKey();
    let isUnanswered = false;
    this.keysInUse.add(key);
    // It is noted first, since a page may be reloaded while it waits.
    this.note(key, subject);
    try {
      return await this.withRetries(() => request(key));
    } catch (error) {
      if (!inherited || !isRefusal(error, 'idempotency-key-reused')) {
        // The refusal of a later call says nothing of the one whose key it took.
        isUnanswered = inherited !== undefined || isTemporary(error);
        throw error;
      }
    } finally {
      this.keysInUse.delete(key);
      this.note(key, isUnanswered ? subject : undefined);
    }
    return this.send(subject, request);
  }

  private async withRetries<Data>(request: () => Promise<Data>): Promise<Data> {
    const until = performance.now() + RETRY_FOR_MS;
    for (let failures = 0; ; failures++) {
      try {
        return await request();
      } catch (error) {
        // A proxy's 502, 503 or 504 is a `ConnectionError` too.
        const isUnreachable = error instanceof ConnectionError || isRefusal(error, 'busy');
        // The first try will end, and a computer may think for longer than a few retries take.
        const mayRetry = isUnreachable
          ? failures < this.retries
          : this.retries > 0 && isRefusal(error, 'request-in-progress');
        const delayMs = delayAfter(error, failures);
        if (!mayRetry || performance.now() + delayMs > until) throw error;
        await pause(delayMs);
      }
    }
  }

  private recentKeys(): PendingKey[] {
    return this.pending.list.filter(({ sentAt }) => Date.now() - sentAt < PENDING_MS);
  }

  /** With no subject, it forgets the key. */
  private note(key: string, subject: string | undefined): void {
    const others = this.recentKeys().filter((each) => each.key !== key);
    this.pending.list = subject === undefined ? others : [...others, { subject, key, sentAt: Date.now() }];
  }
}
