import { Pool, type QueryConfig, type QueryResult } from 'pg';
import { KeyedMutex } from '../../util/keyed-mutex';
import { serverStopping } from '../../util/refusal';
import type { Cluster, ClusterStores, ReleaseClaim } from '../cluster';
import type { Database } from '../database';
import { OutageLog } from '../outage-log';
import { clientConfig, sqlOn, TIMEOUT_MS } from './connection';
import { causeOfPostgresFailure, firstErrorOf, outageBehind } from './outages';
import { inLongTransaction, migrateIn } from './schema';
import { Session } from './session';
import { postgresStores } from './stores';
import { SiteUptime } from './uptime';
import { withoutPassword } from './url';

export interface PostgresOptions {
  /** The size of the pool. The server keeps one more connection for itself. */
  readonly connectionCount?: number;
  readonly warn?: (message: string) => void;
}

/** Every query is written for an index, and a plan that was made while a table was small must not go on scanning it. */
const SETTINGS = `SET statement_timeout = ${TIMEOUT_MS}; SET idle_in_transaction_session_timeout = ${TIMEOUT_MS};
                  SET default_transaction_isolation = 'read committed'; SET enable_seqscan = off; SET jit = off`;
/** PostgreSQL's own timeout comes first, unless the network has gone. */
const NETWORK_TIMEOUT_MS = TIMEOUT_MS + 1000;
const MAYBE_SAVED = 'This change may have been saved: send it again with the same Idempotency-Key, or read the game.';

/** A database that any number of servers share. A transaction locks only the row of its game. */
export class PostgresDatabase implements Database, Cluster {
  readonly cluster: Cluster = this;
  readonly stores: ClusterStores;
  private readonly pool: Pool;
  private readonly session: Session;
  private readonly uptime: SiteUptime;
  private readonly outages: OutageLog;
  private readonly lockQueues = new KeyedMutex();
  private readonly outboxListeners: (() => void)[] = [];

  private constructor(url: string, { connectionCount, warn = (): void => undefined }: PostgresOptions) {
    this.pool = new Pool({
      ...clientConfig(url),
      max: connectionCount,
      query_timeout: NETWORK_TIMEOUT_MS,
      // A lost connection also fails the query in hand, or the next.
      // eslint-disable-next-line @typescript-eslint/no-misused-promises -- The pool awaits it, whatever its type says.
      onConnect: (client): Promise<unknown> => client.on('error', () => undefined).query(SETTINGS),
    }).on('error', () => undefined);
    this.session = new Session(url, () => this.tellListeners());
    this.outages = new OutageLog(warn);
    const sql = sqlOn((query) => this.guarded(() => this.pool.query(query)));
    this.stores = postgresStores(sql, this.session);
    this.uptime = new SiteUptime(sql);
  }

  /** Applies all the pending migrations or none. */
  static async open(url: string, options: PostgresOptions = {}): Promise<PostgresDatabase> {
    try {
      await inLongTransaction(url, migrateIn);
      const database = new PostgresDatabase(url, options);
      await database.session.connect();
      return database;
    } catch (error) {
      const message = `Cannot use the database ${withoutPassword(url)}: ${causeOfPostgresFailure(error)}.`;
      throw new Error(message, { cause: error });
    }
  }

  get refusalCount(): number {
    return this.outages.refusalCount;
  }

  get reconnectCount(): number {
    return this.session.reconnectCount;
  }

  /** Commands for one game or tournament queue here, so that a flood of them cannot fill the pool with waits for its lock. */
  transaction<Result>(work: (stores: ClusterStores) => Promise<Result>, lockedId?: string): Promise<Result> {
    return lockedId === undefined ? this.run(work) : this.lockQueues.run(lockedId, () => this.run(work));
  }

  claim(subject: string): Promise<ReleaseClaim | undefined> {
    return this.guarded(() => this.session.claim(subject));
  }

  readUptime(): Promise<number> {
    return this.uptime.read();
  }

  async saveUptime(ms: number, isRunning: boolean): Promise<number> {
    const saved = await this.uptime.save(ms, isRunning);
    this.outages.noteCommit();
    return saved;
  }

  watchOutbox(listener: () => void): void {
    this.outboxListeners.push(listener);
  }

  async close(): Promise<void> {
    await this.pool.end();
    await this.session.close();
  }

  private async run<Result>(work: (stores: ClusterStores) => Promise<Result>): Promise<Result> {
    const client = await this.guarded(() => this.pool.connect());
    const state = { isOpen: true, isBroken: false, hasInserted: false };
    const send = async (query: string | QueryConfig, advice?: string): Promise<QueryResult> => {
      if (!state.isOpen) throw new Error('The transaction has ended.');
      try {
        const result = await this.guarded(() => client.query(query), advice);
        state.hasInserted ||= result.command === 'INSERT';
        return result;
      } catch (error) {
        state.isBroken = true;
        throw error;
      }
    };
    try {
      await send('BEGIN');
      const result = await work(postgresStores(sqlOn(send), this.session));
      // PostgreSQL would answer the COMMIT with a rollback, and no error.
      if (state.isBroken) throw new Error('A statement of the transaction has failed.');
      await send('COMMIT', MAYBE_SAVED);
      if (state.hasInserted) this.announce();
      return result;
    } catch (error) {
      if (!state.isBroken) await send('ROLLBACK').catch(() => undefined);
      throw error;
    } finally {
      state.isOpen = false;
      // Closing the connection rolls back, with no wait for a database that may be gone.
      client.release(state.isBroken);
    }
  }

  private announce(): void {
    this.tellListeners();
    this.session.notify();
  }

  private tellListeners(): void {
    for (const listener of this.outboxListeners) listener();
  }

  private async guarded<Result>(call: () => Promise<Result>, advice?: string): Promise<Result> {
    try {
      return await call();
    } catch (error) {
      const cause = outageBehind(error);
      if (cause === undefined) throw error;
      throw this.pool.ending && advice === undefined
        ? serverStopping()
        : this.outages.refusal(cause, firstErrorOf(error), advice);
    }
  }
}
