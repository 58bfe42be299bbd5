import { refusalOf, Table } from '../../support/table';

const strip = (multipliers: number[], options = {}) =>
  new Table({ variant: 'strip', multipliers, racks: ['CATDOGS', 'QUIETLY'], bag: 'EEEEEEEEEE', ...options });
const ones = (length: number) => Array(length).fill(1);

test('a word scores each tile times its square, with no bingo, and need touch nothing', () => {
  const table = strip([1, 2, 3, 4, 1000, ...ones(10)]);
  expect(table.play({ index: 2, word: 'CAT' })).toMatchObject({ at: '1C', score: 9 + 4 + 1000, words: ['CAT 1013'] });
  expect(table.play({ index: 8, word: 'QUIETLY' })).toMatchObject({ score: 19, bingo: false });
});

test('words that abut stay separate, however the play is given', () => {
  const table = strip(ones(10), { racks: ['CATDOGS'] });
  table.play('1D CAT');
  const tiles = [...'DOG'].map((letter, col) => ({ row: 0, col, letter }));
  expect([table.play({ tiles }).words, table.play({ index: 6, word: 'see' }).words]).toEqual([['DOG 5'], ['SEE 3']]);
});

test('a blank goes on the cheaper square', () => {
  expect(strip([1, 1, 5], { racks: ['SE?'], bag: '' }).play({ index: 0, word: 'see' }).word).toBe('SeE');
});

test.each([
  ['off-board', { index: 7, word: 'DOG' }],
  ['off-board', { index: -1, word: 'DOG' }],
  ['off-board', { at: 'F1', word: 'DOG' }],
  ['square-occupied', { index: 1, word: 'CATS' }],
  ['square-occupied', { index: 1, word: '...S' }],
  ['no-tiles', { index: 5, word: '' }],
  [
    'gap',
    {
      tiles: [
        { row: 0, col: 0, letter: 'S' },
        { row: 0, col: 4, letter: 'O' },
      ],
    },
  ],
  ['tiles-not-in-rack', { index: 4, word: 'ZOO' }],
  ['word-too-short', { index: 4, word: 'S' }],
  ['invalid-words', { index: 4, word: 'GDO' }],
  ['invalid-request', { index: 4, at: '1E', word: 'DOG' }],
])('%s: %j', (code, typed) => {
  const table = strip(ones(9), { racks: ['CATDOGS'] });
  table.play('1B CAT');
  expect(refusalOf(() => table.play(typed)).code).toBe(code);
});

test('the game ends when no two empty squares are adjacent, and no rack is counted', () => {
  const table = strip(ones(7));
  table.play({ index: 1, word: 'CAT' });
  table.play({ index: 5, word: 'QI' });
  expect([table.state.result, table.scores]).toEqual([{ reason: 'no-room', winners: [1] }, [5, 11]]);
});

test('under allow, one letter is a play, and the row must be full', () => {
  const table = strip(ones(3), { rules: { invalidWord: 'allow' } });
  table.play({ index: 1, word: 'C' });
  table.play({ index: 0, word: 'Q' });
  expect(table.state.status).toBe('active');
  table.play({ index: 2, word: 'A' });
  expect(table.state.result?.reason).toBe('no-room');
});

test.each([
  ['out', (table) => table.play({ index: 0, word: 'AT' }), [2, 0]],
  ['stalemate', (table) => table.pass(4), [0, 0]],
])('a classic ending (%s) counts no racks either', (reason, end, scores) => {
  const table = strip(ones(9), { racks: ['AT', 'QZ'], bag: '' });
  end(table);
  expect([table.state.result?.reason, table.scores]).toEqual([reason, scores]);
});

describe('a play that leaves no room', () => {
  const waiting = (racks: string[]) => {
    const table = strip(ones(3), { racks, rules: { invalidWord: 'challenge' } });
    table.play({ index: 0, word: 'TCA' });
    return table;
  };

  test('can be challenged off', () => {
    const table = waiting(['CATDOGS', 'QUIETLY']);
    table.challenge();
    expect([table.play({ index: 0, word: 'LET' }).score, table.state.status]).toEqual([3, 'active']);
    table.pass();
    expect(table.state.result).toEqual({ reason: 'no-room', winners: [1] });
  });

  test('ends the game even if its player has left', () => {
    const table = waiting(['CATDOGS', 'QUIETLY', 'AAAAAAA']);
    table.resign(0);
    table.pass();
    expect(table.state.result).toEqual({ reason: 'no-room', winners: [1, 2] });
  });
});

test.each([
  ['multipliers', { multipliers: [] }],
  ['multipliers', { multipliers: ones(101) }],
  ['multipliers.1', { multipliers: [1, 0] }],
  ['multipliers', { multipliers: [1, 1e12] }],
  ['multipliers', { variant: 'classic' }],
  ['tileValues.A', { tileValues: { A: 0 } }],
  ['start', { start: { row: 0, col: 0 } }],
  ['layout', { grid: [['', '']] }],
])('%s is refused in %j', (field, options) => {
  expect(refusalOf(() => strip(ones(4), options)).errors?.[0].field).toBe(field);
});
