export interface KeyRow {
  readonly fingerprint: Buffer;
  /** JSON. The store does not look inside it. */
  readonly receipt: string;
  /** Set for a request that commits several times, which may replace its own receipt. It fits in 31 bits. */
  readonly attempt: number | null;
}

/** What became of each request that had an `Idempotency-Key`. */
export interface KeyStore {
  find(id: Buffer): Promise<KeyRow | undefined>;
  /** False, with nothing written, if the id has a row already, unless that is of the same attempt. */
  save(id: Buffer, row: KeyRow, at: number): Promise<boolean>;
  /** Makes the receipt final: no attempt can replace it any more. */
  close(id: Buffer): Promise<void>;
  hasOlderThan(time: number): Promise<boolean>;
  /** Deletes up to `limit` rows, oldest first. */
  deleteOlderThan(time: number, limit: number): Promise<void>;
}
