/**
 * When the server must act in a game by itself. That follows from the state alone, and each change stores it in an indexed
 * column, so a start sets its timers without loading any game.
 */
import { nextTimeout } from '../../rules/clock';
import { challengers } from '../../rules/moves/challenge';
import type { Game } from '../games/game';
import { limitReachedBy } from '../games/game-size';

export function isComputersTurn({ seats, state }: Game): boolean {
  return state.status === 'active' && seats[state.toMove].kind === 'computer';
}

/**
 * No time passes for a seat that the server keeps from moving: a computer, which waits to be asked or for a worker, or any
 * seat of a game that has reached a limit. Under `autoplay`, a computer is charged its search with its move.
 */
export function isClockPaused(game: Game): boolean {
  return nextTimeout(game.state) !== undefined && (isComputersTurn(game) || limitReachedBy(game) !== undefined);
}

/** The uptime at which the seat on turn will have taken too long, leaving aside any pause that has not ended. */
function turnDeadlineOf(game: Game): number | undefined {
  const timeout = isClockPaused(game) ? undefined : nextTimeout(game.state);
  return timeout && game.clockZero + game.state.elapsedMs + timeout.inMs;
}

/** A table that has reached a limit takes no `ready`, so nobody is late for it. */
function noShowDeadlineOf(game: Game): number | undefined {
  const noShowMs = game.tournament?.noShowMs;
  return noShowMs === undefined || limitReachedBy(game) ? undefined : game.clockZero + noShowMs;
}

/** The uptime at which the seat on turn will have taken too long, or a tournament's table will have waited too long. */
export function deadlineOf(game: Game): number | undefined {
  if (game.isPaused) return undefined;
  return game.state.status === 'waiting' ? noShowDeadlineOf(game) : turnDeadlineOf(game);
}

/** The time that the seat on turn has used since the log last charged any, up to its deadline. */
export function unchargedMs(game: Game, uptime: number): number {
  const deadline = turnDeadlineOf(game);
  return deadline === undefined
    ? 0
    : Math.max(Math.min(game.pausedAt ?? uptime, deadline) - game.clockZero - game.state.elapsedMs, 0);
}

export function computerChallengers({ seats, state }: Game): number[] {
  return challengers(state).filter((seat) => seats[seat].kind === 'computer');
}

/** No person is left in it, so it never waits for one. */
export function isUnattended({ seats, state }: Game): boolean {
  return seats.every(({ kind }, seat) => kind === 'computer' || state.seats[seat].out);
}

/** A computer has a move to make, or a play to check. */
export function isAutoplayDue(game: Game): boolean {
  return game.autoplay && !game.isPaused && (isComputersTurn(game) || computerChallengers(game).length > 0);
}

export function dueAt(game: Game): number | undefined {
  return isAutoplayDue(game) ? 0 : deadlineOf(game);
}
