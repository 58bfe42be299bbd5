import type { GameAge, GameChange, GameFilter, GameRow, GameStore, LogRow, RowRange } from '../game-store';
import { openTablesQuery, playerGamesQuery, type Query } from './game-lists';
import { KEY_OF_GAME, type Sql } from './sql';

const ADD_GAME = `INSERT INTO games (id, version, status, summary, listed, due_at, created_at, updated_at)
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
const UPDATE_GAME = `UPDATE games SET version = ?, status = ?, summary = ?, listed = ?, due_at = ?, updated_at = ?
                     WHERE id = ? AND version = ?`;
const ADD_TO_LOG = `INSERT INTO event_log (game_key, version, events, created_at) VALUES (${KEY_OF_GAME}, ?, ?, ?)`;
const ADD_MEMBER = `INSERT INTO members (game_key, player_id, status, awaited, updated_at)
                    VALUES (${KEY_OF_GAME}, ?, ?, ?, ?)`;

const updateMembersStatements: string[] = [];

function updateMembers(awaitedCount: number): string {
  return (updateMembersStatements[awaitedCount] ??= `
    UPDATE members SET awaited = CASE WHEN player_id IN (NULL${', ?'.repeat(awaitedCount)}) THEN 1 ELSE 0 END,
    status = ?, updated_at = ? WHERE game_key = ${KEY_OF_GAME}`);
}

export class SqlGameStore implements GameStore {
  constructor(private readonly sql: Sql) {}

  versionOf(id: string): Promise<number | undefined> {
    return this.sql.value('SELECT version FROM games WHERE id = ?', id);
  }

  lock(id: string): Promise<number | undefined> {
    return this.sql.value(`SELECT version FROM games WHERE id = ? ${this.sql.forUpdate}`, id);
  }

  readLog(id: string, afterVersion: number, lastVersion: number): Promise<LogRow[]> {
    const query = `SELECT version, events, created_at AS "createdAt" FROM event_log
                   WHERE game_key = ${KEY_OF_GAME} AND version > ? AND version <= ? ORDER BY version`;
    return this.sql.all(query, id, afterVersion, lastVersion);
  }

  async add(first: GameChange): Promise<void> {
    const { gameId, version, status, summary, listed, dueAt, at } = first;
    await this.sql.run(ADD_GAME, gameId, version, status, JSON.stringify(summary), Number(listed), dueAt, at, at);
    await this.addToLog(first);
  }

  async append(change: GameChange): Promise<boolean> {
    const { gameId, version, status, summary, listed, dueAt, at } = change;
    const values = [version, status, JSON.stringify(summary), Number(listed), dueAt, at];
    const follows = (await this.sql.run(UPDATE_GAME, ...values, gameId, version - 1)) > 0;
    if (follows) await this.addToLog(change);
    return follows;
  }

  async delete(id: string): Promise<void> {
    await this.sql.run('DELETE FROM games WHERE id = ?', id);
  }

  async ofPlayer(playerId: string, filter: GameFilter, range: RowRange): Promise<GameRow[]> {
    const query = playerGamesQuery(playerId, filter, range);
    return query === undefined ? [] : this.gameRows(query);
  }

  openTables(range: RowRange): Promise<GameRow[]> {
    return this.gameRows(openTablesQuery(range));
  }

  agesAfter(key: number, limit: number): Promise<GameAge[]> {
    const lastChat = 'SELECT sent_at FROM chat WHERE game_key = key ORDER BY number DESC LIMIT 1';
    const touchedAt = `coalesce((SELECT sent_at FROM (${lastChat}) AS last WHERE sent_at > updated_at), updated_at)`;
    const query = `SELECT key, id, ${touchedAt} AS "touchedAt" FROM games WHERE key > ? ORDER BY key LIMIT ?`;
    return this.sql.all(query, key, limit);
  }

  private async gameRows({ text, parameters }: Query): Promise<GameRow[]> {
    const rows = await this.sql.all<GameRow & { summary: string }>(text, ...parameters);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as unknown }));
  }

  private async addToLog({ gameId, version, events, status, memberIds, awaitedIds, at }: GameChange): Promise<void> {
    await this.sql.run(ADD_TO_LOG, gameId, version, events, at);
    if (!memberIds) {
      await this.sql.run(updateMembers(awaitedIds.length), ...awaitedIds, status, at, gameId);
      return;
    }
    await this.sql.run(`DELETE FROM members WHERE game_key = ${KEY_OF_GAME}`, gameId);
    for (const id of memberIds) await this.sql.run(ADD_MEMBER, gameId, id, status, Number(awaitedIds.includes(id)), at);
  }
}
