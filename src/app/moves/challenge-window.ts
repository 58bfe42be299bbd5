/** A computer would leave people no time to challenge the play before its own, so it waits. */
import { challengers } from '../../rules/moves/challenge';
import type { GameState } from '../../rules/state/state';
import type { Game } from '../games/game';

export const CHALLENGE_WINDOW_MS = 8000;

/**
 * Whether the computer on turn owes any person a chance to challenge. Away from a table, one that must be asked to move
 * waits as long as its owner likes.
 */
export function isWindowOwed({ autoplay, table, seats }: Game, state: GameState): boolean {
  const { openPlay, toMove } = state;
  if (!openPlay || (!autoplay && !table) || seats[toMove].kind !== 'computer') return false;
  const isPerson = (seat: number): boolean => seats[seat].kind === 'human';
  return isPerson(openPlay.play.seat) && challengers(state).some(isPerson);
}

/** The uptime at which the wait ends, if the computer is waiting now. */
export function openWindowEnd(game: Game, uptime: number): number | undefined {
  const { windowEnd, pausedAt } = game;
  return windowEnd !== undefined && (pausedAt ?? uptime) < windowEnd && isWindowOwed(game, game.state)
    ? windowEnd
    : undefined;
}
