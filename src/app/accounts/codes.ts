/** Codes that sign in once, and that a person can type. */
import { randomInt } from 'node:crypto';
import type { Stores } from '../../store/database';
import { DAY_MS, MINUTE_MS } from '../../util/durations';
import { MAX_SIGN_IN_CODES } from '../limits';
import { hashToken } from '../players/tokens';

export interface SignInCode {
  readonly code: string;
  readonly expiresAt: number;
}

/** Crockford's base 32, which has no I, L, O or U. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const GROUP_LENGTH = 4;

const LINK_CODE = { groups: 3, lifeMs: 10 * MINUTE_MS };
const RECOVERY_CODE = { groups: 4, lifeMs: DAY_MS };

export function newCode(groups: number): string {
  const group = (): string => Array.from({ length: GROUP_LENGTH }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('');
  return Array.from({ length: groups }, group).join('-');
}

export function hashCode(typed: string): Buffer {
  const symbols = typed.toUpperCase().replace(/[\s\p{Pd}]/gu, '');
  return hashToken(symbols.replaceAll('O', '0').replace(/[IL]/g, '1'));
}

/** A link code is made by a token. With none, it is a recovery code. The player must be locked. */
export async function issueCode(
  { tokens }: Stores,
  playerId: string,
  tokenId: string | null,
  now: number,
): Promise<SignInCode> {
  const { groups, lifeMs } = tokenId === null ? RECOVERY_CODE : LINK_CODE;
  const [code, expiresAt] = [newCode(groups), now + lifeMs];
  await tokens.trimCodes(playerId, MAX_SIGN_IN_CODES - 1);
  await tokens.addCode({ playerId, tokenId, expiresAt }, hashCode(code));
  return { code, expiresAt };
}
