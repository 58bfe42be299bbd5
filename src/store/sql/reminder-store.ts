import type { ReminderStore } from '../reminder-store';
import { KEY_OF_GAME, type Sql } from './sql';

const SET = `INSERT INTO reminders (game_key, due_at) VALUES (${KEY_OF_GAME}, ?)
             ON CONFLICT (game_key) DO UPDATE SET due_at = excluded.due_at`;
const DUE = `SELECT id FROM reminders JOIN games ON key = game_key
             WHERE reminders.due_at <= ? ORDER BY reminders.due_at LIMIT ?`;

export class SqlReminderStore implements ReminderStore {
  constructor(private readonly sql: Sql) {}

  async set(gameId: string, dueAt: number): Promise<void> {
    await this.sql.run(SET, gameId, dueAt);
  }

  async delete(gameId: string): Promise<boolean> {
    return (await this.sql.run(`DELETE FROM reminders WHERE game_key = ${KEY_OF_GAME}`, gameId)) > 0;
  }

  async dueBy(uptime: number, limit: number): Promise<string[]> {
    return (await this.sql.all<{ id: string }>(DUE, uptime, limit)).map(({ id }) => id);
  }
}
