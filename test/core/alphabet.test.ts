import { Alphabet } from '../../src/core/alphabet';
import { BLANK, blankAs } from '../../src/core/tiles';

test('a tile of several letters is bracketed, and a blank is lower case', () => {
  const alphabet = Alphabet.of({ letters: ['C', 'CH', 'I', 'Ñ', 'O'] });
  expect(alphabet.word('[ch]ICO')).toEqual([1, 2, 0, 4]);
  expect(alphabet.word('N\u0303O')).toEqual([3, 4]);
  expect(alphabet.word('CHICO')).toBeUndefined();
  expect(alphabet.spell([blankAs(1), 2, blankAs(3), BLANK])).toBe('[ch]Iñ?');
});
