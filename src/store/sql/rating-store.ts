import type { GameRow } from '../game-store';
import type { PastRatingRow, RatedPlayerRow, RatingRow, RatingStore } from '../rating-store';
import { GAME_COLUMNS, withParsedSummary, type StoredGameRow } from './game-lists';
import { KEY_OF_GAME, type Sql } from './sql';

const COLUMNS = 'value, deviation, volatility, wins, losses, ties';
const SAVE = `INSERT INTO ratings (player_id, ${COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)
              ON CONFLICT (player_id) DO UPDATE SET ${COLUMNS.replace(/\w+/g, '$& = excluded.$&')}`;
const ADD_PAST = `INSERT INTO past_ratings (player_id, number, game_key, value, deviation, created_at)
                  VALUES (?, ?, ${KEY_OF_GAME}, ?, ?, ?)`;
const RANKING = `SELECT id, handle, name, ${COLUMNS} FROM ratings JOIN players ON id = player_id
                 WHERE standing = 'active' ORDER BY value DESC, player_id LIMIT ? OFFSET ?`;
const NEWEST_FIRST = 'WHERE player_id = ? AND number < ? ORDER BY number DESC LIMIT ?';

export class SqlRatingStore implements RatingStore {
  constructor(private readonly sql: Sql) {}

  async find(playerId: string): Promise<RatingRow | undefined> {
    return (await this.sql.all<RatingRow>(`SELECT ${COLUMNS} FROM ratings WHERE player_id = ?`, playerId)).at(0);
  }

  async save(playerId: string, rating: RatingRow, gameId: string, at: number): Promise<void> {
    const { value, deviation, volatility, wins, losses, ties } = rating;
    await this.sql.run(SAVE, playerId, value, deviation, volatility, wins, losses, ties);
    await this.sql.run(ADD_PAST, playerId, wins + losses + ties, gameId, value, deviation, at);
  }

  ranking(offset: number, limit: number): Promise<RatedPlayerRow[]> {
    return this.sql.all(RANKING, limit, offset);
  }

  pastRatings(playerId: string, beforeNumber: number, limit: number): Promise<PastRatingRow[]> {
    const query = `SELECT number, id AS "gameId", value, deviation, past_ratings.created_at AS at
                   FROM past_ratings LEFT JOIN games ON key = game_key ${NEWEST_FIRST}`;
    return this.sql.all(query, playerId, beforeNumber, limit);
  }

  async games(playerId: string, beforeNumber: number, limit: number): Promise<(GameRow & { number: number })[]> {
    const query = `SELECT number, ${GAME_COLUMNS} FROM past_ratings JOIN games ON key = game_key ${NEWEST_FIRST}`;
    const rows = await this.sql.all<StoredGameRow & { number: number }>(query, playerId, beforeNumber, limit);
    return rows.map(withParsedSummary);
  }

  async deleteAllOf(playerId: string): Promise<void> {
    await this.sql.run('DELETE FROM past_ratings WHERE player_id = ?', playerId);
    await this.sql.run('DELETE FROM ratings WHERE player_id = ?', playerId);
  }
}
