import type { Stores } from '../../store/database';

interface GameMessage {
  readonly gameId: string;
  /** For each player whose list has the game, or had it until now: the number of this change among theirs. */
  readonly changeNumbers: Readonly<Record<string, number>>;
}

/** What a change tells the rest of the server. A message is stored, so it holds no rack and no chat text. */
export type OutboxMessage =
  | (GameMessage & { readonly type: 'game-changed'; readonly version: number; readonly dueAt?: number })
  | { readonly type: 'chat-sent'; readonly gameId: string; readonly chatId: number }
  | (GameMessage & { readonly type: 'game-deleted' })
  /** Also for one that has been deleted. */
  | { readonly type: 'tournament-changed'; readonly tournamentId: string; readonly isDue?: boolean }
  | { readonly type: 'tokens-revoked'; readonly tokenIds: readonly string[] }
  | { readonly type: 'notifications-queued' }
  | { readonly type: 'presence-changed'; readonly gameIds: readonly string[] };

export interface OutboxConsumer {
  /** It gets each game's messages in order, and may get one again. To be asked again later, it rejects with the refusal `busy`. */
  consume(message: OutboxMessage): Promise<void> | void;
  /** It may have missed messages, and reads what it needs from the stores. */
  resync(): Promise<void> | void;
}

/** Call it in the transaction of the change. */
export function publish({ outbox }: Stores, message: OutboxMessage, now: number): Promise<void> {
  return outbox.add(JSON.stringify(message), now);
}
