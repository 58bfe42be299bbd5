import { plural } from '../util/text';

export const SECOND_MS = 1000;
export const MINUTE_MS = 60 * SECOND_MS;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const UNITS = [
  ['day', DAY_MS],
  ['hour', HOUR_MS],
  ['minute', MINUTE_MS],
  ['second', SECOND_MS],
] as const;

/** Such as "3 days" or "1 hour 30 minutes". */
export function durationText(ms: number): string {
  let left = Math.ceil(ms / SECOND_MS) * SECOND_MS;
  const parts = UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left %= size;
    return count > 0 ? [plural(count, unit)] : [];
  });
  return parts.join(' ');
}

/** Such as "3 Mar", with the year if that is not this one. */
export function dateText(time: string, more: Intl.DateTimeFormatOptions = {}): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleString(undefined, { day: 'numeric', month: 'short', year, ...more });
}

export function dateTimeText(time: string): string {
  return dateText(time, { hour: 'numeric', minute: '2-digit' });
}

/** Rounded down to its largest unit, so that it never promises more time than there is. */
export function roughDurationText(ms: number): string {
  const [unit, size] = UNITS.find(([, each]) => ms >= each) ?? ['second', SECOND_MS];
  return plural(Math.max(Math.floor(ms / size), 0), unit);
}
