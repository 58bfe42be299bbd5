/** How a caller stands to a game: which seats they hold, and which racks they see. */
import type { Visibility } from '../../rules/state/view';
import { memberIdsOf, type Game, type Seat } from '../games/game';
import type { Caller, Player } from '../players/player';

type Someone = Pick<Player, 'id'> | undefined;

export function holds(caller: Someone, seat: Seat): boolean {
  return seat.kind === 'human' && seat.playerId === caller?.id;
}

export function isInvitedTo(caller: Someone, seat: Seat): boolean {
  return caller !== undefined && seat.kind === 'open' && seat.invite?.playerId === caller.id;
}

export function seatsKeptFor({ seats }: Game, caller: Someone): number[] {
  return [...seats.keys()].filter((seat) => isInvitedTo(caller, seats[seat]));
}

/** The caller owns the game, sits there or is invited. */
export function hasPartIn(game: Pick<Game, 'ownerId' | 'tournament' | 'seats'>, caller: Caller): boolean {
  return caller !== undefined && memberIdsOf(game).includes(caller.id);
}

export function owns(caller: Caller, { ownerId }: Pick<Game, 'ownerId'>): boolean {
  return ownerId === caller?.id;
}

export function directs(caller: Caller, tournament: { readonly directorId: string } | undefined): boolean {
  return tournament !== undefined && tournament.directorId === caller?.id;
}

export function isComputersOnly({ seats }: Game): boolean {
  return seats.every(({ kind }) => kind === 'computer');
}

export function seatsHeld({ seats }: Game, caller: Someone): number[] {
  return [...seats.keys()].filter((seat) => holds(caller, seats[seat]));
}

/** The seats whose racks the caller sees during play. The owner of a game of computers alone has them all. */
export function seatsWithVisibleRacks(game: Game, caller: Caller): number[] {
  return owns(caller, game) && isComputersOnly(game) ? [...game.seats.keys()] : seatsHeld(game, caller);
}

export function visibilityFor(game: Game, caller: Caller): Visibility {
  const watched = seatsWithVisibleRacks(game, caller);
  return {
    seats: game.state.status === 'finished' ? [...game.seats.keys()] : watched,
    isSpectator: watched.length === 0,
  };
}

/** Callers with the same key are shown exactly the same of this game. */
export function audienceKeyOf(game: Game, caller: Caller): string | undefined {
  return hasPartIn(game, caller) || directs(caller, game.tournament) ? caller?.id : undefined;
}

/** Of these seats, the one on turn, or else the first that is still playing. */
export function defaultSeat({ state }: Game, seats: readonly number[]): number {
  return seats.includes(state.toMove) ? state.toMove : (seats.find((seat) => !state.seats[seat].out) ?? seats[0]);
}
