/** Odd boards, racks and lexicons, drawn at random. */
import fc from 'fast-check';
import { Alphabet } from '../../src/core/alphabet';
import { emptyBoard } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { BLANK, blankAs } from '../../src/core/tiles';
import { compileWordList } from '../../src/lexicon/word-list';
import { createSetup } from '../../src/rules/setup';

const THIRTY_TWO = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZĄĆĘŁŻ', 'CH'];
const PREMIUMS = ['', '', '', '', '2L', '3L', '2W', '4W'];

/** A few of 32 letters, always with the last, whose bit is an integer's sign. So few letters make dense boards. */
export const randomBoardPlans = fc.record({
  seed: fc.integer(),
  rows: fc.constantFrom(1, 2, 5, 7, 8, 25),
  cols: fc.constantFrom(1, 3, 5, 7, 13, 25),
  rackSize: fc.integer({ min: 1, max: 12 }),
  blanks: fc.constantFrom(0, 0, 1, 2, 3, 5),
  plain: fc.boolean(),
  strayTiles: fc.constantFrom(0, 0, 4, 12),
});

export function buildRandomBoard({ seed, rows, cols, rackSize, blanks, plain, strayTiles }) {
  const random = seededRandom(seed);
  const inUse = [31, 30, 0, random(32), random(32)];
  const letter = () => inUse[random(inUse.length)];
  const tileSet = { id: 'wide', letters: THIRTY_TWO, values: THIRTY_TWO.map(() => random(10)) };
  const randomRack = () => Array.from({ length: rackSize }, (_, index) => (index < blanks ? BLANK : letter()));
  const firstRack = randomRack();
  const words = Array.from({ length: 50 }, (_, index) =>
    Array.from({ length: 2 + random(index < 40 ? 3 : 8) }, letter),
  );
  if (rackSize > 1) words.push(firstRack.map((tile) => (tile === BLANK ? letter() : tile)));
  const source = words.map((word) => Alphabet.of(tileSet).spellWord(word)).join('\n');
  const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => PREMIUMS[plain ? 0 : random(8)]));
  const start = plain ? undefined : { row: random(rows), col: random(cols) };
  const setup = createSetup({ seatCount: 1, tileSet, grid, start, rackSize });
  const board = emptyBoard(setup.layout);
  for (let count = 0; count < strayTiles; count++)
    board[random(board.length)] = random(4) ? letter() : blankAs(letter());
  const { lexicon } = compileWordList('wide', Buffer.from(source), tileSet);
  return { lexicon, setup, board, words, random, firstRack, randomRack };
}
