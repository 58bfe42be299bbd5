import { hash, randomBytes } from 'node:crypto';
import type { Stores } from '../../store/database';
import type { Player } from './player';

export interface TokenOptions {
  /** The device's. */
  readonly name?: string;
  readonly mayResetPassword?: boolean;
}

const ID_BYTES = 12;
const TOKEN_BYTES = 24;
const TOKEN_LIKE = new RegExp(String.raw`[\da-f]{${2 * TOKEN_BYTES},}`, 'gi');

/** Hexadecimal, so that it is safe in a URL, a file name and a command's arguments. */
export function unguessableId(): string {
  return randomBytes(ID_BYTES).toString('hex');
}

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex');
}

/** For a log, in case a client has put its token where none belongs. */
export function withoutTokens(text: string): string {
  return text.replace(TOKEN_LIKE, '[token]');
}

export function hashToken(token: string): Buffer {
  return hash('sha256', token, 'buffer');
}

export function tokenIdOfHash(tokenHash: Buffer): string {
  return tokenHash.toString('hex', 0, ID_BYTES);
}

/** What a token is listed and revoked by. It gives nothing of the token away. */
export function tokenIdOf(token: string): string {
  return tokenIdOfHash(hashToken(token));
}

export function saveToken({ tokens }: Stores, player: Player, now: number, options: TokenOptions = {}): Promise<void> {
  const { name = null, mayResetPassword = false } = options;
  const tokenHash = hashToken(player.token);
  const row = {
    id: tokenIdOfHash(tokenHash),
    playerId: player.id,
    name,
    mayResetPassword,
    createdAt: now,
    lastUsedAt: now,
  };
  return tokens.add(row, tokenHash);
}
