/**
 * Keeps a waiting table from using up the changes that its game will need. Tokens are free, so a limit for each player is
 * not enough. Past a limit, only what undoes progress is refused: an open seat can still be taken, and anyone can get ready.
 */
import { Refusal } from '../../util/refusal';
import { owns } from '../access/seats';
import type { Game } from '../games/game';
import { MAX_SEAT_CHANGES, MAX_TABLE_CHANGES } from '../limits';
import type { Caller } from '../players/player';

/** Each player has this many even at a table whose changes others have used up. */
const RESERVED_FOR_A_PLAYER = 10;
const RESERVED_FOR_THE_OWNER = 200;

/** For sitting down again, and for taking back a Ready. */
export function requireOwnChangesLeft({ version, seatChanges }: Game, caller: Caller): void {
  const most = version < MAX_TABLE_CHANGES ? MAX_SEAT_CHANGES : RESERVED_FOR_A_PLAYER;
  if (!caller || (seatChanges.get(caller.id) ?? 0) < most) return;
  const detail = `You have reached the limit of ${most} seat changes at this table.`;
  throw new Refusal('too-large', `${detail} You can no longer sit down again, or take back being ready.`);
}

/** Each seat that is freed lets a new token in, with changes of its own. */
export function requireRoomToFreeSeat(game: Game, caller: Caller): void {
  const isOwner = owns(caller, game);
  const most = MAX_TABLE_CHANGES + (isOwner ? RESERVED_FOR_THE_OWNER : 0);
  if (game.version < most) return;
  const advice = isOwner ? 'If its players will not get ready, open a new one.' : 'Ask its owner to free your seat.';
  throw new Refusal('too-large', `This table has reached the limit of ${most} changes before play. ${advice}`);
}
