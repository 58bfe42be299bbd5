import type { Stores } from '../../store/database';
import type { PlayerStore } from '../../store/player-store';
import { invalidField } from '../../util/refusal';
import { quoted } from '../../util/text';
import { authorizeInvitation } from '../access/policy';
import { findAccount } from '../accounts/handles';
import type { Game, Invite } from '../games/game';
import type { RequestedSeat } from '../games/seating';
import type { Caller } from '../players/player';

/** Undefined if the player has been banned or deleted. Until the transaction ends, they cannot be. */
export async function invitationOf(stores: Stores, inviterId: string, playerId: string): Promise<Invite | undefined> {
  const row = await stores.players.hold(playerId);
  if (row?.standing !== 'active') return undefined;
  authorizeInvitation(row.handle ?? row.name, await stores.blocks.has(playerId, inviterId));
  return { playerId, handle: row.handle ?? undefined };
}

async function idOf(players: PlayerStore, handle: string): Promise<string> {
  return (await findAccount(players, handle))?.id ?? '';
}

/** The invitation of each seat that names a handle. */
export async function invitationsFor(
  stores: Stores,
  inviterId: string,
  seats: readonly RequestedSeat[],
): Promise<(Invite | undefined)[]> {
  const invites: (Invite | undefined)[] = [];
  for (const [index, { invite: handle }] of seats.entries()) {
    if (handle === undefined) continue;
    const [field, playerId] = [`seats.${index}.invite`, await idOf(stores.players, handle)];
    if (playerId === inviterId) throw invalidField(field, 'is your own handle. Make that seat "human"');
    if (invites.some((other) => other?.playerId === playerId)) throw invalidField(field, `is ${quoted(handle)} again`);
    invites[index] = await invitationOf(stores, inviterId, playerId);
    if (!invites[index]) throw invalidField(field, `is ${quoted(handle)}, but no account has that handle`);
  }
  return invites;
}

/** The table's owner, or someone who sits there, has blocked the caller. */
export async function isBlockedAt({ blocks }: Stores, { ownerId, seats }: Game, caller: Caller): Promise<boolean> {
  if (!caller?.handle) return false;
  const hostIds = new Set([ownerId, ...seats.flatMap((seat) => (seat.kind === 'human' ? seat.playerId : []))]);
  for (const id of hostIds) if (await blocks.has(id, caller.id)) return true;
  return false;
}
