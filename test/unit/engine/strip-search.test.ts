import fc from 'fast-check';
import { chooseAction, LEVELS } from '../../../src/bots/levels';
import { playGame } from '../../../src/bots/self-play/play-game';
import { EMPTY } from '../../../src/core/board';
import { tileValue } from '../../../src/core/tiles';
import { judgePlay } from '../../../src/rules/moves/play';
import { createSetup } from '../../../src/rules/setup';
import { startGame } from '../../../src/rules/state/opening';
import { Refusal } from '../../../src/util/refusal';
import { choiceOf } from '../../support/bots';
import { buildRandomBoard, randomBoardPlans } from '../../support/random-boards';
import { budgetOf, generator, rankPlays } from '../../support/search';
import { english, Table, tileSet } from '../../support/table';

test('finds each word that the rules allow at each square, for the score that they give', () => {
  let seen = 0;
  fc.assert(
    fc.property(randomBoardPlans, fc.integer({ min: 1, max: 40 }), fc.boolean(), (plan, length, allow) => {
      const { lexicon, words, random, firstRack: rack, setup: classic } = buildRandomBoard(plan);
      const setup = createSetup({
        variant: 'strip',
        seatCount: 1,
        rackSize: plan.rackSize,
        tileSet: { ...classic.tileSet, values: classic.tileSet.values.map((value) => value + 1) },
        multipliers: Array.from({ length }, () => 1 + random(random(9) ? 5 : 3e9)),
        rules: { invalidWord: allow ? 'allow' : 'reject' },
      });
      const board = Array.from({ length }, () => (random(8) ? EMPTY : 0));
      const { state } = startGame(setup, { board, racks: [rack], scores: [0], bag: [], toMove: 0 });
      const known = [
        ...new Map(words.map((word) => [String(word), word])).values(),
        ...(allow ? lexicon.letters.map((_, letter) => [letter]) : []),
      ];
      const expected = known.flatMap((word) =>
        board.flatMap((_, col) => {
          const request = {
            at: { row: 0, col, direction: 'across' as const },
            word: word.map((letter) => ({ letter, blank: undefined })),
          };
          try {
            return [`${col} ${word} ${judgePlay(state, 0, request, () => true).score}`];
          } catch (error) {
            if (error instanceof Refusal) return [];
            throw error;
          }
        }),
      );
      const position = { lexicon, setup, board, rack };
      const { plays } = rankPlays(position);
      const found = plays.map(
        ({ placements, score }) => `${placements[0].square} ${placements.map(({ tile }) => tile & 31)} ${score}`,
      );
      expect(found.sort()).toEqual(expected.sort());
      const top = rankPlays(position, 3);
      expect([top.total, top.plays]).toEqual([plays.length, plays.slice(0, 3)]);
      const best = generator.best();
      expect(best && generator.unpack(best)).toEqual(plays[0]);
      seen += plays.length;
    }),
  );
  expect(seen).toBeGreaterThan(5000);
});

test.each(LEVELS)("%s plays a strip to its end, and the seats' scores add up to the board's", (level) => {
  const multipliers = Array.from({ length: 30 }, (_, square) => 1 + (square % 4));
  const setup = createSetup({ variant: 'strip', seatCount: 2, tileSet, multipliers });
  const { result, seats, board } = playGame({ lexicon: english, setup, tiles: tileSet.tiles }, [4], (situation) =>
    chooseAction(level, situation, { generator, budget: budgetOf(100) }),
  );
  const onBoard = board.reduce(
    (sum, tile, square) => sum + (tile === EMPTY ? 0 : tileValue(tileSet, tile) * multipliers[square]),
    0,
  );
  expect([result?.reason, seats[0].score + seats[1].score]).toEqual(['no-room', onBoard]);
});

test.each([
  ['greedy', [0, 1]],
  ['minimax', [1, 2]],
  ['expert', [1, 2]],
] as const)('%s plays on the squares %j, where the top score would leave room for ZA', (level, expected) => {
  const racks = ['ITV', 'ZAV'];
  const table = new Table({ variant: 'strip', multipliers: [5, 4, 3, 3], racks, rackSize: 3, bag: '' });
  const { placements } = table.act(choiceOf(level, table.state)) as { placements: { square: number }[] };
  expect(placements.map(({ square }) => square)).toEqual(expected);
});
