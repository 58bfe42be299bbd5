/** Times that count down between two readings of the game. They run on offline, as the server's do. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LoadedState } from '../../client/live-game';
import { clockLeft } from '../../client/seats';
import { clockText } from '../../client/wording';
import { HOUR_MS, roughDurationText } from '../durations';
import { classes } from '../ui/controls';

const TICK_MS = 200;
const SHORT_OF_TIME_MS = 30_000;

export function useElapsedMs({ readAt }: Pick<LoadedState, 'readAt'>, isRunning: boolean): number {
  const [, setNow] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setNow(performance.now()), TICK_MS) : undefined;
    return (): void => clearInterval(timer);
  }, [isRunning]);
  return isRunning ? performance.now() - readAt : 0;
}

export function Clock({ state, seat }: { state: LoadedState; seat: number }): JSX.Element {
  const left = clockLeft(state.game, seat, useElapsedMs(state, seat === state.game.toMove)) ?? 0;
  return (
    <span class={classes({ clock: true, short: left < SHORT_OF_TIME_MS })} role="timer">
      {clockText(left)}
    </span>
  );
}

/** What is left of the time for one move, while that time runs. */
export function MoveTimer({ state }: { state: LoadedState }): JSX.Element | null {
  const { turnLeftMs, deadline, rules, paused } = state.game;
  const isShown = turnLeftMs !== undefined && (deadline !== null || paused);
  const elapsedMs = useElapsedMs(state, isShown && !paused);
  if (!isShown) return null;
  const left = Math.max(turnLeftMs - elapsedMs, 0);
  const time = left < 2 * HOUR_MS ? clockText(left) : roughDurationText(left);
  return (
    <span class={classes({ clock: true, short: left < SHORT_OF_TIME_MS })} role="timer" aria-label="Time for this move">
      {rules.clock ? `move ${time}` : `${time} left`}
    </span>
  );
}

/** How much longer the computer on turn waits for a challenge. */
export function ChallengeTimer({ state }: { state: LoadedState }): JSX.Element | null {
  const { challengeWindowMs = 0, paused } = state.game;
  const left = challengeWindowMs - useElapsedMs(state, challengeWindowMs > 0 && !paused);
  return left > 0 && !paused ? <b role="timer"> {Math.ceil(left / 1000)} s to challenge.</b> : null;
}
