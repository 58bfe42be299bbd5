import fc from 'fast-check';
import { Alphabet } from '../../src/core/alphabet';
import { EMPTY, emptyBoard, withTiles, type Board } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { BLANK, blankAs } from '../../src/core/tiles';
import { MoveGenerator } from '../../src/engine/move-generator';
import { parseCgp } from '../../src/formats/cgp';
import { compileWordList } from '../../src/lexicon/word-list';
import { createSetup } from '../../src/rules/setup';
import { bruteForcePlays, playKey } from '../support/brute-force';
import { readData } from '../support/files';
import { catalog } from '../support/table';

// One generator serves every test, as it does in a worker, so state left over from another board would show.
const generator = new MoveGenerator();

const THIRTY_TWO = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZĄĆĘŁŻ', 'CH'];
const PREMIUMS = ['', '', '', '', '2L', '3L', '2W', '4W'];

/** A few of 32 letters, always with the last, whose bit is an integer's sign. So few letters make dense boards. */
const worlds = fc.record({
  seed: fc.integer(),
  rows: fc.constantFrom(1, 2, 5, 7, 8, 25),
  cols: fc.constantFrom(1, 3, 5, 7, 13, 25),
  rackSize: fc.integer({ min: 1, max: 12 }),
  blanks: fc.constantFrom(0, 0, 1, 2, 3),
  plain: fc.boolean(),
  strayTiles: fc.constantFrom(0, 0, 4, 12),
});

function buildWorld({ seed, rows, cols, rackSize, blanks, plain, strayTiles }) {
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
  const source = words.map((word) => Alphabet.of(tileSet).spell(word)).join('\n');
  const grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => PREMIUMS[plain ? 0 : random(8)]));
  const start = plain ? undefined : { row: random(rows), col: random(cols) };
  const setup = createSetup({ seatCount: 1, tileSet, grid, start, rackSize });
  const board = emptyBoard(setup.layout);
  for (let count = 0; count < strayTiles; count++)
    board[random(board.length)] = random(4) ? letter() : blankAs(letter());
  const { lexicon } = compileWordList('wide', Buffer.from(source), tileSet);
  return { lexicon, setup, board, words, random, firstRack, randomRack };
}

test('finds exactly what brute force does, with odd boards, blanks and 32 letters', () => {
  const seen = { plays: 0, longest: 0 };
  fc.assert(
    fc.property(worlds, (plan) => {
      fc.pre(plan.rows * plan.cols < 400);
      const { lexicon, setup, words, random, firstRack, randomRack, ...world } = buildWorld(plan);
      let board: Board = world.board;
      for (let turn = 0; turn < 4; turn++) {
        const rack = turn === 0 ? firstRack : randomRack();
        const { total, plays } = generator.rank({ lexicon, setup, board, rack }, Infinity);
        const expected = bruteForcePlays(setup, board, rack, words);
        expect(plays.map(({ placements, score }) => playKey(placements, score)).sort()).toEqual(expected);
        expect(total).toBe(expected.length);
        seen.plays += total;
        seen.longest = plays.reduce((most, { placements }) => Math.max(most, placements.length), seen.longest);
        // Tiles come off as well as go on, so that cross-sets are updated both ways.
        board = total > 0 ? withTiles(board, plays[random(total)].placements) : board;
        if (turn === 2) board = board.map((tile) => (random(4) === 0 ? EMPTY : tile));
      }
    }),
    { numRuns: 80 },
  );
  expect(seen.plays).toBeGreaterThan(20_000);
  expect(seen.longest).toBeGreaterThan(10);
});

test('agrees with brute force on a crowded 25 × 25 board', () => {
  const plan = { seed: 5, rows: 25, cols: 25, rackSize: 5, blanks: 1, plain: false, strayTiles: 150 };
  const { lexicon, setup, board, words, firstRack: rack } = buildWorld(plan);
  const { plays } = generator.rank({ lexicon, setup, board, rack }, Infinity);
  expect(plays.length).toBeGreaterThan(500);
  expect(plays.map(({ placements, score }) => playKey(placements, score)).sort()).toEqual(
    bruteForcePlays(setup, board, rack, words),
  );
});

describe('positions from real games', () => {
  const rows = readData('positions.tsv')
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t'));
  const searchOf = (cgp: string) => {
    const { lexicon, setup, position } = parseCgp(cgp, { library: catalog });
    return { lexicon, setup, board: position.board, rack: position.racks[0] };
  };

  test('have the count, sum and best score that two other engines give', () => {
    const sample = rows.filter((_, index) => index % 5 === 0);
    const answers = sample.map(([cgp]) => {
      const scores = generator
        .generate(searchOf(cgp), Infinity)
        .ranked()
        .map(({ score }) => score);
      return [cgp, scores.length, scores.reduce((sum, score) => sum + score, 0), scores[0] ?? 0].map(String);
    });
    expect(answers).toEqual(sample);
  });

  test('give the same ranking whole and in pages', () => {
    const search = searchOf(rows[2][0]);
    const { total, plays } = generator.rank(search, Infinity);
    const pages = Array.from({ length: Math.ceil(total / 37) + 1 }, (_, page) => generator.rank(search, 37, page * 37));
    expect(pages.flatMap((page) => page.plays)).toEqual(plays);
    expect(new Set(pages.map((page) => page.total))).toEqual(new Set([total]));
    expect(plays.map(({ score }) => score)).toEqual(plays.map(({ score }) => score).sort((a, b) => b - a));
  });
});
