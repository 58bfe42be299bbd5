import type {
  GameAge,
  GameChange,
  GameFilter,
  GameRow,
  GameStore,
  InvitationCounts,
  LogRow,
  RowRange,
} from '../game-store';
import { openTablesQuery, playerGamesQuery, withParsedSummary, type Query, type StoredGameRow } from './game-lists';
import { KEY_OF_GAME, type Sql } from './sql';

const ADD_GAME = `INSERT INTO games (id, version, status, summary, listed, due_at, created_at, updated_at)
                  VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
const UPDATE_GAME = `UPDATE games SET version = ?, status = ?, summary = ?, listed = ?, due_at = ?, updated_at = ?,
                     barred_board = ? WHERE id = ? AND version = ?`;
const ADD_TO_LOG = `INSERT INTO event_log (game_key, version, events, created_at) VALUES (${KEY_OF_GAME}, ?, ?, ?)`;
const ADD_MEMBER = `INSERT INTO members (game_key, player_id, status, awaited, updated_at, inviter_id)
                    VALUES (${KEY_OF_GAME}, ?, ?, ?, ?, ?)
                    ON CONFLICT (game_key, player_id) DO UPDATE SET status = excluded.status, awaited = excluded.awaited,
                    updated_at = excluded.updated_at, inviter_id = excluded.inviter_id`;
const COUNT_INVITATIONS = `SELECT count(*) AS "all", count(*) FILTER (WHERE inviter_id = ?) AS "fromInviter",
                                  count(*) FILTER (WHERE handle IS NULL) AS "fromGuests"
                           FROM members JOIN players ON id = inviter_id WHERE player_id = ? AND inviter_id IS NOT NULL`;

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
    const { gameId, version, status, summary, listed, dueAt, updatedAt } = change;
    const values = [
      version,
      status,
      JSON.stringify(summary),
      Number(listed),
      dueAt,
      updatedAt,
      change.barredBoard ?? null,
    ];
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

  async idsOfPlayer(playerId: string): Promise<string[]> {
    const query = 'SELECT id FROM members JOIN games ON key = game_key WHERE player_id = ? ORDER BY games.updated_at';
    return (await this.sql.all<{ id: string }>(query, playerId)).map(({ id }) => id);
  }

  async memberIdsOf(id: string): Promise<string[]> {
    const query = `SELECT player_id AS id FROM members WHERE game_key = ${KEY_OF_GAME}`;
    return (await this.sql.all<{ id: string }>(query, id)).map((member) => member.id);
  }

  async countInvitations(playerId: string, inviterId: string): Promise<InvitationCounts> {
    return (await this.sql.all<InvitationCounts>(COUNT_INVITATIONS, inviterId, playerId))[0];
  }

  async setArchived(id: string, playerId: string, isArchived: boolean): Promise<void> {
    const update = `UPDATE members SET archived = ? WHERE game_key = ${KEY_OF_GAME} AND player_id = ?`;
    await this.sql.run(update, Number(isArchived), id, playerId);
  }

  async hasBarredBoard(hash: string): Promise<boolean> {
    return (await this.sql.value('SELECT 1 FROM games WHERE barred_board = ? LIMIT 1', hash)) !== undefined;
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
    return (await this.sql.all<StoredGameRow>(text, ...parameters)).map(withParsedSummary);
  }

  private async addToLog(change: GameChange): Promise<void> {
    const { gameId, version, events, status, memberIds, invitations, awaitedIds, at, updatedAt } = change;
    await this.sql.run(ADD_TO_LOG, gameId, version, events, at);
    if (!memberIds) {
      await this.sql.run(updateMembers(awaitedIds.length), ...awaitedIds, status, updatedAt, gameId);
      return;
    }
    // Those who stay keep their rows, and with them what they have archived.
    const leavers = `game_key = ${KEY_OF_GAME} AND player_id NOT IN (''${', ?'.repeat(memberIds.length)})`;
    if (version > 1) await this.sql.run(`DELETE FROM members WHERE ${leavers}`, gameId, ...memberIds);
    for (const id of memberIds) {
      const inviterId = invitations?.playerIds.includes(id) ? invitations.inviterId : null;
      await this.sql.run(ADD_MEMBER, gameId, id, status, Number(awaitedIds.includes(id)), updatedAt, inviterId);
    }
  }
}
