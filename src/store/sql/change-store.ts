import type { ChangeRow, ChangeStore } from '../change-store';
import { GAME_COLUMNS, withParsedSummary, type StoredGameRow } from './game-lists';
import type { Sql } from './sql';

const LAST_NUMBER = 'SELECT max(number) FROM player_changes WHERE player_id = ?';
/** Numbers keep up with the time, so they go on rising after old rows are deleted, or a backup is restored. */
const ADD = `INSERT INTO player_changes (player_id, game_id, removed, number)
             VALUES (?, ?, ?, coalesce((${LAST_NUMBER} AND number >= ?) + 1, ?))
             ON CONFLICT (player_id, game_id) DO UPDATE SET number = excluded.number, removed = excluded.removed
             RETURNING number`;
const AFTER = `SELECT number, game_id AS "gameId", ${GAME_COLUMNS}
               FROM player_changes LEFT JOIN games ON id = game_id AND removed = 0
               WHERE player_id = ? AND number > ? ORDER BY number LIMIT ?`;
const OLD_REMOVALS = 'SELECT player_id, game_id FROM player_changes WHERE removed = 1 AND number < ? LIMIT ?';

export class SqlChangeStore implements ChangeStore {
  constructor(private readonly sql: Sql) {}

  lockPlayers(playerIds: readonly string[]): Promise<void> {
    return this.sql.lockNames('player_changes', playerIds);
  }

  async add(playerId: string, gameId: string, isRemoval: boolean, at: number): Promise<number> {
    return (await this.sql.value<number>(ADD, playerId, gameId, Number(isRemoval), playerId, at, at)) as number;
  }

  async lastNumber(playerId: string): Promise<number> {
    return (await this.sql.value<number>(LAST_NUMBER, playerId)) ?? 0;
  }

  async after(playerId: string, number: number, limit: number): Promise<ChangeRow[]> {
    type Row = { number: number; gameId: string } & (StoredGameRow | { id: null });
    const rows = await this.sql.all<Row>(AFTER, playerId, number, limit);
    return rows.map((row) => ({
      number: row.number,
      gameId: row.gameId,
      game: row.id === null ? undefined : withParsedSummary(row),
    }));
  }

  async deleteRemovalsBefore(time: number, limit: number): Promise<void> {
    const old = `${OLD_REMOVALS} ${this.sql.forUpdateSkipLocked}`;
    await this.sql.run(`DELETE FROM player_changes WHERE (player_id, game_id) IN (${old})`, time, limit);
  }
}
