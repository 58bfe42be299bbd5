import { randomUUID } from 'node:crypto';
import type { Sql } from '../sql/sql';

/** Servers save twice as often. With no save for this long, none is able to, and time stands still. */
const MAX_GAP_MS = 1000;

const SINCE_SAVE_MS = 'floor(1000 * extract(epoch FROM clock_timestamp() - saved_at))::bigint';
/** Another server's save is counted on by the database's clock, so the servers' own dates need not agree. */
const UPTIME_NOW = `ms + CASE WHEN saved_by <> ? THEN least(greatest(${SINCE_SAVE_MS}, 0), ${MAX_GAP_MS}) ELSE 0 END`;

const SAVE_RUNNING = `UPDATE uptime SET ms = greatest(?, ${UPTIME_NOW}), saved_by = ?, saved_at = clock_timestamp()
                      RETURNING ms`;
/** A server whose time stands still leaves another's save as it is. */
const SAVE_PAUSED = `UPDATE uptime SET ms = CASE WHEN saved_by <> ? THEN ms ELSE greatest(ms, ?) END,
                     saved_by = nullif(saved_by, ?) RETURNING ${UPTIME_NOW}`;

/** The one uptime that all servers keep to. It is that of the server which is furthest on. */
export class SiteUptime {
  private readonly saver = randomUUID();

  constructor(private readonly sql: Sql) {}

  async read(): Promise<number> {
    return (await this.sql.value<number>(`SELECT ${UPTIME_NOW} FROM uptime`, this.saver)) ?? 0;
  }

  async save(ms: number, isRunning: boolean): Promise<number> {
    const { sql, saver } = this;
    const saved = isRunning
      ? await sql.value<number>(SAVE_RUNNING, ms, saver, saver)
      : await sql.value<number>(SAVE_PAUSED, saver, ms, saver, saver);
    return saved ?? ms;
  }
}
