/** A computer that moves by itself would leave people no time to challenge the play before its own, so it waits. */
import { challengers } from '../../rules/moves/challenge';
import type { Game } from '../games/game';

export const CHALLENGE_WINDOW_MS = 8000;

type Position = Pick<Game, 'autoplay' | 'seats' | 'state'>;

/** The people's seats that the computer on turn owes a chance to challenge. */
export function seatsOwedWindow({ autoplay, seats, state }: Position): number[] {
  const { openPlay, toMove } = state;
  if (!autoplay || !openPlay || seats[openPlay.play.seat].kind !== 'human' || seats[toMove].kind !== 'computer')
    return [];
  return challengers(state).filter((seat) => seats[seat].kind === 'human');
}

/** The uptime at which the wait ends, if the computer is waiting now. */
export function openWindowEnd(game: Game, uptime: number): number | undefined {
  const { windowEnd } = game;
  return windowEnd !== undefined && uptime < windowEnd && seatsOwedWindow(game).length > 0 ? windowEnd : undefined;
}
