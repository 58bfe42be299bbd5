import type { Stores } from '../database';
import { SqlBlockStore } from './block-store';
import { SqlCardStore } from './card-store';
import { SqlChangeStore } from './change-store';
import { SqlChatStore } from './chat-store';
import { SqlGameStore } from './game-store';
import { SqlKeyStore } from './key-store';
import { SqlNotificationStore } from './notification-store';
import { SqlPlayerStore } from './player-store';
import { SqlPushStore } from './push-store';
import { SqlRatingStore } from './rating-store';
import { SqlReminderStore } from './reminder-store';
import { SqlReviewStore } from './review-store';
import { SqlScheduleStore } from './schedule-store';
import type { Sql } from './sql';
import { SqlTokenStore } from './token-store';
import { SqlTournamentStore } from './tournament-store';

/** The stores that are the same on every database. Each database orders its outbox in its own way. */
export type SharedStores = Omit<Stores, 'outbox'>;

export function sharedStores(sql: Sql): SharedStores {
  return {
    blocks: new SqlBlockStore(sql),
    cards: new SqlCardStore(sql),
    changes: new SqlChangeStore(sql),
    chat: new SqlChatStore(sql),
    games: new SqlGameStore(sql),
    keys: new SqlKeyStore(sql),
    notifications: new SqlNotificationStore(sql),
    players: new SqlPlayerStore(sql),
    push: new SqlPushStore(sql),
    ratings: new SqlRatingStore(sql),
    reminders: new SqlReminderStore(sql),
    reviews: new SqlReviewStore(sql),
    schedule: new SqlScheduleStore(sql),
    tokens: new SqlTokenStore(sql),
    tournaments: new SqlTournamentStore(sql),
  };
}
