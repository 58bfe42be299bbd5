import type { Outcome } from '../../rules/state/replay';
import type { Game, LoggedEvent } from '../games/game';
import { isClockPaused } from '../scheduling/due';
import { CHALLENGE_WINDOW_MS, isWindowOwed } from './challenge-window';

/** A turn's events, between those that start a clock which stood still and that make a computer wait. */
export function withTimingEvents(game: Game, { events, state }: Outcome, uptime: number): LoggedEvent[] {
  const mustWait = isWindowOwed(game, state);
  // Each play gets one window, which a resignation neither ends nor renews.
  if (mustWait && game.windowEnd !== undefined && state.openPlay === game.state.openPlay) return [...events];
  const logged: LoggedEvent[] = [...events];
  if (isClockPaused(game)) logged.unshift({ type: 'clock-resumed', clockZero: uptime - state.elapsedMs });
  if (mustWait) logged.push({ type: 'window-opened', end: uptime + CHALLENGE_WINDOW_MS });
  return logged;
}
