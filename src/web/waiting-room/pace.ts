import type { Rules } from '../../client/api';
import { HOUR_MS } from '../durations';

/** With this long to move, players are not expected to be there together, so Ready must outlast their visit. */
export const SLOW_MS = 12 * HOUR_MS;

export type Pace = 'untimed' | 'slow' | 'quick';

export function paceOf({ clock, idleLimitMs }: Rules): Pace {
  if (clock === null && idleLimitMs === null) return 'untimed';
  return Math.min(clock?.initialMs ?? Infinity, idleLimitMs ?? Infinity) < SLOW_MS ? 'quick' : 'slow';
}
