import type { Status } from '../../rules/state/state';
import { isComputersOnly } from '../access/seats';
import { filledSeats, invitedIdsOf, type Game, type HumanSeat } from './game';

/** What a game's state and a view of it have in common. */
interface Standing {
  readonly status: Status;
  readonly toMove: number | null;
  readonly seats: readonly { readonly out: boolean }[];
}

function playerIdsOf({ seats }: Game, isWanted: (seat: HumanSeat, index: number) => boolean): string[] {
  const ids = seats.flatMap((seat, index) => (seat.kind === 'human' && isWanted(seat, index) ? seat.playerId : []));
  return [...new Set(ids)];
}

/** A table does not start without a player who has yet to answer their invitation. */
export function hasEnoughPlayers(game: Game): boolean {
  const { table, seats } = game;
  return table !== undefined && filledSeats(seats).length >= table.minSeats && invitedIdsOf(game).length === 0;
}

/** The players that a game waits for: to answer an invitation, to get ready, to move, or to let a computer move. */
export function awaitedIdsOf(game: Game, standing: Standing = game.state): string[] {
  const { seats, autoplay } = game;
  const { status, toMove } = standing;
  if (game.isPaused) return [];
  if (status === 'waiting')
    return hasEnoughPlayers(game) ? playerIdsOf(game, ({ ready }) => !ready) : invitedIdsOf(game);
  if (status === 'finished' || toMove === null) return [];
  if (autoplay || seats[toMove].kind !== 'computer') return playerIdsOf(game, (_, seat) => seat === toMove);
  return isComputersOnly(game) ? [game.ownerId] : playerIdsOf(game, (_, seat) => !standing.seats[seat].out);
}
