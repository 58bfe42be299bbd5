export interface BlockRow {
  readonly handle: string;
  readonly blockedAt: number;
}

export interface BlockStore {
  add(playerId: string, blockedId: string, at: number): Promise<void>;
  delete(playerId: string, blockedId: string): Promise<void>;
  has(playerId: string, blockedId: string): Promise<boolean>;
  /** Newest first. */
  ofPlayer(playerId: string): Promise<BlockRow[]>;
  /** Those that the player made, and those of the player. */
  deleteAllOf(playerId: string): Promise<void>;
}
