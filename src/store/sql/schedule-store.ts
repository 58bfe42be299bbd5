import type { DueGame, ScheduleStore } from '../schedule-store';
import type { Sql } from './sql';

export class SqlScheduleStore implements ScheduleStore {
  constructor(private readonly sql: Sql) {}

  dueBetween(from: number, until: number): Promise<DueGame[]> {
    const query = 'SELECT id, due_at AS "dueAt" FROM games WHERE due_at >= ? AND due_at < ? ORDER BY due_at';
    return this.sql.all(query, from, until);
  }

  async hasDueGames(): Promise<boolean> {
    return (await this.sql.value('SELECT 1 FROM games WHERE due_at IS NOT NULL LIMIT 1')) !== undefined;
  }

  async setDue(gameId: string, version: number, dueAt: number | null): Promise<void> {
    await this.sql.run('UPDATE games SET due_at = ? WHERE id = ? AND version = ?', dueAt, gameId, version);
  }

  async readUptime(): Promise<number> {
    return (await this.sql.value<number>('SELECT ms FROM uptime')) ?? 0;
  }

  async saveUptime(ms: number): Promise<void> {
    await this.sql.run('UPDATE uptime SET ms = ? WHERE ms < ?', ms, ms);
  }
}
