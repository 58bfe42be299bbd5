import type { NotificationRow } from '../../store/notification-store';
import { DAY_MS, HOUR_MS } from '../../util/durations';
import type { Failure } from './channel';

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = HOUR_MS;
/** What failed together is then not all tried again together. */
const JITTER = 0.25;
const GIVE_UP_AFTER_MS = 3 * DAY_MS;

/** The date of the next attempt, or undefined to give up. */
export function nextAttemptAt(
  { attempts, createdAt }: Pick<NotificationRow, 'attempts' | 'createdAt'>,
  { isFinal, retryAt = 0 }: Failure,
  now: number,
): number | undefined {
  const waitMs = Math.min(FIRST_WAIT_MS * 2 ** (attempts - 1), LONGEST_WAIT_MS) * (1 - JITTER * Math.random());
  const date = Math.max(now + Math.ceil(waitMs), retryAt);
  return isFinal || date > createdAt + GIVE_UP_AFTER_MS ? undefined : date;
}
