import fc from 'fast-check';
import { EMPTY, withTiles, type Board } from '../../src/core/board';
import { bruteForcePlays, playKey } from '../support/brute-force';
import { buildRandomBoard, randomBoardPlans } from '../support/random-boards';
import { generator, rankPlays, readRows, scenarioAt } from '../support/search';

test('finds exactly what brute force does, with odd boards, blanks and 32 letters', () => {
  const seen = { plays: 0, longest: 0 };
  fc.assert(
    fc.property(randomBoardPlans, (plan) => {
      fc.pre(plan.rows * plan.cols < 400);
      const { lexicon, setup, words, random, firstRack, randomRack, ...world } = buildRandomBoard(plan);
      let board: Board = world.board;
      for (let turn = 0; turn < 4; turn++) {
        const rack = turn === 0 ? firstRack : randomRack();
        const { total, plays } = rankPlays({ lexicon, setup, board, rack });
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
  const { lexicon, setup, board, words, firstRack: rack } = buildRandomBoard(plan);
  const { plays } = rankPlays({ lexicon, setup, board, rack });
  expect(plays.length).toBeGreaterThan(500);
  expect(plays.map(({ placements, score }) => playKey(placements, score)).sort()).toEqual(
    bruteForcePlays(setup, board, rack, words),
  );
});

describe('positions from real games', () => {
  const rows = readRows('positions.tsv');

  test('have the count, sum and best score that two other engines give', () => {
    const sample = rows.filter((_, index) => index % 5 === 0);
    const answers = sample.map(([cgp]) => {
      const scores = generator
        .load(scenarioAt(cgp))
        .leading(Infinity)
        .map(({ score }) => score);
      return [cgp, scores.length, scores.reduce((sum, score) => sum + score, 0), scores[0] ?? 0].map(String);
    });
    expect(answers).toEqual(sample);
  });

  test('give the same ranking whole and in pages', () => {
    const search = scenarioAt(rows[2][0]);
    const { total, plays } = rankPlays(search);
    const pages = Array.from({ length: Math.ceil(total / 37) + 1 }, (_, page) => rankPlays(search, 37, page * 37));
    expect(pages.flatMap((page) => page.plays)).toEqual(plays);
    expect(new Set(pages.map((page) => page.total))).toEqual(new Set([total]));
    expect(plays.map(({ score }) => score)).toEqual(plays.map(({ score }) => score).sort((a, b) => b - a));
  });
});
