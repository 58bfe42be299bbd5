import { nextAttemptAt } from '../../../src/app/notifications/back-off';
import { DAY_MS, HOUR_MS } from '../../../src/util/durations';

const FAILURE = { type: 'failed', cause: '' } as const;
const FIRST = { attempts: 1, createdAt: 0 };

test('the wait doubles from two seconds to an hour, and the attempts end within three days', () => {
  let [attempts, now] = [1, 0];
  for (
    let next;
    (next = nextAttemptAt({ attempts, createdAt: 0 }, FAILURE, now));
    [attempts, now] = [attempts + 1, next]
  ) {
    const share = (next - now) / Math.min(1000 * 2 ** attempts, HOUR_MS);
    expect(share >= 0.75 && share <= 1).toBe(true);
  }
  expect(now > 3 * DAY_MS - HOUR_MS && now <= 3 * DAY_MS).toBe(true);
});

test('a receiver can lengthen the wait, but neither shorten it nor stretch the three days', () => {
  expect(nextAttemptAt(FIRST, { ...FAILURE, retryAt: 5 * HOUR_MS }, 0)).toBe(5 * HOUR_MS);
  expect(nextAttemptAt(FIRST, { ...FAILURE, retryAt: 1 }, 0)).toBeGreaterThanOrEqual(1500);
  expect(nextAttemptAt(FIRST, { ...FAILURE, retryAt: Infinity }, 0)).toBeUndefined();
});
