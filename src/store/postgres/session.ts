import { createHash } from 'node:crypto';
import { Client, type QueryResult } from 'pg';
import type { ReleaseClaim } from '../cluster';
import { clientConfig, TIMEOUT_MS } from './connection';

const CHANNEL = 'scrabble_outbox';
const PING_MS = 1000;
const RECONNECT_MS = 250;
/** When the database comes back, the other servers get this long to connect again before they count as lost. */
const GRACE_MS = 3000;
/** PostgreSQL ends the session of a server that has been silent for this long, and so frees its locks. */
const MAX_SILENCE_MS = 10_000;

/** An advisory lock has two keys. With a table's id as the first, sites in other schemas of the database have their own. */
const SERVER_LOCKS = "'servers'::regclass::integer";
const GAME_LOCKS = "'games'::regclass::integer";

const REGISTER = `INSERT INTO servers DEFAULT VALUES
                  RETURNING id, pg_advisory_lock(${SERVER_LOCKS}, id), pg_backend_pid() AS "processId"`;

/** A server holds the lock on its row for as long as its session lasts. */
export const LOST_SERVERS = `SELECT id FROM servers WHERE pg_try_advisory_xact_lock_shared(${SERVER_LOCKS}, id)`;

export type SessionState = Readonly<Pick<Session, 'serverId' | 'isSettled'>>;

function ignore(): void {
  // The client reports a lost connection by its `end` event.
}

/**
 * The one connection that a server keeps for itself. It listens for other servers' commits, announces this one's, and holds
 * the advisory locks, which PostgreSQL frees if the server dies. It connects again whenever it is lost.
 */
export class Session {
  /** This server's row in `servers`. Each connection gets a new one. */
  serverId = 0;
  reconnectCount = 0;
  private client: Client | undefined;
  private timer: NodeJS.Timeout | undefined;
  private graceEnd = -Infinity;
  private isClosed = false;
  private isNotifying = false;
  private hasNews = false;

  constructor(
    private readonly url: string,
    private readonly onNews: () => void,
  ) {}

  /** Any other server that is alive has had time to connect. */
  get isSettled(): boolean {
    return performance.now() >= this.graceEnd;
  }

  async connect(): Promise<void> {
    const client = new Client({ ...clientConfig(this.url), pipeline: true, query_timeout: TIMEOUT_MS });
    client.on('error', () => void client.end());
    try {
      await client.connect();
      await client.query(`SET idle_session_timeout = ${MAX_SILENCE_MS}; LISTEN ${CHANNEL}`);
      const [{ id, processId }] = (await client.query<{ id: number; processId: number }>(REGISTER)).rows;
      if (this.isClosed) throw new Error('The server is stopping.');
      client.on('notification', (news) => news.processId !== processId && this.onNews());
      this.serverId = id;
    } catch (error) {
      await client.end();
      throw error;
    }
    this.client = client.once('end', () => {
      this.client = undefined;
      this.graceEnd = Infinity;
      this.reconnectAfter(0);
    });
    this.timer = setInterval(() => void client.query('SELECT').catch(ignore), PING_MS);
  }

  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.client?.end();
  }

  /** Tells the others to read the outbox. Inside a transaction, NOTIFY would make all commits wait for each other. */
  notify(): void {
    this.hasNews = true;
    if (this.isNotifying || !this.client) return;
    [this.isNotifying, this.hasNews] = [true, false];
    void this.client
      .query(`NOTIFY ${CHANNEL}`)
      .catch(ignore)
      .then(() => {
        this.isNotifying = false;
        if (this.hasNews) this.notify();
      });
  }

  /** Two subjects may share a key, and one then waits for the other. */
  async claim(subject: string): Promise<ReleaseClaim | undefined> {
    const { client } = this;
    if (!client) throw new Error('The connection is lost.');
    const key = createHash('sha256').update(subject).digest().readInt32BE();
    const call = (name: string): Promise<QueryResult<{ done: boolean }>> =>
      client.query({ name, text: `SELECT ${name}(${GAME_LOCKS}, $1) AS done`, values: [key] });
    const [{ done }] = (await call('pg_try_advisory_lock')).rows;
    return done ? (): void => void call('pg_advisory_unlock').catch(ignore) : undefined;
  }

  private reconnectAfter(ms: number): void {
    clearTimeout(this.timer);
    if (this.isClosed) return;
    this.timer = setTimeout(() => {
      this.connect().then(
        () => {
          this.reconnectCount += 1;
          this.graceEnd = performance.now() + GRACE_MS;
          this.onNews();
        },
        () => this.reconnectAfter(RECONNECT_MS),
      );
    }, ms);
  }
}
