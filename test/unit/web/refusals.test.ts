import type { Problem } from '../../../src/client/api';
import { ApiError, ConnectionError } from '../../../src/client/errors';
import { explain } from '../../../src/web/refusals';

const refusal = (problem: object, retryAfterMs?: number) => new ApiError(problem as Problem, retryAfterMs);

test.each([
  ['not-your-turn', "It is seat 1's turn.", 'It is not your turn yet.'],
  ['not-your-turn', 'Seat 1 is out, and takes no more turns.', 'You are out of this game.'],
  ['not-found', 'There is no game "x".', 'There is no such game. It may have been deleted.'],
  ['name-taken', 'Someone at this table is called "$1".', 'Someone at this table is called "$1".'],
  ['invalid-words', 'line.2.move: [CH]A is not in the word list.', 'CHA is not in the word list.'],
  [
    'too-large',
    'You may have 9 cards (cards), and this would make 10.',
    'You may have up to 9 cards. Remove some first.',
  ],
  ['a-later-code', 'As it came.', 'As it came.'],
])('%s: %s', (code, detail, sentence) => {
  expect(explain(refusal({ code, detail }))).toBe(sentence);
});

test('each faulty field gets a sentence, and none is said twice', () => {
  const errors = ['name', 'seats.0.name', 'seats.2.name'].map((field) => ({
    field,
    message: 'must have a visible character',
  }));
  expect(explain(refusal({ code: 'invalid-request', detail: 'name must have a visible character', errors }))).toBe(
    'Your name needs a letter or a digit. The name of seat 3 needs a letter or a digit.',
  );
});

test('a long wait is rounded up to minutes', () => {
  const error = refusal({ code: 'rate-limited', detail: 'The limit is 5 games an hour.' }, 61_000);
  expect(explain(error)).toBe('Too many games have been started from your network. Wait 2 minutes.');
});

test('a lost connection is not shown in the words of the browser', () => {
  expect(explain(new ConnectionError('Failed to fetch'))).toMatch(/^The server cannot be reached/);
});
