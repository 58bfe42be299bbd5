export interface NewCardRow {
  readonly id: string;
  readonly fingerprint: string;
  readonly kind: string;
  /** JSON. The store does not look inside it, nor inside `memory`. */
  readonly content: string;
}

export interface CardRow extends Pick<NewCardRow, 'id' | 'content'> {
  readonly place: number;
  /** Null until the first answer. */
  readonly memory: string | null;
  readonly isNew: 0 | 1;
  readonly dueAt: number;
  readonly createdAt: number;
}

export interface CardFilter {
  readonly kind?: string;
  readonly dueBy?: number;
  readonly dueAfter?: number;
}

/** Each player's cards. They go with their player, and not with a game. */
export interface CardStore {
  /** Skips those whose fingerprint the player has, and gives the number of the rest. It locks out other additions. */
  add(playerId: string, cards: readonly NewCardRow[], at: number): Promise<number>;
  /** For the player's card with that fingerprint. Its schedule stays. */
  replaceContent(playerId: string, card: NewCardRow): Promise<void>;
  find(playerId: string, id: string): Promise<CardRow | undefined>;
  /** The same, and locks it until the transaction ends. */
  lock(playerId: string, id: string): Promise<CardRow | undefined>;
  /** In the order of `isNew`, `dueAt` and `place`. `after` is empty, or those three of the card before the first. */
  list(playerId: string, filter: CardFilter, after: readonly number[], limit: number): Promise<CardRow[]>;
  count(playerId: string, filter?: CardFilter): Promise<number>;
  reschedule(id: string, memory: string, dueAt: number): Promise<void>;
  /** False if the player has no such card. */
  delete(playerId: string, id: string): Promise<boolean>;
  deleteAllOf(playerId: string, kind?: string): Promise<void>;
}
