import type { BlockStore } from './block-store';
import type { CardStore } from './card-store';
import type { ChangeStore } from './change-store';
import type { ChatStore } from './chat-store';
import type { Cluster } from './cluster';
import type { GameStore } from './game-store';
import type { KeyStore } from './key-store';
import type { NotificationStore } from './notification-store';
import type { OutboxStore } from './outbox-store';
import type { PlayerStore } from './player-store';
import type { PushStore } from './push-store';
import type { RatingStore } from './rating-store';
import type { ReminderStore } from './reminder-store';
import type { ReviewStore } from './review-store';
import type { ScheduleStore } from './schedule-store';
import type { TokenStore } from './token-store';
import type { TournamentStore } from './tournament-store';

export interface Stores {
  readonly blocks: BlockStore;
  readonly cards: CardStore;
  readonly changes: ChangeStore;
  readonly chat: ChatStore;
  readonly games: GameStore;
  readonly keys: KeyStore;
  readonly notifications: NotificationStore;
  readonly outbox: OutboxStore;
  readonly players: PlayerStore;
  readonly push: PushStore;
  readonly ratings: RatingStore;
  readonly reminders: ReminderStore;
  readonly reviews: ReviewStore;
  readonly schedule: ScheduleStore;
  readonly tokens: TokenStore;
  readonly tournaments: TournamentStore;
}

/** If the disk is full, or the database is locked or out of reach, a call rejects with the refusal `busy`. */
export interface Database {
  /** For reading only. Each call sees what has been committed by then. */
  readonly stores: Stores;
  /** Only if other servers may be using the database too. */
  readonly cluster?: Cluster;
  /** How many calls it has refused. */
  readonly refusalCount: number;
  /**
   * Commits all that `work` writes, or nothing if it throws. `work` must use only the stores that it is given, and must wait
   * for nothing else: other callers wait for it. `lockedId` names the game or the tournament that it will lock, if any.
   */
  transaction<Result>(work: (stores: Stores) => Promise<Result>, lockedId?: string): Promise<Result>;
  /** Calls `listener` whenever the outbox may have grown. A call can be lost, so a reader must also look by itself. */
  watchOutbox(listener: () => void): void;
  /** Lets the transactions in hand finish first. */
  close(): Promise<void>;
}
