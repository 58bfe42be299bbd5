import { requestAborted } from '../../util/refusal';

/** One caller's wait for a result. */
export interface Recipient {
  readonly signal?: AbortSignal;
  readonly resolve: (result: unknown) => void;
  readonly reject: (error: unknown) => void;
}

/** A running task, and all who wait for it. It is stopped only once the last of them has hung up. */
export class SharedRun {
  private readonly stopper = new AbortController();
  /** Each with its listener. */
  private readonly recipients = new Map<Recipient, () => void>();

  get signal(): AbortSignal {
    return this.stopper.signal;
  }

  stop(): void {
    this.stopper.abort();
  }

  join(recipient: Recipient): void {
    const leave = (): void => {
      this.recipients.delete(recipient);
      recipient.reject(requestAborted());
      if (this.recipients.size === 0) this.stop();
    };
    this.recipients.set(recipient, leave);
    recipient.signal?.addEventListener('abort', leave, { once: true });
  }

  settle(outcome: PromiseSettledResult<unknown>): void {
    for (const [{ signal, resolve, reject }, leave] of this.recipients) {
      signal?.removeEventListener('abort', leave);
      if (outcome.status === 'fulfilled') resolve(outcome.value);
      else reject(outcome.reason);
    }
  }
}
