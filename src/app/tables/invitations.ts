import type { Stores } from '../../store/database';
import { invalidField, Refusal } from '../../util/refusal';
import { quoted } from '../../util/text';
import { authorizeInvitation } from '../access/policy';
import { findAccount } from '../accounts/handles';
import { seatedIdsOf, type Game, type Invite } from '../games/game';
import type { RequestedSeat } from '../games/seating';
import { MAX_INVITATIONS } from '../limits';
import type { Caller, Player } from '../players/player';

/** Undefined if the player has been banned or deleted. Until the transaction ends, they cannot be. */
export async function invitationOf(stores: Stores, inviterId: string, playerId: string): Promise<Invite | undefined> {
  const row = await stores.players.hold(playerId);
  if (row?.standing !== 'active') return undefined;
  authorizeInvitation(row.handle ?? row.name, await stores.blocks.has(playerId, inviterId));
  return { playerId, handle: row.handle ?? undefined };
}

async function requireRoom({ games }: Stores, inviter: Player, playerId: string, handle: string): Promise<void> {
  const counts = await games.countInvitations(playerId, inviter.id);
  const whose = { all: '', fromInviter: ' from you', fromGuests: ' from guests. An account may still invite them' };
  for (const kind of ['all', inviter.handle ? 'fromInviter' : 'fromGuests'] as const) {
    if (counts[kind] < MAX_INVITATIONS[kind]) continue;
    const detail = `${quoted(handle)} has reached the limit of ${MAX_INVITATIONS[kind]} unanswered invitations${whose[kind]}.`;
    throw new Refusal('too-large', detail);
  }
}

/** The invitation of each seat that names a handle. */
export async function invitationsFor(
  stores: Stores,
  inviter: Player,
  seats: readonly RequestedSeat[],
): Promise<(Invite | undefined)[]> {
  const invites: (Invite | undefined)[] = [];
  for (const [index, { invite: handle }] of seats.entries()) {
    if (handle === undefined) continue;
    const [field, playerId] = [`seats.${index}.invite`, (await findAccount(stores.players, handle))?.id];
    if (playerId === inviter.id) throw invalidField(field, 'is your own handle. Make that seat "human"');
    if (invites.some((other) => other && other.playerId === playerId))
      throw invalidField(field, `is ${quoted(handle)} again`);
    const invite = playerId === undefined ? undefined : await invitationOf(stores, inviter.id, playerId);
    if (!invite) throw invalidField(field, `is ${quoted(handle)}, but no account has that handle`);
    await requireRoom(stores, inviter, invite.playerId, handle);
    invites[index] = invite;
  }
  return invites;
}

/** The table's owner, or someone who sits there, has blocked the caller. */
export async function isBlockedAt({ blocks }: Stores, game: Game, caller: Caller): Promise<boolean> {
  if (!caller?.handle) return false;
  const hostIds = new Set([game.ownerId, ...seatedIdsOf(game)]);
  for (const id of hostIds) if (await blocks.has(id, caller.id)) return true;
  return false;
}
