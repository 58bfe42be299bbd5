export interface PlayerRow {
  readonly id: string;
  readonly name: string;
}

export interface PlayerStore {
  add(player: PlayerRow, tokenHash: Buffer, at: number): Promise<void>;
  findByToken(tokenHash: Buffer): Promise<PlayerRow | undefined>;
}
