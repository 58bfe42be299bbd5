import type { BoardView } from '../../../src/client/squares';
import { parseCoordinates } from '../../../src/core/coordinates';
import { readEntry } from '../../../src/web/scorekeeping/entry';
import { tapDelete, tapSquare, tapTile } from '../../../src/web/scorekeeping/taps';
import { layWord } from '../../../src/web/scorekeeping/written-word';

const at = (text: string) => parseCoordinates(text)!;
const game = {
  board: ['.....', '.OsA.', '.....'].map((row) => Array.from(row, (tile) => (tile === '.' ? null : tile))),
  tileValues: Object.fromEntries('A C CH D E H L N Ñ O R RR S ?'.split(' ').map((tile) => [tile, 1])),
} as BoardView;

test.each([
  ['8d crane', { kind: 'play', rack: '', at: at('8D'), word: 'crane', score: undefined }],
  [' ACENRT?  D8 CR…E +22 ', { kind: 'play', rack: 'ACENRT?', at: at('D8'), word: 'CR...E', score: 22 }],
  ['PASS 8D', { kind: 'play', rack: 'PASS', word: '' }],
  ['AUW -UW', { kind: 'exchange', rack: 'AUW', tiles: 'UW' }],
  ['–3', { kind: 'exchange', rack: '', count: 3 }],
  ['exch [CH]?', { kind: 'exchange', tiles: '[CH]?' }],
  ['AUW -', { kind: 'pass', rack: 'AUW' }],
  ['Pass', { kind: 'pass', rack: '' }],
  ['AUW --', { kind: 'challenge', valid: false }],
  ['Challenge  stands', { kind: 'challenge', valid: true }],
  ['undo', { kind: 'undo' }],
  ['constructor', { kind: 'rack' }],
  ['8D CRANE S', { kind: 'unreadable' }],
  ['8 D CRANE', { kind: 'unreadable' }],
  ['AUW CRANE', { kind: 'unreadable', rack: 'AUW' }],
])('the line %j is read', (line, entry) => {
  expect(readEntry(line)).toMatchObject(entry);
});

test.each([
  ['2A', 'COSAS', 'C S'],
  ['2A', 'C...s', 'C s'],
  ['2A', 'C(OSA)S', 'C S'],
  ['1A', '?chorro', 'ch O RR O'],
  ['1A', '[C][H]é', 'C H e'],
  ['A1', 'año', 'A? Ñ? O?'],
  ['2A', 'CASA', 'C: B2 holds O, not A.'],
  ['1A', 'A.', 'A: A dot stands for a tile on the board, but B1 is empty.'],
  ['1D', 'OSA', 'O S: That runs off the board.'],
  ['0A', 'A', ': That runs off the board.'],
  ['1A', 'AK', 'A: There is no tile "K" in this language.'],
  ['1A', 'A?', 'A: Now give the letter that the blank stands for.'],
])('%s %s lays %s', (square, word, expected) => {
  const { tiles, fault } = layWord(game, at(square), word);
  const faces = tiles.map(({ letter, blank }) =>
    blank ? letter.toLowerCase() : blank === undefined ? `${letter}?` : letter,
  );
  expect([faces.join(' '), fault].filter((part) => part !== undefined).join(': ')).toBe(expected);
});

test.each([
  ['E N D CH', 'END[CH]'],
  ['E N D 2A', 'END 2A '],
  ['2A 2A C', 'A2 C'],
  ['2A C 1A', '1A C'],
  ['2A C S', '2A C.S'],
  ['2A C ? E', '2A C...?E'],
  ['2A C E ←', '2A C'],
  ['A 1A RR ← ←', 'A'],
])('the taps %s make %j', (taps, expected) => {
  const tap = (line: string, key: string) =>
    key === '←' ? tapDelete(line) : /\d/.test(key) ? tapSquare(game, line, at(key)) : tapTile(game, line, key);
  expect(taps.split(' ').reduce(tap, '')).toBe(expected);
});
