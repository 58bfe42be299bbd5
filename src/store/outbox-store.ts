export interface OutboxRow {
  readonly id: number;
  /** JSON. The store does not look inside it. */
  readonly message: string;
}

/** How far a reader has got. Only the store looks inside it. */
export type OutboxCursor = string;

export interface OutboxPage {
  readonly rows: OutboxRow[];
  readonly next: OutboxCursor;
  readonly hasMore: boolean;
}

/** A reader that goes on from its cursor gets each row once, and those of one game in the order of their commits. */
export interface OutboxStore {
  add(message: string, at: number): Promise<void>;
  /** Past all that has been committed. */
  end(): Promise<OutboxCursor>;
  after(cursor: OutboxCursor, limit: number): Promise<OutboxPage>;
  /** Of the oldest `limit` rows, the last that is older than that. */
  lastIdOlderThan(ageMs: number, now: number, limit: number): Promise<number | undefined>;
  deleteBefore(id: number): Promise<void>;
}
