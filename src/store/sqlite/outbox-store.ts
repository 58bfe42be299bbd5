import type { OutboxCursor, OutboxPage, OutboxRow, OutboxStore } from '../outbox-store';
import type { Sql } from '../sql/sql';

/** One transaction runs at a time, so ids rise in the order of the commits, and a cursor is the last id read. */
export class SqliteOutboxStore implements OutboxStore {
  constructor(private readonly sql: Sql) {}

  async add(message: string, at: number): Promise<void> {
    await this.sql.run('INSERT INTO outbox (message, created_at) VALUES (?, ?)', message, at);
  }

  async end(): Promise<OutboxCursor> {
    return String((await this.sql.value<number>('SELECT max(id) FROM outbox')) ?? 0);
  }

  async after(cursor: OutboxCursor, limit: number): Promise<OutboxPage> {
    const query = 'SELECT id, message FROM outbox WHERE id > ? ORDER BY id LIMIT ?';
    const rows = await this.sql.all<OutboxRow>(query, Number(cursor), limit);
    return { rows, next: String(rows.at(-1)?.id ?? cursor), hasMore: rows.length === limit };
  }

  lastIdOlderThan(ageMs: number, now: number, limit: number): Promise<number | undefined> {
    const query = 'SELECT max(id) FROM (SELECT id, created_at FROM outbox ORDER BY id LIMIT ?) WHERE created_at < ?';
    return this.sql.value(query, limit, now - ageMs);
  }

  async deleteBefore(id: number): Promise<void> {
    await this.sql.run('DELETE FROM outbox WHERE id < ?', id);
  }
}
