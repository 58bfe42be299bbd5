import { DAY_MS, durationText, HOUR_MS, MINUTE_MS, roughDurationText } from '../../../src/web/durations';

test.each([
  [1, '1 second', '0 seconds'],
  [MINUTE_MS, '1 minute', '1 minute'],
  [90 * MINUTE_MS, '1 hour 30 minutes', '1 hour'],
  [3 * DAY_MS - HOUR_MS, '2 days 23 hours', '2 days'],
])('%i ms is %s, or roughly %s', (ms, exact, rough) => {
  expect([durationText(ms), roughDurationText(ms)]).toEqual([exact, rough]);
});

test('a deadline that has passed leaves no time', () => {
  expect(roughDurationText(-5000)).toBe('0 seconds');
});
