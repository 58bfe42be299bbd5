import fc from 'fast-check';
import { judgeMoves } from '../../../src/analysis/named-moves';
import { countTiles } from '../../../src/core/tiles';
import { PASS } from '../../../src/engine/movegen/move-generator';
import { dealAt } from '../../../src/engine/pre-endgame/draws';
import { isPreEndgame, solvePreEndgame } from '../../../src/engine/pre-endgame/solver';
import { plainMoves, plainPreEndgame, type MoverView } from '../../support/plain-pre-endgame';
import { buildRandomBoard, randomBoardPlans } from '../../support/random-boards';
import { budgetOf, generator, readRows, scenarioAt } from '../../support/search';
import { tiles } from '../../support/table';

const unlimited = budgetOf(Infinity);
const rounded = ({ winProbability, meanSpread }) =>
  [winProbability, meanSpread].map((each) => Math.round(1e6 * each) + 0);

function smallPosition(plan, bagCount: number, rackSize: number, rules) {
  const size = { rows: 2, cols: 3, rackSize, blanks: 0 };
  const { lexicon, board, random, randomRack, ...built } = buildRandomBoard({ ...plan, ...size });
  const setup = { ...built.setup, rules: { ...built.setup.rules, passLimit: null, ...rules } };
  const unseen = Array.from({ length: rackSize + bagCount }, () => randomRack()[0]);
  const shared = { lexicon, setup, board, rack: randomRack(), bagCount };
  const view: MoverView = { ...shared, unseen, lead: random(21) - 10, scorelessToEnd: rules.scorelessLimit };
  const opponents = [{ score: 0, rackCount: rackSize, known: [] }];
  const turns = { passesInARow: 0, scorelessInARow: 0 };
  return { view, scenario: { ...shared, ...turns, score: view.lead, opponents, unseen: countTiles(unseen) } };
}

const NO_EXCHANGES = { scorelessLimit: 2, exchangeMinBag: 7 };

test.each([
  [1, 2, NO_EXCHANGES, 60],
  [1, 2, { scorelessLimit: 4, exchangeMinBag: 7 }, 20],
  [1, 2, { scorelessLimit: 3, exchangeMinBag: 1 }, 20],
  [2, 2, NO_EXCHANGES, 30],
  [3, 2, NO_EXCHANGES, 10],
  [4, 1, NO_EXCHANGES, 30],
])(
  'with %i in the bag, racks of %i and %j, values moves as plain enumeration does',
  (bagCount, rackSize, rules, numRuns) => {
    let inDoubt = 0;
    fc.assert(
      fc.property(randomBoardPlans, (plan) => {
        const { view, scenario } = smallPosition(plan, bagCount, rackSize, rules);
        const valueOf = plainPreEndgame();
        const values = plainMoves(view).map((move) => valueOf(view, move));
        const best = values.sort((a, b) => b.winProbability - a.winProbability || b.meanSpread - a.meanSpread)[0];
        const results = solvePreEndgame(generator, scenario, { moves: [PASS], budget: unlimited });
        expect(rounded(results[0])).toEqual(rounded(best));
        for (const result of results) {
          expect([result.exact, ...rounded(result)]).toEqual([true, ...rounded(valueOf(view, result.move))]);
        }
        inDoubt += Number(results.length > 1 && best.winProbability > 0 && best.winProbability < 1);
      }),
      { numRuns },
    );
    expect(inDoubt).toBeGreaterThanOrEqual(numRuns / 10);
  },
);

test('finds a play that is far down by equity, where only drawing for a bingo can win', () => {
  const scenario = scenarioAt(
    'MO13/AE13/T11G2/HURT8R2/1NEON5S1E1L/3DOZY3P1AXE/2E3E2JAWS1I/IAMB1CAVY1N1E2/2E3R3K4/2N1F1L2Be4/2D1E1O2OR4/1DEVIANCES5/2D1G1GO7/4N2F7/PILIS2TUTORIAL AHRTTW?/ 330/403 0',
  );
  const [best] = solvePreEndgame(generator, scenario, { budget: budgetOf(8000) });
  expect(best.move).toMatchObject({ placements: [{ tile: tiles('W')[0] }] });
  expect(best.winProbability).toBeGreaterThan(0.2);
});

test('sees that a pass lets the opponent exchange the tile that it is stuck with', () => {
  const board = '15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15';
  const tileSet = 'scrabble-server {"rackSize":1,"tiles":{"A":1,"C":2,"Q":1,"T":1,"V":1}};';
  const passWith = (exchangeMinBag: number) => {
    const scenario = scenarioAt(`${board} V/Q 0/3 0 etl ${exchangeMinBag}; ${tileSet}`);
    const [pass] = solvePreEndgame(generator, scenario, { moves: [PASS], only: true, budget: unlimited });
    return [pass.winProbability, pass.exact];
  };
  expect(passWith(7)).toEqual([1, true]);
  expect(passWith(1)).toEqual([0, true]);
});

test('numbers every order of the bag once', () => {
  const unseen = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
  const knowledge = { rack: [], unseen, known: [], shown: [], bagCount: 4, lead: 0, passesToEnd: 2, scorelessToEnd: 2 };
  const count = 11 * 10 * 9 * 8;
  const deals = Array.from({ length: count }, (_, index) => dealAt(knowledge, index));
  expect(new Set(deals.map(({ bag }) => bag.join())).size).toBe(count);
  expect(deals.every(({ bag, opponentRack }) => new Set([...bag, ...opponentRack]).size === 11)).toBe(true);
});

describe('with one tile in the bag of a real game', () => {
  const rows = readRows('pre-endgames.tsv').map(([cgp, at, word, winProbability, meanSpread]) => {
    const scenario = scenarioAt(cgp);
    const expected = { winProbability: Number(winProbability), meanSpread: Number(meanSpread) };
    return { scenario, word, moves: judgeMoves(scenario, [{ at, word }]), expected };
  });
  const zoeae = rows.find(({ word }) => word === 'ZOEAE')!;

  test('gives a named move the values that another solver gives', () => {
    for (const { scenario, moves, expected } of rows) {
      const results = solvePreEndgame(generator, scenario, { moves, only: true, budget: unlimited });
      expect(results.map((result) => [result.exact, ...rounded(result)])).toEqual([[true, ...rounded(expected)]]);
    }
  });

  test('ranks its moves and keeps the named ones, however soon time runs out', () => {
    for (const checks of [0, 1, 5, 50, 500]) {
      const budget = checks === 0 ? { spent: () => 1 } : budgetOf(checks);
      const results = solvePreEndgame(generator, zoeae.scenario, { moves: [PASS], budget });
      const chances = results.map((result) => rounded(result)[0]);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
      expect(results.filter(({ move }) => move.type === 'pass')).toMatchObject([{ exact: false }]);
      expect(results.some(({ move }) => move.type === 'play')).toBe(true);
    }
  });

  test('is a pre-endgame only for two seats and one to four tiles', () => {
    const { scenario } = zoeae;
    expect([0, 1, 4, 5].map((bagCount) => isPreEndgame({ ...scenario, bagCount }))).toEqual([false, true, true, false]);
    expect(isPreEndgame({ ...scenario, opponents: [...scenario.opponents, ...scenario.opponents] })).toBe(false);
  });
});
