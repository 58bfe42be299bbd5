import type { LogRow } from '../game-store';
import type { TournamentChange, TournamentRow, TournamentStore } from '../tournament-store';
import type { Sql } from './sql';

const KEY = '(SELECT key FROM tournaments WHERE id = ?)';
const VERSION = 'SELECT version FROM tournaments WHERE id = ?';
const ADD = 'INSERT INTO tournaments (version, summary, is_due, updated_at, id, created_at) VALUES (?, ?, ?, ?, ?, ?)';
const UPDATE = 'UPDATE tournaments SET version = ?, summary = ?, is_due = ?, updated_at = ? WHERE id = ?';
const ADD_TO_LOG = `INSERT INTO tournament_log (tournament_key, version, events, created_at) VALUES (${KEY}, ?, ?, ?)`;
const ADD_MEMBER = `INSERT INTO tournament_members (tournament_key, player_id) VALUES (${KEY}, ?)`;
const DELETE_MEMBER = `DELETE FROM tournament_members WHERE tournament_key = ${KEY} AND player_id = ?`;
const OF_PLAYER = `SELECT key, id, version, summary, created_at AS "createdAt"
                   FROM tournament_members JOIN tournaments ON key = tournament_key
                   WHERE player_id = ? AND tournament_key < ? ORDER BY tournament_key DESC LIMIT ?`;

export class SqlTournamentStore implements TournamentStore {
  constructor(private readonly sql: Sql) {}

  versionOf(id: string): Promise<number | undefined> {
    return this.sql.value(VERSION, id);
  }

  lock(id: string): Promise<number | undefined> {
    return this.sql.value(`${VERSION} ${this.sql.forUpdate}`, id);
  }

  readLog(id: string, afterVersion: number, lastVersion: number): Promise<LogRow[]> {
    const query = `SELECT version, events, created_at AS "createdAt" FROM tournament_log
                   WHERE tournament_key = ${KEY} AND version > ? AND version <= ? ORDER BY version`;
    return this.sql.all(query, id, afterVersion, lastVersion);
  }

  async save(change: TournamentChange): Promise<void> {
    const { tournamentId: id, version, events, summary, isDue, joinedIds, leftIds, at } = change;
    const values = [version, summary, Number(isDue), at, id];
    await (version === 1 ? this.sql.run(ADD, ...values, at) : this.sql.run(UPDATE, ...values));
    await this.sql.run(ADD_TO_LOG, id, version, events, at);
    for (const playerId of joinedIds) await this.sql.run(ADD_MEMBER, id, playerId);
    for (const playerId of leftIds) await this.sql.run(DELETE_MEMBER, id, playerId);
  }

  async delete(id: string): Promise<void> {
    await this.sql.run('DELETE FROM tournaments WHERE id = ?', id);
  }

  ofPlayer(playerId: string, beforeKey: number, limit: number): Promise<TournamentRow[]> {
    return this.sql.all(OF_PLAYER, playerId, beforeKey, limit);
  }

  dueIds(): Promise<string[]> {
    return this.ids('SELECT id FROM tournaments WHERE is_due = 1 ORDER BY key');
  }

  idsUnchangedSince(time: number): Promise<string[]> {
    return this.ids('SELECT id FROM tournaments WHERE updated_at <= ?', time);
  }

  private async ids(query: string, ...parameters: unknown[]): Promise<string[]> {
    return (await this.sql.all<{ id: string }>(query, ...parameters)).map(({ id }) => id);
  }
}
