import type { ChatRow, ChatStore, ChatUsage } from '../chat-store';
import { KEY_OF_GAME, type Sql } from './sql';

export class SqlChatStore implements ChatStore {
  constructor(private readonly sql: Sql) {}

  async add(gameId: string, playerId: string, { id, seat, name, text, sentAt }: ChatRow): Promise<void> {
    const insert = `INSERT INTO chat (game_key, number, player_id, seat, name, text, sent_at)
                    VALUES (${KEY_OF_GAME}, ?, ?, ?, ?, ?, ?)`;
    await this.sql.run(insert, gameId, id, playerId, seat, name, text, sentAt);
  }

  after(gameId: string, id: number, limit: number): Promise<ChatRow[]> {
    const query = `SELECT number AS id, seat, name, text, sent_at AS "sentAt" FROM chat
                   WHERE game_key = ${KEY_OF_GAME} AND number > ? ORDER BY number LIMIT ?`;
    return this.sql.all(query, gameId, id, limit);
  }

  async lastId(gameId: string): Promise<number> {
    return (await this.sql.value<number>(`SELECT max(number) FROM chat WHERE game_key = ${KEY_OF_GAME}`, gameId)) ?? 0;
  }

  sentAt(gameId: string, playerId: string, nth: number): Promise<number | undefined> {
    const query = `SELECT sent_at FROM chat
                   WHERE player_id = ? AND game_key = ${KEY_OF_GAME} ORDER BY number DESC LIMIT 1 OFFSET ?`;
    return this.sql.value(query, playerId, gameId, nth - 1);
  }

  usage(gameId: string): Promise<ChatUsage[]> {
    const query = `SELECT player_id AS "playerId", count(*) AS messages, sum(octet_length(name) + octet_length(text)) AS bytes
                   FROM chat WHERE game_key = ${KEY_OF_GAME} GROUP BY player_id`;
    return this.sql.all(query, gameId);
  }

  async rename(gameId: string, playerId: string, name: string): Promise<void> {
    const update = `UPDATE chat SET name = ? WHERE player_id = ? AND game_key = ${KEY_OF_GAME}`;
    await this.sql.run(update, name, playerId, gameId);
  }

  async gameIdsOf(playerId: string): Promise<string[]> {
    const query = 'SELECT id FROM games WHERE key IN (SELECT game_key FROM chat WHERE player_id = ?)';
    return (await this.sql.all<{ id: string }>(query, playerId)).map(({ id }) => id);
  }

  async deleteFrom(gameId: string, playerId: string): Promise<void> {
    await this.sql.run(`DELETE FROM chat WHERE player_id = ? AND game_key = ${KEY_OF_GAME}`, playerId, gameId);
  }
}
