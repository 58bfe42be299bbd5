import type { BlockRow, BlockStore } from '../block-store';
import type { Sql } from './sql';

export class SqlBlockStore implements BlockStore {
  constructor(private readonly sql: Sql) {}

  async add(playerId: string, blockedId: string, at: number): Promise<void> {
    const insert = 'INSERT INTO blocks (player_id, blocked_id, created_at) VALUES (?, ?, ?) ON CONFLICT DO NOTHING';
    await this.sql.run(insert, playerId, blockedId, at);
  }

  async delete(playerId: string, blockedId: string): Promise<void> {
    await this.sql.run('DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?', playerId, blockedId);
  }

  async has(playerId: string, blockedId: string): Promise<boolean> {
    const query = 'SELECT 1 FROM blocks WHERE player_id = ? AND blocked_id = ?';
    return (await this.sql.value(query, playerId, blockedId)) !== undefined;
  }

  ofPlayer(playerId: string): Promise<BlockRow[]> {
    const query = `SELECT handle, blocks.created_at AS "blockedAt" FROM blocks JOIN players ON id = blocked_id
                   WHERE player_id = ? AND handle IS NOT NULL ORDER BY blocks.created_at DESC, id`;
    return this.sql.all(query, playerId);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.sql.run('DELETE FROM blocks WHERE player_id = ? OR blocked_id = ?', playerId, playerId);
  }
}
