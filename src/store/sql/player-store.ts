import type { Credentials, PlayerRow, PlayerStore, Standing } from '../player-store';
import type { Sql } from './sql';

const SELECT = `SELECT id, name, handle, password_hash AS "passwordHash", standing, pending_changes AS "pendingChanges"
                FROM players`;
const ONE_MORE_CHANGE = 'pending_changes = pending_changes + 1';

export class SqlPlayerStore implements PlayerStore {
  constructor(private readonly sql: Sql) {}

  async add({ id, name }: Pick<PlayerRow, 'id' | 'name'>, at: number): Promise<void> {
    await this.sql.run('INSERT INTO players (id, name, created_at) VALUES (?, ?, ?)', id, name, at);
  }

  find(id: string): Promise<PlayerRow | undefined> {
    return this.first('id = ?', id);
  }

  findByHandle(handleKey: string): Promise<PlayerRow | undefined> {
    return this.first('handle_key = ?', handleKey);
  }

  async lock(id: string): Promise<PlayerRow | undefined> {
    await this.sql.lockNames('players', [id]);
    return this.find(id);
  }

  async hold(id: string): Promise<PlayerRow | undefined> {
    await this.sql.lockNames('players', [id], 'shared');
    return this.find(id);
  }

  async rename(id: string, name: string): Promise<void> {
    await this.sql.run('UPDATE players SET name = ? WHERE id = ?', name, id);
  }

  async makeAccount(id: string, { handle, handleKey, passwordHash }: Credentials): Promise<boolean> {
    await this.sql.lockNames('players', [`handle ${handleKey}`]);
    if (await this.findByHandle(handleKey)) return false;
    const update = `UPDATE players SET handle = ?, handle_key = ?, password_hash = ?, ${ONE_MORE_CHANGE} WHERE id = ?`;
    await this.sql.run(update, handle, handleKey, passwordHash, id);
    return true;
  }

  async setStanding(id: string, standing: Standing): Promise<void> {
    await this.sql.run(`UPDATE players SET standing = ?, ${ONE_MORE_CHANGE} WHERE id = ?`, standing, id);
  }

  async erase(id: string): Promise<void> {
    const blanks = "name = '', handle = NULL, handle_key = NULL, password_hash = NULL";
    await this.sql.run(`UPDATE players SET ${blanks}, standing = 'deleted', ${ONE_MORE_CHANGE} WHERE id = ?`, id);
  }

  async setPassword(id: string, passwordHash: string): Promise<void> {
    await this.sql.run('UPDATE players SET password_hash = ? WHERE id = ?', passwordHash, id);
  }

  async idsWithPendingChanges(): Promise<string[]> {
    const rows = await this.sql.all<{ id: string }>('SELECT id FROM players WHERE pending_changes > 0');
    return rows.map(({ id }) => id);
  }

  async clearPendingChanges(id: string, count: number): Promise<void> {
    await this.sql.run('UPDATE players SET pending_changes = 0 WHERE id = ? AND pending_changes = ?', id, count);
  }

  private async first(condition: string, value: string): Promise<PlayerRow | undefined> {
    return (await this.sql.all<PlayerRow>(`${SELECT} WHERE ${condition}`, value)).at(0);
  }
}
