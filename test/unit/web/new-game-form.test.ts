import { parseMultipliers } from '../../../src/web/home/multipliers';
import { INITIAL_FORM, MODES, newGameRequestFor, type ModeName } from '../../../src/web/home/new-game-form';

const formFor = (mode: ModeName) => ({ ...INITIAL_FORM, mode, seats: MODES[mode].seats });

test.each([
  [' ', undefined],
  ['1213', [1, 2, 1, 3]],
  ['12 13', [12, 13]],
  [' 1,2; 3, ', [1, 2, 3]],
])('the multipliers %j are %j', (text, squares) => {
  expect(parseMultipliers(text)).toEqual(squares);
});

test.each(['3', '10', '1 100', '1 -2', '1.5 2', '1 1e1'])('the multipliers %j are refused', (text) => {
  expect(() => parseMultipliers(text)).toThrow(/square/);
});

test.each(['computer', 'hot-seat', 'solo', 'watch'] as const)('%s sends no field of a table or a strip', (mode) => {
  const filled = { ...formFor(mode), multipliers: 'x', moveMinutes: '2', listed: false, waitsForAll: false };
  expect(newGameRequestFor(filled, 'Me', 'code')).toEqual(newGameRequestFor(formFor(mode), 'Me', ''));
});

test.each([
  ['computer', 'computer'],
  ['hot-seat', 'PLAYER  2'],
] as const)("in %s, the name %j clashes with another seat's default", (mode, name) => {
  expect(() => newGameRequestFor(formFor(mode), name, '')).toThrow('Seats 1 and 2 would both be called');
});

test('a table of computers is refused', () => {
  expect(() => newGameRequestFor({ ...formFor('table'), seats: [{ who: 'easy' }] }, 'Me', '')).toThrow('an open seat');
});

test('an invitation gets days for each move unless a time was chosen, and its table is not listed', () => {
  const form = { ...formFor('table'), seats: [{ who: 'open', invite: ' @south ' } as const] };
  expect(newGameRequestFor(form, 'Me', 'code')).toMatchObject({
    seats: [{ name: 'Me' }, { kind: 'open', invite: 'south' }],
    rules: { idleLimitMs: 3 * 86_400_000 },
    listed: false,
  });
  expect(newGameRequestFor({ ...form, moveMinutes: '10' }, 'Me', '').rules?.idleLimitMs).toBe(600_000);
});

test('a table of three is not rated, though its form was once', () => {
  const form = { ...formFor('table'), rated: true };
  expect(newGameRequestFor(form, 'Me', '')).toMatchObject({ rated: true, fairPlay: true });
  const seats = [...form.seats, ...form.seats];
  expect(newGameRequestFor({ ...form, seats }, 'Me', '')).toMatchObject({ rated: false, fairPlay: false });
});
