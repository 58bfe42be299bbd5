import { Refusal } from '../util/refusal';
import { causeOf } from '../util/system-error';

const RETRY_AFTER_SECONDS = 2;
const NOTHING_CHANGED = 'Nothing has changed: try again later.';

/** Turns the failures of a database that may well work again later into refusals, and tells the operator once. */
export class OutageLog {
  refusalCount = 0;
  private readonly causes = new Set<string>();

  constructor(private readonly warn: (message: string) => void) {}

  get isOngoing(): boolean {
    return this.causes.size > 0;
  }

  refusal(cause: string, error: unknown, advice = NOTHING_CHANGED): Refusal {
    this.refusalCount += 1;
    if (!this.causes.has(cause)) this.warn(`The server cannot save games, as ${cause} (${causeOf(error)}).`);
    this.causes.add(cause);
    const detail = `The server cannot save anything just now, as ${cause}. ${advice}`;
    return new Refusal('busy', detail, { retryAfterSeconds: RETRY_AFTER_SECONDS });
  }

  /** A write that has been committed ends an outage. */
  noteCommit(): void {
    if (!this.isOngoing) return;
    this.causes.clear();
    this.warn('The server can save games again.');
  }
}
