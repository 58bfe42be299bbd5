import { createHash, randomBytes } from 'node:crypto';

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
  return createHash('sha256').update(token).digest();
}
