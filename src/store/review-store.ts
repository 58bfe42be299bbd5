export interface ReviewAsker {
  /** Null for a caller with no token. */
  readonly playerId: string | null;
  readonly addressGroup: number;
}

export interface ReviewRow extends ReviewAsker {
  readonly id: string;
  readonly gameId: string;
  readonly gameVersion: number;
  /** Reviews push out only older ones of the same game and shelf. */
  readonly shelf: string;
  readonly timeMs: number;
  readonly turnCount: number;
  readonly turnsDone: number;
  /** JSON. The store does not look inside it, nor inside a turn. */
  readonly heading: string;
  readonly failure: string | null;
  readonly createdAt: number;
  readonly endedAt: number | null;
}

export interface UnfinishedReview extends ReviewAsker {
  readonly id: string;
}

/** Deep reviews, which go when their game does. */
export interface ReviewStore {
  /** Until the transaction ends, no other that calls this can go on. */
  lockQueue(): Promise<void>;
  add(review: ReviewRow): Promise<void>;
  find(id: string): Promise<ReviewRow | undefined>;
  /** Newest first. */
  ofGame(gameId: string): Promise<ReviewRow[]>;
  /** Oldest first. */
  unfinished(): Promise<UnfinishedReview[]>;
  /** The first `count` turns. */
  turnsOf(id: string, count: number): Promise<string[]>;
  /** False, with nothing written, unless the review is unfinished and that turn is its next. */
  addTurn(id: string, place: number, turn: string): Promise<boolean>;
  /** It does nothing to a review that has ended. */
  end(id: string, at: number, failure: string | null): Promise<void>;
  /** Of the reviews on that shelf that have ended, deletes all but the last `count` to do so. */
  keepLast(gameId: string, shelf: string, count: number): Promise<void>;
  delete(id: string): Promise<void>;
}
