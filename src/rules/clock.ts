/** The rules of time. They never read a clock: `TurnCommitter` tells them how much time has passed. */
import type { Random } from '../core/random';
import { resignation } from './ending';
import { withConsequences } from './moves/actions';
import type { Rules } from './presets';
import type { TurnEvent } from './state/events';
import { appendEvents, applyEvents, type Outcome } from './state/replay';
import type { GameState } from './state/state';

export interface Timeout {
  readonly inMs: number;
  readonly reason: 'time' | 'idle';
}

export function isTimed({ clock, idleLimitMs }: Rules): boolean {
  return clock !== null || idleLimitMs !== null;
}

/** When the seat on turn will have taken too long, if it ever will. */
export function nextTimeout({ status, setup, seats, toMove, turnMs }: GameState): Timeout | undefined {
  const { clock, idleLimitMs } = setup.rules;
  if (status !== 'active' || !isTimed(setup.rules)) return undefined;
  // The idle limit need only be reached, but the most overtime must be passed.
  const untilFlag = clock ? seats[toMove].clockMs + clock.maxOvertimeMs + 1 : Infinity;
  const untilIdle = (idleLimitMs ?? Infinity) - turnMs;
  return untilFlag <= untilIdle ? { inMs: untilFlag, reason: 'time' } : { inMs: untilIdle, reason: 'idle' };
}

/** Charges time to the seat on turn. If that reaches its timeout, the time stops there and the timeout is carried out. */
export function chargeTime(state: GameState, ms: number, random: Random): Outcome {
  const timeout = nextTimeout(state);
  if (!timeout || ms <= 0) return { events: [], state };
  const charged = applyEvents(state, [{ type: 'elapsed', ms: Math.min(ms, timeout.inMs) }]);
  if (ms < timeout.inMs) return charged;
  const seat = state.toMove;
  const accepts = timeout.reason === 'idle' && state.finisher !== null;
  const turn: TurnEvent = accepts ? { type: 'pass', seat, score: 0 } : resignation(state, seat, random, timeout.reason);
  return withConsequences(appendEvents(charged, [turn]));
}
