import { Alphabet } from '../../../src/core/alphabet';
import { BLANK, blankAs } from '../../../src/core/tiles';
import { catalog } from '../../support/table';

const alphabetOf = (id: string) => Alphabet.of(catalog.findTileSet(id)!);

test('a tile of several letters is bracketed, and a blank is lower case', () => {
  const alphabet = Alphabet.of({ letters: ['C', 'CH', 'I', 'Ñ', 'O'] });
  expect(alphabet.word('[ch]ICO')).toEqual([1, 2, 0, 4]);
  expect(alphabet.spell([blankAs(1), 2, blankAs(3), BLANK])).toBe('[ch]Iñ?');
});

test.each([
  ['english', 'café', undefined],
  ['french', 'Été', 'ETE'],
  ['french', 'cœur', 'COEUR'],
  ['french', 'GARÇON', 'GARCON'],
  ['german', 'Bär', 'BÄR'],
  ['german', 'Straße', 'STRASSE'],
  ['german', 'Café', 'CAFE'],
  ['spanish', 'año', 'AÑO'],
  ['spanish', 'pingüino', 'PINGUINO'],
  ['spanish', 'Chillón', '[CH]I[LL]ON'],
  ['spanish', 'carro', 'CA[RR]O'],
  ['spanish', '[c]hico', 'CHICO'],
  ['spanish', 'kilo', undefined],
  ['dutch', 'ĳs', 'IJS'],
  ['dutch', 'ruïne', 'RUINE'],
  ['italian', 'città', 'CITTA'],
  ['italian', 'jolly', undefined],
  ['polish', 'żółć', 'ŻÓŁĆ'],
  ['catalan', 'col·lecció', 'CO[L·L]ECCIO'],
  ['catalan', 'coŀlegi', 'CO[L·L]EGI'],
  ['catalan', 'qüestió', '[QU]ESTIO'],
  ['catalan', 'llança', 'LLANÇA'],
  ['catalan', 'any', 'A[NY]'],
])('in %s, the word %s is %s, composed or not', (id, text, expected) => {
  const alphabet = alphabetOf(id);
  const read = ['NFC', 'NFD']
    .map((form) => alphabet.word(text.normalize(form)))
    .map((word) => word && alphabet.spell(word));
  expect(read).toEqual([expected, expected]);
});

test.each([
  ['spanish', 'CH[CH]LL', 'C H CH L L'],
  ['catalan', 'QUNYL·LLL', 'QU NY L·L L L'],
  ['french', 'éTÉ', 'e T E'],
  ['german', 'STRAßE', 'S T R A S S E'],
])('in %s, the tiles %s are %s', (id, text, expected) => {
  expect(alphabetOf(id).split(text).join(' ')).toBe(expected);
});

test('a Greek word may end in a sigma', () => {
  expect(['ΣΑΣ', 'σας'].map((text) => Alphabet.of({ letters: ['Α', 'Σ'] }).word(text))).toEqual(
    Array(2).fill([1, 0, 1]),
  );
});
