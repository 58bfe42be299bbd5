import type Sqlite from 'better-sqlite3';
import type { Refusal } from '../../util/refusal';
import { causeOf } from '../../util/system-error';
import { OutageLog } from '../outage-log';

/** SQLite waits for a lock with the whole thread, so it may wait only briefly, and not at all while the lock is known of. */
const LOCK_WAIT_MS = 100;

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

export class OutageMonitor {
  private readonly log: OutageLog;

  constructor(
    private readonly db: Sqlite.Database,
    warn: (message: string) => void,
    private readonly lockWaitMs = LOCK_WAIT_MS,
  ) {
    this.log = new OutageLog(warn);
    this.setLockWait();
  }

  get refusalCount(): number {
    return this.log.refusalCount;
  }

  /** Undefined for a failure that is no outage. */
  refusalFor(error: unknown): Refusal | undefined {
    const cause = outageBehind(error);
    if (cause === undefined) return undefined;
    const refusal = this.log.refusal(cause, error);
    this.setLockWait();
    return refusal;
  }

  noteCommit(): void {
    if (!this.log.isOngoing) return;
    this.log.noteCommit();
    this.setLockWait();
  }

  private setLockWait(): void {
    this.db.pragma(`busy_timeout = ${this.log.isOngoing ? 0 : this.lockWaitMs}`);
  }
}
