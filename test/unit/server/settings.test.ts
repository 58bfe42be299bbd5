import { createServerLog } from '../../../src/server/server-log';
import { readSettings } from '../../../src/server/settings';

test.each([
  ['off', false],
  ['0', false],
  ['TRUE', true],
  ['2', 2],
  ['loopback, 10.0.0.0/8 fd00::/64', ['loopback', '10.0.0.0/8', 'fd00::/64']],
])('SCRABBLE_TRUST_PROXY=%s', (value, expected) => {
  expect(readSettings({ SCRABBLE_TRUST_PROXY: value }).trustProxy).toEqual(expected);
});

test.each([
  ['SCRABBLE_TRUST_PROXY', ['yes', 'proxy.example', '10.0.0.0/33', '10.0.0.0/0', '-1', ',']],
  ['SCRABBLE_KEEP_DAYS', ['0', '-1', '30 days', '1e3', '.']],
  ['SCRABBLE_RATE_LIMIT', ['-1', '1.5', 'none']],
  ['SCRABBLE_SYNC', ['off', 'full; DROP TABLE games']],
  ['SCRABBLE_LOG_LEVEL', ['loud']],
])('a bad %s is refused by name', (name, values) => {
  for (const value of values) expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be`));
});

test('a rate limit of 0 is none, and an empty setting is the default', () => {
  const settings = readSettings({ SCRABBLE_RATE_LIMIT: '0', SCRABBLE_KEEP_DAYS: ' ', SCRABBLE_SYNC: 'FULL' });
  expect(settings).toMatchObject({ durability: 'full', limits: { requestsPerMinute: null, keepDays: null } });
});

test.each([
  [true, /^Error: Broken \[token\] \ufffd\[2J\n +at /],
  [false, /^\{"level":"error".*"requestId":"r1","msg":"Broken \[token\] \\u001b\[2J"\}\n$/],
])('a fault is logged with its stack, and with no token or control character (on a terminal: %s)', (isTTY, line) => {
  const output = { isTTY, writableLength: 0, write: jest.fn(), on: jest.fn() };
  const log = createServerLog('warn', output);
  log.info('Left out.');
  log.error(new Error(`Broken ${'a1'.repeat(24)} \u001b[2J`), 'r1');
  log.flush();
  expect(output.write.mock.calls).toEqual([[expect.stringMatching(line)]]);
});

test('lines are dropped while too many wait for their reader', () => {
  const output = { isTTY: false, writableLength: 5_000_000, write: jest.fn(), on: jest.fn() };
  const log = createServerLog('info', output);
  for (const message of ['Dropped.', 'Kept.']) {
    log.info(message);
    log.flush();
    output.writableLength = 0;
  }
  expect(output.write.mock.calls).toEqual([[expect.stringMatching(/^[^\n]*Kept[^\n]*\n$/)]]);
});
