import type { OutboxCursor, OutboxPage, OutboxRow, OutboxStore } from '../outbox-store';
import type { Sql } from '../sql/sql';

/** The rows that the snapshot `until` sees, and `seen` does not. Only the index on `xid` finds them quickly. */
const BETWEEN_SNAPSHOTS = `
  WITH snapshots AS (SELECT ?::pg_snapshot AS seen, coalesce(?::pg_snapshot, pg_current_snapshot()) AS until),
  unseen AS MATERIALIZED (
    SELECT outbox.* FROM outbox WHERE xid >= (SELECT pg_snapshot_xmax(seen) FROM snapshots)
    UNION ALL
    SELECT outbox.* FROM outbox WHERE xid = ANY (ARRAY(SELECT pg_snapshot_xip(seen) FROM snapshots))
  )
  SELECT until::text, id, message FROM snapshots
  LEFT JOIN unseen ON id > ? AND pg_visible_in_snapshot(xid, until)
  ORDER BY id LIMIT ?`;

/**
 * Transactions commit in another order than they take their ids, and a lock to prevent that would have every commit wait
 * for the disk alone. So a cursor is a snapshot, which says which transactions have been read. Within one game the ids are
 * in order, since each is taken under the game's lock.
 */
export class PostgresOutboxStore implements OutboxStore {
  constructor(private readonly sql: Sql) {}

  /** Rows age by the database's clock, so a server whose date is wrong deletes none early. */
  async add(message: string): Promise<void> {
    await this.sql.run('INSERT INTO outbox (message) VALUES (?)', message);
  }

  async end(): Promise<OutboxCursor> {
    return (await this.sql.value<string>('SELECT pg_current_snapshot()::text')) as string;
  }

  /** In the middle of a long read, the cursor also has the snapshot to read up to, and the last id. */
  async after(cursor: OutboxCursor, limit: number): Promise<OutboxPage> {
    const [seen, fixedUntil = null, lastId = 0] = cursor.split(' ');
    type Row = { until: string } & (OutboxRow | { id: null });
    const found = await this.sql.all<Row>(BETWEEN_SNAPSHOTS, seen, fixedUntil, lastId, limit);
    const [{ until }] = found;
    const rows = found.flatMap((row) => (row.id === null ? [] : { id: row.id, message: row.message }));
    if (rows.length < limit) return { rows, next: until, hasMore: fixedUntil !== null };
    return { rows, next: `${seen} ${until} ${rows[limit - 1].id}`, hasMore: true };
  }

  lastIdOlderThan(ageMs: number, _now: number, limit: number): Promise<number | undefined> {
    const query = `SELECT max(id) FROM (SELECT id, created_at FROM outbox ORDER BY id LIMIT ?) AS oldest
                   WHERE created_at < now() - ? * interval '1 millisecond'`;
    return this.sql.value(query, limit, ageMs);
  }

  /** It leaves the rows that another server is deleting. */
  async deleteBefore(id: number): Promise<void> {
    const unlocked = 'SELECT id FROM outbox WHERE id < ? FOR UPDATE SKIP LOCKED';
    await this.sql.run(`DELETE FROM outbox WHERE id = ANY (ARRAY(${unlocked}))`, id);
  }
}
