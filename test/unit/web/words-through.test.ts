import { wordsThrough } from '../../../src/web/board/words-through';

const boardOf = (...rows: string[]) => rows.map((row) => row.split(' ').map((tile) => (tile === '.' ? null : tile)));
const board = boardOf('CH o Z A', '. S . .', 'C . . Y', 'H . . .');

test.each([
  ['a crossing', 0, 1, ['[CH][O][Z][A]', '[O][S]']],
  ['an edge', 0, 3, ['[CH][O][Z][A]']],
  ['a C and an H', 3, 0, ['[C][H]']],
  ['a lone tile', 2, 3, []],
  ['an empty square', 1, 0, []],
])('the words through %s', (_, row, col, words) => expect(wordsThrough(board, { row, col }, [])).toEqual(words));

test('words that touch on a strip stay apart', () => {
  const wordAt = (col: number) => wordsThrough(boardOf('A T O N .'), { row: 0, col }, [0, 2]).join();
  expect([0, 1, 2, 3].map(wordAt)).toEqual(['[A][T]', '[A][T]', '[O][N]', '[O][N]']);
});
