import type { PlayerRow, PlayerStore } from '../../store/player-store';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { MAX_HANDLE_LENGTH } from '../limits';

export type AccountRow = PlayerRow & { readonly handle: string };

const MIN_HANDLE_LENGTH = 2;
/** It begins and ends with a letter or a digit, so it is never a dot segment of a path or a command's flag. */
const HANDLE = /^[\p{L}\p{Nd}]\p{M}{0,4}([_.-]?[\p{L}\p{Nd}]\p{M}{0,4})*$/u;
/** Typed text that is longer cannot come to a handle, and would only be slow to normalize. */
const MAX_TYPED_LENGTH = 8 * MAX_HANDLE_LENGTH;

/** In a path, it stands for the caller. */
export const OWN_HANDLE = 'me';

function normalized(typed: string): string {
  return typed.trim().slice(0, MAX_TYPED_LENGTH).normalize('NFKC');
}

/** The same for handles that differ only in case or Unicode form. By way of capitals, ß and SS come out alike. */
export function handleKeyOf(typed: string): string {
  return normalized(typed).toLowerCase().toUpperCase().toLowerCase().normalize('NFKC');
}

export function checkedHandle(typed: string): string {
  const handle = normalized(typed);
  const { length } = Array.from(handle);
  if (length < MIN_HANDLE_LENGTH || length > MAX_HANDLE_LENGTH) {
    throw invalidField('handle', `must be from ${MIN_HANDLE_LENGTH} to ${MAX_HANDLE_LENGTH} characters long`);
  }
  if (!HANDLE.test(handle) || /\p{Default_Ignorable_Code_Point}/u.test(handle)) {
    throw invalidField('handle', 'must be letters and digits, with at most one "_", "-" or "." between any two');
  }
  return handle;
}

/** To other players, a banned account does not exist. */
export async function findAccount(players: PlayerStore, handle: string): Promise<AccountRow | undefined> {
  const row = await players.findByHandle(handleKeyOf(handle));
  return row?.standing === 'active' ? (row as AccountRow) : undefined;
}

export function noSuchAccount(handle: string): Refusal {
  return new Refusal('not-found', `There is no account ${quoted(handle)}.`);
}

export async function requireAccount(players: PlayerStore, handle: string): Promise<AccountRow> {
  const account = await findAccount(players, handle);
  if (!account) throw noSuchAccount(handle);
  return account;
}
