/** What the server owes a game unasked. It follows from the state alone, so a restart picks it up. */
import { challengers } from '../rules/challenge';
import { nextTimeout } from '../rules/clock';
import type { Game } from './game';

/** The time that the seat on turn has used since the log last charged any. */
export function unchargedMs({ clockZero, state }: Game, uptime: number): number {
  return Math.max(uptime - clockZero - state.elapsedMs, 0);
}

/** The uptime at which the seat on turn will have taken too long. */
export function deadlineOf({ clockZero, state }: Game): number | undefined {
  const timeout = nextTimeout(state);
  return timeout && clockZero + state.elapsedMs + timeout.inMs;
}

export function isComputersTurn({ seats, state }: Game): boolean {
  return state.status === 'active' && seats[state.toMove].kind === 'computer';
}

export function computerChallengers({ seats, state }: Game): number[] {
  return challengers(state).filter((seat) => seats[seat].kind === 'computer');
}

/** A computer has a move to make, or a play to check. */
export function isAutoplayDue(game: Game): boolean {
  return game.autoplay && (isComputersTurn(game) || computerChallengers(game).length > 0);
}

export function dueAt(game: Game): number | undefined {
  return isAutoplayDue(game) ? 0 : deadlineOf(game);
}
