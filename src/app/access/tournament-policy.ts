/** Who may do what in a tournament. Anyone may read one, its standings and its stream. */
import { Refusal } from '../../util/refusal';
import type { Caller } from '../players/player';
import { fitsJoinCode } from '../tables/join-code';
import { entryOf } from '../tournaments/lookups';
import type { Entrant, Tournament } from '../tournaments/tournament';
import { directs } from './seats';

function forbidden(detail: string): Refusal {
  return new Refusal('forbidden', detail);
}

/** `what` goes on from "may": "pair a round". */
export function authorizeDirector(caller: Caller, tournament: Tournament, what: string): void {
  if (!directs(caller, tournament)) throw forbidden(`Only the tournament's director may ${what}.`);
}

/** `isBlocked` says that the director has blocked the caller. */
export function authorizeEntry(caller: Caller, tournament: Tournament, isBlocked: boolean, joinCode?: string): void {
  if (directs(caller, tournament)) return;
  if (isBlocked) throw forbidden("The tournament's director has blocked you.");
  if (caller && tournament.barredIds.includes(caller.id)) {
    throw forbidden('The director has removed you from this tournament, and only they can bring you back.');
  }
  if (entryOf(tournament, caller?.id) || fitsJoinCode(tournament.settings.joinCodeHash ?? undefined, joinCode)) return;
  const cause = joinCode ? "That is not this tournament's join code." : 'This tournament needs its join code.';
  throw forbidden(`${cause} Ask the director for it.`);
}

/** An entry shows its holder a rack, so nobody holds two, and the director takes over none. */
export function authorizeClaim(caller: Caller, tournament: Tournament, entrant: Entrant): void {
  if (directs(caller, tournament)) throw forbidden("The code is for the entrant's own device, and not the director's.");
  if ((entryOf(tournament, caller?.id) ?? entrant) === entrant) return;
  throw forbidden('You hold another entry in this tournament. Use the code as another player, or with no token.');
}

export function authorizeWithdrawal(caller: Caller, tournament: Tournament, entrant: Entrant): void {
  if (entryOf(tournament, caller?.id) !== entrant) authorizeDirector(caller, tournament, 'withdraw another entrant');
}

/** The director may not take a tournament away from others who have played in it. */
export function isDeletable({ directorId, entrants, rounds }: Tournament): boolean {
  const isOthers = ({ playerId = directorId, isUnclaimed }: Entrant): boolean =>
    playerId !== directorId && !isUnclaimed;
  return rounds.length === 0 || !entrants.some(isOthers);
}

export function authorizeDeletion(caller: Caller, tournament: Tournament): void {
  authorizeDirector(caller, tournament, 'delete it');
  if (isDeletable(tournament)) return;
  throw forbidden('Other players have been paired in this tournament, so it can be ended but no longer deleted.');
}

export function authorizeChat({ settings }: Tournament): void {
  if (!settings.chat) throw new Refusal('chat-off', "The tournament's director has turned chat off.");
}
