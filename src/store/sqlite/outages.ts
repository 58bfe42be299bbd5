import type Sqlite from 'better-sqlite3';
import { Refusal } from '../../util/refusal';
import { causeOf } from '../../util/system-error';

/** SQLite waits for a lock with the whole thread, so it may wait only briefly, and not at all while the lock is known of. */
const LOCK_WAIT_MS = 100;
const RETRY_AFTER_SECONDS = 2;

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^SQLITE_FULL/, 'the disk is full'],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'another program has locked the database'],
  [/^SQLITE_IOERR/, 'the disk is full or failing'],
  [/^SQLITE_(READONLY|CANTOPEN|PERM)/, 'the database or its folder cannot be written'],
];

function outageBehind(error: unknown): string | undefined {
  const { code = '' } = error as { code?: string };
  return CAUSES.find(([pattern]) => pattern.test(code))?.[1];
}

export function causeOfDatabaseFailure(error: unknown): string {
  return outageBehind(error) ?? causeOf(error);
}

/** Turns the failures of a database that may well work again later into refusals, and tells the operator once. */
export class OutageMonitor {
  refusalCount = 0;
  private cause: string | undefined;

  constructor(
    private readonly db: Sqlite.Database,
    private readonly warn: (message: string) => void,
  ) {
    db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
  }

  private get isOngoing(): boolean {
    return this.cause !== undefined;
  }

  /** Undefined for a failure that is no outage. */
  refusalFor(error: unknown): Refusal | undefined {
    const cause = outageBehind(error);
    if (cause === undefined) return undefined;
    this.refusalCount += 1;
    if (cause !== this.cause) this.change(cause, `The server cannot save games, as ${cause} (${causeOf(error)}).`);
    const detail = `The server cannot save anything just now, as ${cause}. Nothing has changed: try again later.`;
    return new Refusal('busy', detail, { retryAfterSeconds: RETRY_AFTER_SECONDS });
  }

  /** A write that has been committed ends an outage. */
  noteCommit(): void {
    if (this.isOngoing) this.change(undefined, 'The server can save games again.');
  }

  private change(cause: string | undefined, news: string): void {
    this.cause = cause;
    this.db.pragma(`busy_timeout = ${this.isOngoing ? 0 : LOCK_WAIT_MS}`);
    this.warn(news);
  }
}
