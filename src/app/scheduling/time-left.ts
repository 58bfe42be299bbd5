import type { Game } from '../games/game';
import { openWindowEnd } from '../moves/challenge-window';
import { deadlineOf, unchargedMs } from './due';

export interface TimeLeft {
  /** As an uptime. */
  readonly deadline?: number;
  readonly turnLeftMs?: number;
  readonly readyLeftMs?: number;
  readonly challengeWindowMs?: number;
}

export function timeLeftIn(game: Game, uptime: number): TimeLeft {
  const { status, setup, turnMs } = game.state;
  const idleLimitMs = status === 'active' ? setup.rules.idleLimitMs : null;
  const windowEnd = openWindowEnd(game, uptime);
  const deadline = deadlineOf(game);
  return {
    deadline,
    readyLeftMs: status === 'waiting' && deadline !== undefined ? Math.max(deadline - uptime, 0) : undefined,
    turnLeftMs: idleLimitMs === null ? undefined : idleLimitMs - turnMs - unchargedMs(game, uptime),
    challengeWindowMs: windowEnd === undefined ? undefined : windowEnd - (game.pausedAt ?? uptime),
  };
}
