import type { PlayerRow, PlayerStore } from '../player-store';
import type { Sql } from './sql';

export class SqlPlayerStore implements PlayerStore {
  constructor(private readonly sql: Sql) {}

  async add({ id, name }: PlayerRow, tokenHash: Buffer, at: number): Promise<void> {
    const insert = 'INSERT INTO players (id, name, token_hash, created_at) VALUES (?, ?, ?, ?)';
    await this.sql.run(insert, id, name, tokenHash, at);
  }

  async findByToken(tokenHash: Buffer): Promise<PlayerRow | undefined> {
    return (await this.sql.all<PlayerRow>('SELECT id, name FROM players WHERE token_hash = ?', tokenHash)).at(0);
  }
}
