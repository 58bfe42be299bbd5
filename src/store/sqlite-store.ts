import type Database from 'better-sqlite3';
import { openDatabase } from './database';
import type { Change, ChatRow, DueGame, GameLog, GameRow, PlayerRow, RowRange, Store } from './store';

const GAME_COLUMNS = 'key, id, version, summary, created_at AS createdAt, updated_at AS updatedAt';
const KEY_OF_GAME = '(SELECT key FROM games WHERE id = ?)';

export class SqliteStore implements Store {
  private readonly db: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly inTransaction: Database.Transaction<(work: () => unknown) => unknown>;

  constructor(path: string) {
    this.db = openDatabase(path);
    this.inTransaction = this.db.transaction((work: () => unknown) => work());
  }

  transaction<T>(work: () => T): T {
    return this.inTransaction.immediate(work) as T;
  }

  addPlayer({ id, name }: PlayerRow, tokenHash: Buffer, at: number): void {
    this.sql('INSERT INTO players (id, name, token_hash, created_at) VALUES (?, ?, ?, ?)').run(id, name, tokenHash, at);
  }

  findPlayer(tokenHash: Buffer): PlayerRow | undefined {
    return this.sql<PlayerRow>('SELECT id, name FROM players WHERE token_hash = ?').get(tokenHash);
  }

  addGame(first: Change): void {
    const { gameId, version, status, summary, listed, dueAt, at } = first;
    this.transaction(() => {
      const { lastInsertRowid: key } = this.sql(
        `INSERT INTO games (id, version, status, summary, listed, due_at, created_at, updated_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
      ).run(gameId, version, status, JSON.stringify(summary), Number(listed), dueAt, at, at);
      this.record(Number(key), first);
    });
  }

  append(change: Change): boolean {
    const { gameId, version, status, summary, listed, dueAt, at } = change;
    return this.transaction(() => {
      const game = this.sql<{ key: number }>(
        `UPDATE games SET version = ?, status = ?, summary = ?, listed = ?, due_at = ?, updated_at = ?
         WHERE id = ? AND version = ? RETURNING key`,
      ).get(version, status, JSON.stringify(summary), Number(listed), dueAt, at, gameId, version - 1);
      if (game) this.record(game.key, change);
      return game !== undefined;
    });
  }

  readGame(id: string): GameLog | undefined {
    const rows = this.sql<{ version: number; createdAt: number; events: string }>(
      `SELECT log.version, log.created_at AS createdAt, log.events
       FROM games JOIN event_log AS log ON log.game_key = games.key WHERE games.id = ? ORDER BY log.version`,
    ).all(id);
    if (rows.length === 0) return undefined;
    const events = rows.flatMap((row) => JSON.parse(row.events) as unknown[]);
    return { version: rows[rows.length - 1].version, createdAt: rows[0].createdAt, events };
  }

  deleteGame(id: string): void {
    this.sql('DELETE FROM games WHERE id = ?').run(id);
  }

  gamesOf(playerId: string, { limit, beforeKey }: RowRange): GameRow[] {
    const query = `SELECT ${GAME_COLUMNS} FROM members JOIN games ON key = game_key
                   WHERE player_id = ? AND game_key < ? ORDER BY game_key DESC LIMIT ?`;
    return this.gameRows(query, playerId, beforeKey, limit);
  }

  openGames({ limit, beforeKey }: RowRange): GameRow[] {
    const query = `SELECT ${GAME_COLUMNS} FROM games
                   WHERE listed = 1 AND status = 'waiting' AND key < ? ORDER BY key DESC LIMIT ?`;
    return this.gameRows(query, beforeKey, limit);
  }

  dueGames(): DueGame[] {
    return this.sql<DueGame>('SELECT id, due_at AS dueAt FROM games WHERE due_at IS NOT NULL ORDER BY due_at').all();
  }

  setDue(gameId: string, dueAt: number | null): void {
    this.sql('UPDATE games SET due_at = ? WHERE id = ?').run(dueAt, gameId);
  }

  readUptime(): number {
    return this.sql<{ ms: number }>('SELECT ms FROM uptime').get()?.ms ?? 0;
  }

  saveUptime(ms: number): void {
    this.sql('UPDATE uptime SET ms = max(ms, ?)').run(ms);
  }

  addChat(gameId: string, playerId: string, { id, seat, name, text, sentAt }: ChatRow): void {
    this.sql(
      `INSERT INTO chat (game_key, number, player_id, seat, name, text, sent_at)
       VALUES (${KEY_OF_GAME}, ?, ?, ?, ?, ?, ?)`,
    ).run(gameId, id, playerId, seat, name, text, sentAt);
  }

  chatAfter(gameId: string, id: number, limit: number): ChatRow[] {
    return this.sql<ChatRow>(
      `SELECT number AS id, seat, name, text, sent_at AS sentAt FROM chat
       WHERE game_key = ${KEY_OF_GAME} AND number > ? ORDER BY number LIMIT ?`,
    ).all(gameId, id, limit);
  }

  lastChatId(gameId: string): number {
    const query = `SELECT max(number) AS id FROM chat WHERE game_key = ${KEY_OF_GAME}`;
    return this.sql<{ id: number | null }>(query).get(gameId)?.id ?? 0;
  }

  chatSentAt(gameId: string, playerId: string, nth: number): number | undefined {
    return this.sql<{ sentAt: number }>(
      `SELECT sent_at AS sentAt FROM chat
       WHERE player_id = ? AND game_key = ${KEY_OF_GAME} ORDER BY number DESC LIMIT 1 OFFSET ?`,
    ).get(playerId, gameId, nth - 1)?.sentAt;
  }

  close(): void {
    this.db.close();
  }

  private gameRows(query: string, ...parameters: unknown[]): GameRow[] {
    const rows = this.sql<GameRow & { summary: string }>(query).all(...parameters);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as unknown }));
  }

  private record(key: number, { version, events, memberIds, at }: Change): void {
    const insert = this.sql('INSERT INTO event_log (game_key, version, events, created_at) VALUES (?, ?, ?, ?)');
    insert.run(key, version, JSON.stringify(events), at);
    if (!memberIds) return;
    this.sql('DELETE FROM members WHERE game_key = ?').run(key);
    for (const id of memberIds) this.sql('INSERT INTO members (player_id, game_key) VALUES (?, ?)').run(id, key);
  }

  /** Prepares each statement once. */
  private sql<Row = unknown>(text: string): Database.Statement<unknown[], Row> {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement as Database.Statement<unknown[], Row>;
  }
}
