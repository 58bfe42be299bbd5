import type { Stores } from '../database';
import { SqlChatStore } from './chat-store';
import { SqlGameStore } from './game-store';
import { SqlKeyStore } from './key-store';
import { SqlPlayerStore } from './player-store';
import { SqlReviewStore } from './review-store';
import { SqlScheduleStore } from './schedule-store';
import type { Sql } from './sql';

/** The stores that are the same on every database. Each database orders its outbox in its own way. */
export type SharedStores = Omit<Stores, 'outbox'>;

export function sharedStores(sql: Sql): SharedStores {
  return {
    chat: new SqlChatStore(sql),
    games: new SqlGameStore(sql),
    keys: new SqlKeyStore(sql),
    players: new SqlPlayerStore(sql),
    reviews: new SqlReviewStore(sql),
    schedule: new SqlScheduleStore(sql),
  };
}
