export interface TokenRow {
  readonly id: string;
  readonly playerId: string;
  readonly name: string | null;
  readonly mayResetPassword: boolean;
  readonly createdAt: number;
  readonly lastUsedAt: number;
}

export interface TokenHolder {
  readonly id: string;
  readonly name: string;
  readonly handle: string | null;
  readonly lastUsedAt: number;
}

export interface CodeRow {
  readonly playerId: string;
  /** The token that made a link code. Null for a recovery code. */
  readonly tokenId: string | null;
  readonly expiresAt: number;
}

/** Tokens, and the codes that can be traded for one. It has only their hashes. */
export interface TokenStore {
  add(token: TokenRow, hash: Buffer): Promise<void>;
  holderOf(id: string, hash: Buffer): Promise<TokenHolder | undefined>;
  has(id: string): Promise<boolean>;
  /** The one that was used last comes first. */
  ofPlayer(playerId: string): Promise<TokenRow[]>;
  noteUse(id: string, at: number): Promise<void>;
  name(id: string, name: string): Promise<void>;
  endReset(id: string): Promise<void>;
  /** The token's codes go with it. */
  delete(id: string): Promise<void>;
  addCode(code: CodeRow, hash: Buffer): Promise<void>;
  findCode(hash: Buffer): Promise<CodeRow | undefined>;
  /** Gives false if it had gone already. */
  deleteCode(hash: Buffer): Promise<boolean>;
  /** Deletes all but that many of the player's codes, and keeps those that last longest. */
  trimCodes(playerId: string, kept: number): Promise<void>;
}
