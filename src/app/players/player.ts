import { invalidField, Refusal } from '../../util/refusal';
import { isVisible, nameError, toNfc } from '../../util/text';

export interface Player {
  readonly id: string;
  readonly name: string;
  /** Left out for a guest. */
  readonly handle?: string;
  /** It is only ever in memory: the store has its hash alone. */
  readonly token: string;
}

/** Whoever sent a request: a player, or a spectator with no token. */
export type Caller = Player | undefined;

export const DEFAULT_NAME = 'Player';
export const NEEDS_TOKEN =
  'This needs a token. Send the one that came with your game, in the header "Authorization: Bearer TOKEN".';

export function unknownToken(): Refusal {
  const advice = 'Leave it out, to sign in or to start afresh.';
  return new Refusal('unauthorized', `This server does not know that token, or has revoked it. ${advice}`);
}

export function requirePlayer(caller: Caller): Player {
  if (caller) return caller;
  throw new Refusal('unauthorized', NEEDS_TOKEN);
}

export function checkedLine(field: string, text: string, maxLength: number): string {
  const trimmed = toNfc(text.trim());
  const error = nameError(trimmed, maxLength);
  if (error) throw invalidField(field, error);
  return trimmed;
}

/** A name that a request gives. One in a file or a stored game may be invisible, and must still open. */
export function checkedName(field: string, name: string, maxLength: number): string {
  const line = checkedLine(field, name, maxLength);
  if (!isVisible(line)) throw invalidField(field, 'must have a visible character');
  return line;
}
