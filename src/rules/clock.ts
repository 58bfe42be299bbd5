/** The rules of time. They never read a clock: they are told how much time has passed. */
import { MINUTE_MS } from '../util/durations';
import type { TurnEvent } from './state/events';
import type { GameState } from './state/state';

const POINTS_FOR_A_MINUTE = 10;

export interface Timeout {
  readonly inMs: number;
  readonly reason: 'time' | 'idle';
}

/** When the seat on turn will have taken too long, if it ever will. */
export function nextTimeout({ status, setup, seats, toMove, turnMs }: GameState): Timeout | undefined {
  const { clock, idleLimitMs } = setup.rules;
  if (status !== 'active' || (clock === null && idleLimitMs === null)) return undefined;
  // The idle limit need only be reached, but the most overtime must be passed.
  const untilFlag = clock ? seats[toMove].clockMs + clock.maxOvertimeMs + 1 : Infinity;
  const untilIdle = (idleLimitMs ?? Infinity) - turnMs;
  return untilFlag <= untilIdle ? { inMs: untilFlag, reason: 'time' } : { inMs: untilIdle, reason: 'idle' };
}

export function timePenalties({ seats }: GameState): TurnEvent[] {
  return seats.flatMap(({ clockMs }, seat): TurnEvent[] =>
    clockMs < 0 ? [{ type: 'time-penalty', seat, score: -POINTS_FOR_A_MINUTE * Math.ceil(-clockMs / MINUTE_MS) }] : [],
  );
}
