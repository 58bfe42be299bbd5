/** Who may see and do what in a game. */
import type { Visibility } from '../../rules/state/view';
import { parseOption } from '../../util/options';
import { Refusal } from '../../util/refusal';
import type { Game, Seat } from '../games/game';
import { seatOption } from '../games/options';
import { requirePlayer, type Caller, type Player } from '../players/player-service';

export function holds(caller: Caller, seat: Seat): boolean {
  return seat.kind === 'human' && seat.playerId === caller?.id;
}

export function owns(caller: Caller, { ownerId }: Pick<Game, 'ownerId'>): boolean {
  return ownerId === caller?.id;
}

export function isComputersOnly({ seats }: Game): boolean {
  return seats.every(({ kind }) => kind === 'computer');
}

export function seatsHeld({ seats }: Game, caller: Caller): number[] {
  return [...seats.keys()].filter((seat) => holds(caller, seats[seat]));
}

/** The seats whose racks are the caller's to see. The owner of a game of computers alone has them all. */
function seatsWatched(game: Game, caller: Caller): number[] {
  return owns(caller, game) && isComputersOnly(game) ? [...game.seats.keys()] : seatsHeld(game, caller);
}

export function visibilityFor(game: Game, caller: Caller): Visibility {
  const watched = seatsWatched(game, caller);
  return {
    seats: game.state.status === 'finished' ? [...game.seats.keys()] : watched,
    isSpectator: watched.length === 0,
  };
}

export function requireMember(game: Game, player: Player): void {
  if (seatsWatched(game, player).length > 0) return;
  throw new Refusal('forbidden', 'You have no seat in this game. Join it, or use the token that came with it.');
}

export function requireSeatNumber({ seats }: Game, seat: number | undefined): void {
  if (seat !== undefined) parseOption('seat', seatOption(seats.length), seat);
}

/** Of these seats, the one on turn, or else the first that is still playing. */
function likeliestSeat({ state }: Game, seats: readonly number[]): number {
  return seats.includes(state.toMove) ? state.toMove : (seats.find((seat) => !state.seats[seat].out) ?? seats[0]);
}

/** The seat that an action is for: the one named, or else the caller's likeliest, among `preferred` if they hold any. */
export function actingSeat(game: Game, player: Player, named?: number, preferred: readonly number[] = []): number {
  requireSeatNumber(game, named);
  requireMember(game, player);
  const held = seatsHeld(game, player);
  if (held.length === 0) {
    throw new Refusal('forbidden', 'Only computers have seats in this game. Move them with /computer-move.');
  }
  if (named !== undefined && !held.includes(named)) throw new Refusal('forbidden', `Seat ${named} is not yours.`);
  const fitting = held.filter((seat) => preferred.includes(seat));
  return named ?? likeliestSeat(game, fitting.length > 0 ? fitting : held);
}

/** The seat whose rack a request is about: the one named, or else the caller's likeliest. */
export function watchedSeat(game: Game, player: Player, named?: number): number {
  requireSeatNumber(game, named);
  requireMember(game, player);
  if (named === undefined) return likeliestSeat(game, seatsWatched(game, player));
  if (visibilityFor(game, player).seats.includes(named)) return named;
  throw new Refusal('hidden-information', `The rack of seat ${named} is hidden from you until the game has finished.`);
}

/** For an export or a review, which is `what`. */
export function requireEveryRack(game: Game, caller: Caller, what: string): void {
  if (game.state.status === 'finished' || (owns(requirePlayer(caller), game) && !game.table)) return;
  const who = game.table ? 'at a table nobody' : 'only the owner';
  throw new Refusal('hidden-information', `${what} shows every rack, so ${who} has it before the game ends.`);
}

/** The owner may not take a game away from others who are playing it, or have played it. */
export function requireDeleteRight(game: Game, player: Player): void {
  if (!owns(player, game)) throw new Refusal('forbidden', 'Only the player who made a game may delete it.');
  const hasGuests = game.seats.some((seat) => seat.kind === 'human' && !holds(player, seat));
  if (hasGuests && game.state.status !== 'waiting') {
    throw new Refusal('forbidden', 'Other players hold seats in this game, so it can no longer be deleted.');
  }
}
