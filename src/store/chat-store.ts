export interface ChatRow {
  /** Counts from 1 in each game. */
  readonly id: number;
  readonly seat: number;
  readonly name: string;
  readonly text: string;
  readonly sentAt: number;
}

export interface ChatSize {
  readonly messages: number;
  /** Of the texts and their senders' names, in UTF-8. */
  readonly bytes: number;
}

export interface ChatUsage extends ChatSize {
  readonly playerId: string;
}

export interface ChatStore {
  add(gameId: string, playerId: string, message: ChatRow): Promise<void>;
  /** Oldest first. */
  after(gameId: string, id: number, limit: number): Promise<ChatRow[]>;
  /** 0 if there is no chat. */
  lastId(gameId: string): Promise<number>;
  /** When the player sent the message that is `nth` from their newest, which is the first. */
  sentAt(gameId: string, playerId: string, nth: number): Promise<number | undefined>;
  /** A row for each player who has a message in the game. */
  usage(gameId: string): Promise<ChatUsage[]>;
  /** Gives the player's messages in that game another sender's name. */
  rename(gameId: string, playerId: string, name: string): Promise<void>;
  /** The games in which the player has a message. */
  gameIdsOf(playerId: string): Promise<string[]>;
  deleteFrom(gameId: string, playerId: string): Promise<void>;
}
