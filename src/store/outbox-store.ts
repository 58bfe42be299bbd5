export interface OutboxRow {
  readonly id: number;
  /** JSON. The store does not look inside it. */
  readonly message: string;
}

/** Ids rise in the order of the commits, so a reader that goes on from its last id misses no row. */
export interface OutboxStore {
  add(message: string, at: number): Promise<void>;
  /** Oldest first. */
  after(id: number, limit: number): Promise<OutboxRow[]>;
  /** 0 if there has never been a row. */
  lastId(): Promise<number>;
  /** Of the oldest `limit` rows, the last that was written before `time`. */
  lastIdBefore(time: number, limit: number): Promise<number | undefined>;
  deleteBefore(id: number): Promise<void>;
}
