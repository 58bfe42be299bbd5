import type Database from 'better-sqlite3';
import type {
  Change,
  ChatRow,
  DueGame,
  Durability,
  GameAge,
  GameLog,
  GameRow,
  PlayerRow,
  RowRange,
  Store,
} from '../game-store';
import { openDatabase } from './open';
import { OutageMonitor } from './outages';

export interface StoreOptions {
  readonly durability?: Durability;
  readonly warn?: (message: string) => void;
}

const GAME_COLUMNS = 'key, id, version, summary, created_at AS createdAt, updated_at AS updatedAt';
const KEY_OF_GAME = '(SELECT key FROM games WHERE id = ?)';

export class SqliteStore implements Store {
  private readonly db: Database.Database;
  private readonly outages: OutageMonitor;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly inTransaction: Database.Transaction<(work: () => unknown) => unknown>;

  constructor(path: string, { durability, warn = (): void => undefined }: StoreOptions = {}) {
    this.db = openDatabase(path, { durability });
    this.outages = new OutageMonitor(this.db, warn);
    this.inTransaction = this.db.transaction((work: () => unknown) => work());
  }

  get refusalCount(): number {
    return this.outages.refusalCount;
  }

  /** One inside another is simply part of it. */
  transaction<T>(work: () => T): T {
    return this.db.inTransaction ? work() : this.outages.writing(() => this.inTransaction.immediate(work) as T);
  }

  addPlayer({ id, name }: PlayerRow, tokenHash: Buffer, at: number): void {
    this.write('INSERT INTO players (id, name, token_hash, created_at) VALUES (?, ?, ?, ?)', id, name, tokenHash, at);
  }

  findPlayer(tokenHash: Buffer): PlayerRow | undefined {
    return this.rows<PlayerRow>('SELECT id, name FROM players WHERE token_hash = ?', tokenHash).at(0);
  }

  addGame(first: Change): void {
    const { gameId, version, status, summary, listed, dueAt, at } = first;
    const insert = `INSERT INTO games (id, version, status, summary, listed, due_at, created_at, updated_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?, ?)`;
    this.transaction(() => {
      this.write(insert, gameId, version, status, JSON.stringify(summary), Number(listed), dueAt, at, at);
      this.record(first);
    });
  }

  append(change: Change): boolean {
    const { gameId, version, status, summary, listed, dueAt, at } = change;
    const update = `UPDATE games SET version = ?, status = ?, summary = ?, listed = ?, due_at = ?, updated_at = ?
                    WHERE id = ? AND version = ?`;
    return this.transaction(() => {
      const values = [version, status, JSON.stringify(summary), Number(listed), dueAt, at];
      const follows = this.write(update, ...values, gameId, version - 1) > 0;
      if (follows) this.record(change);
      return follows;
    });
  }

  readGame(id: string): GameLog | undefined {
    const rows = this.rows<{ version: number; createdAt: number; events: string }>(
      `SELECT version, created_at AS createdAt, events FROM event_log WHERE game_key = ${KEY_OF_GAME} ORDER BY version`,
      id,
    );
    const last = rows.at(-1);
    return last && { version: last.version, createdAt: rows[0].createdAt, changes: rows.map(({ events }) => events) };
  }

  deleteGame(id: string): void {
    this.write('DELETE FROM games WHERE id = ?', id);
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

  agesAfter(key: number, limit: number): GameAge[] {
    const lastChat = 'SELECT sent_at FROM chat WHERE game_key = key ORDER BY number DESC LIMIT 1';
    const query = `SELECT key, id, max(updated_at, coalesce((${lastChat}), 0)) AS touchedAt FROM games
                   WHERE key > ? ORDER BY key LIMIT ?`;
    return this.rows(query, key, limit);
  }

  dueGames(from: number, until: number): DueGame[] {
    const query = 'SELECT id, due_at AS dueAt FROM games WHERE due_at >= ? AND due_at < ? ORDER BY due_at';
    return this.rows(query, from, until);
  }

  hasDueGames(): boolean {
    return this.rows('SELECT 1 FROM games WHERE due_at IS NOT NULL LIMIT 1').length > 0;
  }

  setDue(gameId: string, dueAt: number | null): void {
    this.write('UPDATE games SET due_at = ? WHERE id = ?', dueAt, gameId);
  }

  readUptime(): number {
    return this.rows<{ ms: number }>('SELECT ms FROM uptime').at(0)?.ms ?? 0;
  }

  saveUptime(ms: number): void {
    this.write('UPDATE uptime SET ms = max(ms, ?)', ms);
  }

  addChat(gameId: string, playerId: string, { id, seat, name, text, sentAt }: ChatRow): void {
    const insert = `INSERT INTO chat (game_key, number, player_id, seat, name, text, sent_at)
                    VALUES (${KEY_OF_GAME}, ?, ?, ?, ?, ?, ?)`;
    this.write(insert, gameId, id, playerId, seat, name, text, sentAt);
  }

  chatAfter(gameId: string, id: number, limit: number): ChatRow[] {
    const query = `SELECT number AS id, seat, name, text, sent_at AS sentAt FROM chat
                   WHERE game_key = ${KEY_OF_GAME} AND number > ? ORDER BY number LIMIT ?`;
    return this.rows(query, gameId, id, limit);
  }

  lastChatId(gameId: string): number {
    const query = `SELECT max(number) AS id FROM chat WHERE game_key = ${KEY_OF_GAME}`;
    return this.rows<{ id: number | null }>(query, gameId).at(0)?.id ?? 0;
  }

  chatSentAt(gameId: string, playerId: string, nth: number): number | undefined {
    const query = `SELECT sent_at AS sentAt FROM chat
                   WHERE player_id = ? AND game_key = ${KEY_OF_GAME} ORDER BY number DESC LIMIT 1 OFFSET ?`;
    return this.rows<{ sentAt: number }>(query, playerId, gameId, nth - 1).at(0)?.sentAt;
  }

  close(): void {
    this.db.close();
  }

  private gameRows(query: string, ...parameters: unknown[]): GameRow[] {
    const rows = this.rows<GameRow & { summary: string }>(query, ...parameters);
    return rows.map((row) => ({ ...row, summary: JSON.parse(row.summary) as unknown }));
  }

  private record({ gameId, version, events, memberIds, at }: Change): void {
    const insert = `INSERT INTO event_log (game_key, version, events, created_at) VALUES (${KEY_OF_GAME}, ?, ?, ?)`;
    this.write(insert, gameId, version, events, at);
    if (!memberIds) return;
    this.write(`DELETE FROM members WHERE game_key = ${KEY_OF_GAME}`, gameId);
    for (const id of memberIds) {
      this.write(`INSERT INTO members (player_id, game_key) VALUES (?, ${KEY_OF_GAME})`, id, gameId);
    }
  }

  private rows<Row>(query: string, ...parameters: unknown[]): Row[] {
    return this.outages.reading(() => this.prepared(query).all(...parameters) as Row[]);
  }

  /** Gives the number of rows that it changed. */
  private write(statement: string, ...parameters: unknown[]): number {
    return this.transaction(() => this.prepared(statement).run(...parameters).changes);
  }

  private prepared(text: string): Database.Statement {
    const statement = this.statements.get(text) ?? this.db.prepare(text);
    this.statements.set(text, statement);
    return statement;
  }
}
