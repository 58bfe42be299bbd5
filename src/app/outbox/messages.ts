import type { Stores } from '../../store/database';

/** What a change tells the rest of the server. A message is stored, so it holds no rack and no chat text. */
export type OutboxMessage =
  | { readonly type: 'game-changed'; readonly gameId: string; readonly version: number; readonly dueAt?: number }
  | { readonly type: 'chat-sent'; readonly gameId: string; readonly chatId: number }
  | { readonly type: 'game-deleted'; readonly gameId: string }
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
