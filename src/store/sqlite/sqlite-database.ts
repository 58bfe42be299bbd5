import { Mutex } from 'async-mutex';
import type Sqlite from 'better-sqlite3';
import { serverStopping } from '../../util/refusal';
import type { Database, Stores } from '../database';
import { sharedStores } from '../sql/stores';
import { openDatabase, type OpenOptions } from './open';
import { OutageMonitor } from './outages';
import { SqliteOutboxStore } from './outbox-store';
import { sqliteSql, type Execute } from './statements';

/** A command has nobody else to serve meanwhile, so it can wait for a busy server. */
const COMMAND_LOCK_WAIT_MS = 10_000;

export interface SqliteOptions extends OpenOptions {
  readonly warn?: (message: string) => void;
}

function storesOn(execute: Execute): Stores {
  const sql = sqliteSql(execute);
  return { ...sharedStores(sql), outbox: new SqliteOutboxStore(sql) };
}

/**
 * One connection serves every caller, so a mutex runs the transactions one at a time. A read from outside waits for the
 * transaction in hand, whose writes it would otherwise see before they are committed.
 */
export class SqliteDatabase implements Database {
  readonly stores = storesOn((text, use) => this.executeOutside(text, use));
  // eslint-disable-next-line @typescript-eslint/require-await -- A failure must reject, and not throw.
  private readonly transactionStores = storesOn(async (text, use) => this.executeInside(text, use));
  private readonly connection: Sqlite.Database;
  private readonly outages: OutageMonitor;
  private readonly mutex = new Mutex();
  private readonly statements = new Map<string, Sqlite.Statement>();
  private readonly outboxListeners: (() => void)[] = [];
  private writeCount = 0;

  constructor(path: string, { warn = (): void => undefined, ...options }: SqliteOptions = {}) {
    this.connection = openDatabase(path, options);
    this.outages = new OutageMonitor(this.connection, warn, options.isBesideServer ? COMMAND_LOCK_WAIT_MS : undefined);
  }

  get refusalCount(): number {
    return this.outages.refusalCount;
  }

  async transaction<Result>(work: (stores: Stores) => Promise<Result>): Promise<Result> {
    const release = await this.mutex.acquire();
    try {
      const writesBefore = this.writeCount;
      this.execute('BEGIN IMMEDIATE', (statement) => statement.run());
      const result = await work(this.transactionStores);
      this.execute('COMMIT', (statement) => statement.run());
      if (this.writeCount > writesBefore) this.afterWrite();
      return result;
    } catch (error) {
      if (this.connection.inTransaction) this.execute('ROLLBACK', (statement) => statement.run());
      throw error;
    } finally {
      release();
    }
  }

  watchOutbox(listener: () => void): void {
    this.outboxListeners.push(listener);
  }

  close(): Promise<void> {
    return this.mutex.runExclusive(() => void this.connection.close());
  }

  private afterWrite(): void {
    this.outages.noteCommit();
    for (const listener of this.outboxListeners) listener();
  }

  private executeInside<Result>(text: string, use: (statement: Sqlite.Statement) => Result): Result {
    // SQLite rolls back by itself after some failures, and would then commit each later statement alone.
    if (!this.connection.inTransaction) throw new Error('The transaction has ended.');
    return this.execute(text, (statement) => {
      if (!statement.readonly) this.writeCount += 1;
      return use(statement);
    });
  }

  private async executeOutside<Result>(text: string, use: (statement: Sqlite.Statement) => Result): Promise<Result> {
    const read = (): Result =>
      this.execute(text, (statement) => {
        if (!statement.readonly) throw new Error('A write needs a transaction.');
        return use(statement);
      });
    return this.mutex.isLocked() ? this.mutex.runExclusive(read) : read();
  }

  private execute<Result>(text: string, use: (statement: Sqlite.Statement) => Result): Result {
    if (!this.connection.open) throw serverStopping();
    try {
      let statement = this.statements.get(text);
      if (!statement) this.statements.set(text, (statement = this.connection.prepare(text)));
      return use(statement);
    } catch (error) {
      throw this.outages.refusalFor(error) ?? error;
    }
  }
}
