import fc from 'fast-check';
import { EMPTY, withTiles } from '../../../src/core/board';
import { PASS, type Move, type SearchPosition } from '../../../src/engine/movegen/move-generator';
import { createSetup } from '../../../src/rules/setup';
import { buildRandomBoard, randomBoardPlans } from '../../support/random-boards';
import { generator, rankPlays, scenarioAt } from '../../support/search';
import { tiles } from '../../support/table';

/** Gives the moves that it checked. */
function expectRoundTrips(position: SearchPosition): Move[] {
  const { rack } = generator.load(position);
  for (let used = 0; used <= rack.whole; used++) rack.worth[used] = used % 7;
  const packed = [...generator.all(60, 1, 2000).moves.ranked(), generator.pass()];
  const moves = packed.map((move) => generator.unpack(move));
  expect(moves.map((move) => generator.pack(move))).toEqual(packed);
  return moves;
}

test('packing gives back what the generator found, on odd boards and on strips', () => {
  const lengths = new Set<number>();
  fc.assert(
    fc.property(randomBoardPlans, (plan) => {
      const { lexicon, setup, board, firstRack: rack } = buildRandomBoard({ ...plan, blanks: plan.blanks % 3 });
      for (const move of expectRoundTrips({ lexicon, setup, board, rack })) {
        if (move.type === 'play') lengths.add(move.placements.length);
      }
      const tileSet = { ...setup.tileSet, values: setup.tileSet.values.map((value) => value + 1) };
      const multipliers = Array.from({ length: 100 }, (_, square) => 1 + (square % 3));
      const strip = createSetup({ variant: 'strip', seatCount: 1, rackSize: plan.rackSize, tileSet, multipliers });
      expectRoundTrips({ lexicon, setup: strip, board: multipliers.map(() => EMPTY), rack });
    }),
    { numRuns: 60 },
  );
  expect([lengths.has(1), Math.max(...lengths) > 6]).toEqual([true, true]);
});

test('a single tile packs the same whichever way it was named', () => {
  const { plays } = rankPlays(scenarioAt('15/15/15/15/15/15/15/3CRANE7/7H7/15/15/15/15/15/15 A?/ 0/20 0'));
  const singles = plays.filter(({ placements }) => placements.length === 1);
  expect(new Set(singles.map(({ direction }) => direction)).size).toBe(2);
  for (const play of singles) {
    expect(generator.pack({ ...play, direction: 'down' })).toEqual(generator.pack({ ...play, direction: 'across' }));
  }
});

test('a phony packs with the score that it is given, and leaves the board as it would stand', () => {
  const scenario = scenarioAt('15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AEQSTVZ/ 0/20 0');
  const placements = tiles('QZ').map((tile, index) => ({ square: 113 + index, tile }));
  const phony: Move = { type: 'play', score: 999, direction: 'across', placements };
  const expected = rankPlays({ ...scenario, board: withTiles(scenario.board, placements) }).total;
  const packed = generator.load(scenario).pack(phony);
  expect([packed.value, generator.unpack(packed), generator.pack(PASS)]).toEqual([999, phony, generator.pass()]);
  generator.board.play(packed.shape, packed.lettersLow, packed.lettersHigh);
  expect(generator.all(1).playCount).toBe(expected);
});
