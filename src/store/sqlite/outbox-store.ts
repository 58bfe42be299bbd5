import type { OutboxRow, OutboxStore } from '../outbox-store';
import type { Sql } from '../sql/sql';

export class SqliteOutboxStore implements OutboxStore {
  constructor(private readonly sql: Sql) {}

  async add(message: string, at: number): Promise<void> {
    await this.sql.run('INSERT INTO outbox (message, created_at) VALUES (?, ?)', message, at);
  }

  after(id: number, limit: number): Promise<OutboxRow[]> {
    return this.sql.all('SELECT id, message FROM outbox WHERE id > ? ORDER BY id LIMIT ?', id, limit);
  }

  async lastId(): Promise<number> {
    return (await this.sql.value<number>('SELECT max(id) FROM outbox')) ?? 0;
  }

  lastIdBefore(time: number, limit: number): Promise<number | undefined> {
    const query = 'SELECT max(id) FROM (SELECT id, created_at FROM outbox ORDER BY id LIMIT ?) WHERE created_at < ?';
    return this.sql.value(query, limit, time);
  }

  async deleteBefore(id: number): Promise<void> {
    await this.sql.run('DELETE FROM outbox WHERE id < ?', id);
  }
}
