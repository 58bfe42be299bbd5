import type { NewNotification, NotificationRow, NotificationStore, ReceiverQueue } from '../notification-store';
import { KEY_OF_GAME, type Sql } from './sql';

/** A null token equals none, so the webhook's rows are never replaced. */
const ADD = `INSERT INTO notifications (id, game_key, receiver, token_id, type, player_id, from_id, turn_count,
                                        created_at, attempts, due_at)
             VALUES (?, ${KEY_OF_GAME}, ?, ?, ?, ?, ?, ?, ?, 0, ?)
             ON CONFLICT (game_key, token_id) DO UPDATE
             SET id = excluded.id, receiver = excluded.receiver, type = excluded.type, from_id = excluded.from_id,
                 turn_count = excluded.turn_count, created_at = excluded.created_at, attempts = 0,
                 due_at = excluded.due_at`;
/** It steps through the index from one receiver to the next. GROUP BY would read the whole of a long queue. */
const QUEUES = `WITH RECURSIVE queues (name) AS (
                  SELECT min(receiver) FROM notifications
                  UNION ALL
                  SELECT (SELECT min(receiver) FROM notifications WHERE receiver > name)
                  FROM queues WHERE name IS NOT NULL
                )
                SELECT name AS receiver, (SELECT min(due_at) FROM notifications WHERE receiver = name) AS "dueAt"
                FROM queues WHERE name IS NOT NULL`;
const DUE = `SELECT id, (SELECT games.id FROM games WHERE key = game_key) AS "gameId", receiver, token_id AS "tokenId",
                    type, player_id AS "playerId", from_id AS "fromId", turn_count AS "turnCount",
                    created_at AS "createdAt", attempts + 1 AS attempts
             FROM notifications WHERE receiver = ? AND due_at <= ? ORDER BY due_at LIMIT ?`;

export class SqlNotificationStore implements NotificationStore {
  constructor(private readonly sql: Sql) {}

  async add(notification: NewNotification): Promise<void> {
    const { id, gameId, receiver, tokenId, type, playerId, fromId, turnCount, createdAt } = notification;
    await this.sql.run(ADD, id, gameId, receiver, tokenId, type, playerId, fromId, turnCount, createdAt, createdAt);
  }

  queues(): Promise<ReceiverQueue[]> {
    return this.sql.all(QUEUES);
  }

  async lease(receiver: string, now: number, until: number, limit: number): Promise<NotificationRow[]> {
    const rows = await this.sql.all<NotificationRow>(`${DUE} ${this.sql.forUpdateSkipLocked}`, receiver, now, limit);
    for (const { id, attempts } of rows)
      await this.sql.run('UPDATE notifications SET attempts = ?, due_at = ? WHERE id = ?', attempts, until, id);
    return rows;
  }

  async putOff({ id, attempts }: NotificationRow, until: number): Promise<void> {
    await this.sql.run('UPDATE notifications SET due_at = ? WHERE id = ? AND attempts = ?', until, id, attempts);
  }

  async delete(id: string): Promise<void> {
    await this.sql.run('DELETE FROM notifications WHERE id = ?', id);
  }
}
