import type { ReviewRow, ReviewStore, UnfinishedReview } from '../review-store';
import { KEY_OF_GAME, type Sql } from './sql';

const ASKER = 'player_id AS "playerId", address_group AS "addressGroup"';
const ADD = `INSERT INTO reviews (id, game_key, game_version, player_id, address_group, shelf, time_ms, turn_count,
                                  turns_done, heading, failure, created_at, ended_at)
             VALUES (?, ${KEY_OF_GAME}, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;
const ROWS = `SELECT reviews.id, games.id AS "gameId", game_version AS "gameVersion", ${ASKER}, shelf,
                     time_ms AS "timeMs", turn_count AS "turnCount", turns_done AS "turnsDone", heading, failure,
                     reviews.created_at AS "createdAt", ended_at AS "endedAt"
              FROM reviews JOIN games ON games.key = game_key`;
const FIND = `${ROWS} WHERE reviews.id = ?`;
const OF_GAME = `${ROWS} WHERE games.id = ? ORDER BY reviews.created_at DESC`;
const ENDED_ON_SHELF = `SELECT id FROM reviews WHERE game_key = ${KEY_OF_GAME} AND shelf = ? AND ended_at IS NOT NULL
                        ORDER BY ended_at DESC`;

export class SqlReviewStore implements ReviewStore {
  constructor(private readonly sql: Sql) {}

  lockQueue(): Promise<void> {
    return this.sql.lockNames('reviews', ['queue']);
  }

  async add(review: ReviewRow): Promise<void> {
    const { id, gameId, gameVersion, playerId, addressGroup, shelf, timeMs, turnCount, turnsDone } = review;
    const job = [id, gameId, gameVersion, playerId, addressGroup, shelf, timeMs, turnCount, turnsDone];
    await this.sql.run(ADD, ...job, review.heading, review.failure, review.createdAt, review.endedAt);
  }

  async find(id: string): Promise<ReviewRow | undefined> {
    return (await this.sql.all<ReviewRow>(FIND, id)).at(0);
  }

  ofGame(gameId: string): Promise<ReviewRow[]> {
    return this.sql.all(OF_GAME, gameId);
  }

  unfinished(): Promise<UnfinishedReview[]> {
    return this.sql.all(`SELECT id, ${ASKER} FROM reviews WHERE ended_at IS NULL ORDER BY created_at`);
  }

  async turnsOf(id: string, count: number): Promise<string[]> {
    const query = 'SELECT turn FROM review_turns WHERE review_id = ? AND place < ? ORDER BY place';
    return (await this.sql.all<{ turn: string }>(query, id, count)).map(({ turn }) => turn);
  }

  async addTurn(id: string, place: number, turn: string): Promise<boolean> {
    const count = 'UPDATE reviews SET turns_done = turns_done + 1 WHERE id = ? AND turns_done = ? AND ended_at IS NULL';
    if ((await this.sql.run(count, id, place)) === 0) return false;
    await this.sql.run('INSERT INTO review_turns (review_id, place, turn) VALUES (?, ?, ?)', id, place, turn);
    return true;
  }

  async end(id: string, at: number, failure: string | null): Promise<void> {
    await this.sql.run(
      'UPDATE reviews SET ended_at = ?, failure = ? WHERE id = ? AND ended_at IS NULL',
      at,
      failure,
      id,
    );
  }

  async keepLast(gameId: string, shelf: string, count: number): Promise<void> {
    // To wait for a row here could deadlock with the deletion of the game.
    const ended = await this.sql.all<{ id: string }>(
      `${ENDED_ON_SHELF} ${this.sql.forUpdateSkipLocked}`,
      gameId,
      shelf,
    );
    for (const { id } of ended.slice(count)) await this.delete(id);
  }

  async delete(id: string): Promise<void> {
    await this.sql.run('DELETE FROM reviews WHERE id = ?', id);
  }
}
