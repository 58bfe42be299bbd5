import fc from 'fast-check';
import { withTiles, type Board } from '../../src/core/board';
import { seededRandom } from '../../src/core/random';
import { BLANK } from '../../src/core/tiles';
import { UNLIMITED_BUDGET } from '../../src/engine/budget';
import { loadForEquity } from '../../src/engine/equity/equity';
import { MoveGenerator } from '../../src/engine/movegen/move-generator';
import { buildRandomBoard, randomBoardPlans } from '../support/random-boards';
import { generator, rankPlays, readRows, scenarioAt } from '../support/search';

/** Gives true if there was a move to find. */
function expectTheExhaustiveBest(maxExchanged: number) {
  const best = generator.best(maxExchanged);
  const leaders = generator.leading(2000, maxExchanged);
  expect(best?.value).toBe(leaders.at(0)?.value);
  if (!best) return false;
  if (leaders.at(-1)!.value < best.value || leaders.length < 2000) expect(leaders).toContainEqual(best);
  expect(generator.best(maxExchanged, best.value)).toBeUndefined();
  expect(generator.best(maxExchanged, best.value - 0.25)?.value).toBe(best.value);
  const plays = generator.leading(30);
  const pruned = generator.bestPlays(30, UNLIMITED_BUDGET);
  expect(pruned.map(({ value }) => value)).toEqual(plays.map(({ value }) => value));
  expect(new Set(pruned.map((move) => JSON.stringify(move))).size).toBe(plays.length);
  return true;
}

test('finds the best value that the exhaustive search does, whatever the board, the rack and the worth of its leaves', () => {
  let found = 0;
  fc.assert(
    fc.property(randomBoardPlans, fc.constantFrom(0, 8, 200, 1e6, 2 ** 32), (plan, worthRange) => {
      const { lexicon, setup, random, firstRack, randomRack, ...world } = buildRandomBoard(plan);
      let board: Board = world.board;
      for (let turn = 0; turn < 5; turn++) {
        const position = { lexicon, setup, board, rack: turn === 0 ? firstRack : randomRack().slice(random(3)) };
        const { whole, worth } = generator.load(position).rack;
        for (let used = 0; used <= whole; used++) worth[used] = (random(worthRange) - worthRange / 2) / 4;
        if (expectTheExhaustiveBest(random(2) * random(8))) found += 1;
        const { plays } = rankPlays(position, 20);
        if (plays.length > 0) board = withTiles(board, plays[random(plays.length)].placements);
      }
    }),
    { numRuns: 200 },
  );
  expect(found).toBeGreaterThan(500);
});

describe('on positions from real games', () => {
  const rows = readRows('positions.tsv');

  test('finds the top score that two other engines give', () => {
    const scores = rows.map(([cgp]) => String(generator.load(scenarioAt(cgp)).best()?.score ?? 0));
    expect(scores).toEqual(rows.map((row) => row[3]));
  });

  test('finds the best equity, with up to four blanks', () => {
    rows
      .filter((_, index) => index % 4 === 0)
      .forEach(([cgp], index) => {
        const scenario = scenarioAt(cgp);
        const blanks = index % 10 === 0 ? 1 + ((index / 10) % 4) : 0;
        loadForEquity(generator, { ...scenario, rack: scenario.rack.map((tile, at) => (at < blanks ? BLANK : tile)) });
        expectTheExhaustiveBest(7);
      });
  });

  test('a board is the same after moves are made on it as when it is loaded, and again when they are undone', () => {
    const random = seededRandom(1);
    const other = new MoveGenerator();
    for (const [cgp] of rows.filter((_, index) => index % 40 === 0)) {
      const scenario = scenarioAt(cgp);
      const before = generator.load(scenario).leading(500);
      let { board } = scenario;
      for (let moves = before, ply = 0; ply < 3 && moves.length > 0; ply++) {
        const packed = moves[random(moves.length)];
        const move = generator.unpack(packed);
        if (move.type === 'play') board = withTiles(board, move.placements);
        generator.board.play(packed.shape, packed.lettersLow, packed.lettersHigh);
        moves = generator.leading(500);
        expect(moves).toEqual(other.load({ ...scenario, board, setup: { ...scenario.setup } }).leading(500));
      }
      generator.board.undo(0);
      expect(generator.leading(500)).toEqual(before);
    }
  });
});
