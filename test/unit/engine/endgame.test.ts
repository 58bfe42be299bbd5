import fc from 'fast-check';
import { endgameOf } from '../../../src/analysis/cgp-scenario';
import { analyseEndgame } from '../../../src/analysis/endgame';
import { BLANK } from '../../../src/core/tiles';
import { helpWithEndgame } from '../../../src/engine/endgame/helper-search';
import { LineMoves } from '../../../src/engine/endgame/line-moves';
import { Negamax } from '../../../src/engine/endgame/negamax';
import { SharedBounds } from '../../../src/engine/endgame/shared-bounds';
import {
  negamaxOf,
  solveEndgame,
  solveEndgameWith,
  type Endgame,
  type EndgameSolution,
} from '../../../src/engine/endgame/solver';
import { PASS } from '../../../src/engine/movegen/move-generator';
import { isWord } from '../../../src/lexicon/lexicon';
import { applyAction, type Action } from '../../../src/rules/moves/actions';
import { toRequestedPlay } from '../../../src/rules/moves/placement';
import { resolveRules } from '../../../src/rules/presets';
import { startGame } from '../../../src/rules/state/opening';
import { plainNegamax, plainValueOf } from '../../support/plain-endgame';
import { buildRandomBoard, randomBoardPlans } from '../../support/random-boards';
import { budgetOf, generator, rankPlays, readRows, scenarioAt } from '../../support/search';
import { tiles } from '../../support/table';

const unlimited = budgetOf(Infinity);

/** Plays the line through the rules, which must end the game, and gives the spread that they count. */
function spreadByTheRules({ lexicon, setup, board, rack, opponentRack }: Endgame, { line }: EndgameSolution) {
  const rules = resolveRules({ passLimit: 2, bingoBonus: setup.rules.bingoBonus }, 2);
  const position = { board, racks: [rack, opponentRack], scores: [0, 0], bag: [], toMove: 0 };
  let { state } = startGame({ ...setup, seatCount: 2, rules }, position);
  for (const move of line) {
    const action: Action =
      move.type === 'play' ? { type: 'play', request: toRequestedPlay(setup.layout, move) } : { type: 'pass' };
    ({ state } = applyAction(state, state.toMove, action, {
      isWord: (word) => isWord(lexicon, word),
      random: () => 0,
    }));
  }
  expect(state.status).toBe('finished');
  return state.seats[0].score - state.seats[1].score;
}

test('gives the spread of a search with no pruning, and a line that the rules agree comes to it', () => {
  const seen = { passes: 0, longest: 0 };
  fc.assert(
    fc.property(randomBoardPlans, (plan) => {
      const size = { rows: Math.min(plan.rows, 4), cols: Math.min(plan.cols, 5), rackSize: 3, blanks: plan.blanks % 2 };
      const { lexicon, setup, board, random, randomRack } = buildRandomBoard({ ...plan, ...size });
      const [rack, opponentRack] = [randomRack().slice(random(2)), randomRack().slice(1 + random(2))];
      const endgame = { lexicon, setup, board, rack, opponentRack, passesToEnd: 2 };
      const solution = solveEndgame(generator, endgame, unlimited);
      expect(solution).toMatchObject({ spread: plainNegamax(endgame), exact: true });
      expect(spreadByTheRules(endgame, solution)).toBe(solution.spread);
      seen.passes += solution.line.filter(({ type }) => type === 'pass').length;
      seen.longest = Math.max(seen.longest, solution.line.length);
    }),
    { numRuns: 150 },
  );
  expect(seen.passes).toBeGreaterThan(20);
  expect(seen.longest).toBeGreaterThan(4);
});

test('values each named move as a search with no pruning does, however many passes end the game', () => {
  let passesThatLose = 0;
  fc.assert(
    fc.property(randomBoardPlans, fc.integer({ min: 1, max: 4 }), (plan, passLimit) => {
      const size = { rows: Math.min(plan.rows, 3), cols: Math.min(plan.cols, 4), rackSize: 3, blanks: plan.blanks % 2 };
      const { lexicon, board, random, randomRack, ...built } = buildRandomBoard({ ...plan, ...size });
      const setup = { ...built.setup, rules: { ...built.setup.rules, passLimit } };
      const [rack, opponentRack] = [randomRack().slice(random(2)), randomRack().slice(2)];
      const endgame = { lexicon, setup, board, rack, opponentRack, passesToEnd: 1 + random(passLimit) };
      const moves = [PASS, ...rankPlays(endgame, 5).plays];
      const { spread, candidates } = solveEndgameWith(generator, endgame, moves, unlimited);
      expect(spread).toBe(plainNegamax(endgame));
      expect(candidates.map(({ spread, exact, line }) => [spread, exact, line[0]])).toEqual(
        moves.map((move) => [plainValueOf(endgame, move), true, move]),
      );
      passesThatLose += Number(candidates[0].spread < spread);
    }),
    { numRuns: 100 },
  );
  expect(passesThatLose).toBeGreaterThan(20);
});

describe('endgames from real games', () => {
  const rows = readRows('endgames.tsv');

  test('have the spreads that an exhaustive search over another engine gives', () => {
    for (const [cgp, spread] of rows) {
      const endgame = endgameOf(scenarioAt(cgp));
      const solution = solveEndgame(generator, endgame, unlimited);
      expect([cgp, solution.spread, solution.exact]).toEqual([cgp, Number(spread), true]);
      expect(spreadByTheRules(endgame, solution)).toBe(solution.spread);
    }
  });

  test('with full racks, have the spreads that another solver gives', () => {
    const known = readRows('full-endgames.tsv').filter(([, spread]) => spread);
    const solved = known.flatMap(([cgp, spread]) => {
      const endgame = endgameOf(scenarioAt(cgp));
      const solution = solveEndgame(generator, endgame, budgetOf(2500));
      expect(spreadByTheRules(endgame, solution)).toBe(solution.spread);
      return solution.exact ? [[solution.spread, Number(spread)]] : [];
    });
    expect(solved.length).toBeGreaterThanOrEqual(15);
    expect(solved.filter(([found, expected]) => found !== expected)).toEqual([]);
  });

  test('have the same spread, for much less work, after another thread has helped', () => {
    const [cgp] = readRows('full-endgames.tsv').find(([position]) => position.includes(' SIETSEU/'))!;
    const endgame = endgameOf(scenarioAt(cgp));
    const solveAfter = (help: number) => {
      const shared = new SharedBounds(new SharedArrayBuffer(SharedBounds.BYTES));
      helpWithEndgame(generator, endgame, shared, help === 0 ? { spent: () => 1 } : budgetOf(help));
      const before = negamaxOf(generator).work;
      const solution = solveEndgameWith(generator, endgame, [], unlimited, { shared });
      return { ...solution, work: negamaxOf(generator).work - before };
    };
    const [alone, helped] = [solveAfter(0), solveAfter(Infinity)];
    expect([helped.spread, helped.exact, alone.exact]).toEqual([alone.spread, true, true]);
    expect(helped.work).toBeLessThan(alone.work / 2);
  });

  test('are still solved when the moves that are remembered must often be forgotten', () => {
    const [cgp, spread] = rows.find(([position]) => position.includes(' DEEOVXY/IKM '))!;
    const forget = jest.spyOn(LineMoves.prototype, 'forget');
    const solution = solveEndgameWith(generator, endgameOf(scenarioAt(cgp)), [], budgetOf(1e6), {
      negamax: new Negamax(generator, 2000),
    });
    expect([solution.spread, solution.exact]).toEqual([Number(spread), true]);
    expect(forget.mock.calls.length).toBeGreaterThan(2);
    forget.mockRestore();
  });

  test('give a whole line that is not called exact, however soon time runs out', () => {
    const endgame = endgameOf(scenarioAt(rows.find(([cgp]) => cgp.includes(' DEEOVXY/IKM '))![0]));
    for (const checks of [0, 1, 2, 7, 30]) {
      const solution = solveEndgame(generator, endgame, checks === 0 ? { spent: () => 1 } : budgetOf(checks));
      expect(solution.exact).toBe(false);
      expect(spreadByTheRules(endgame, solution)).toBe(solution.spread);
    }
  });

  test('never have a best line that is worse than a named move, however soon time runs out', () => {
    const endgame = endgameOf(scenarioAt(readRows('full-endgames.tsv')[1][0]));
    const moves = rankPlays(endgame, 20).plays;
    for (const checks of [100, 300, 1000, 3000]) {
      const { spread, candidates } = analyseEndgame(generator, endgame, moves, budgetOf(checks));
      expect(candidates.filter((each) => each.spread > spread)).toEqual([]);
    }
  });

  test('with more plays than can be kept, give a whole line that is not called exact', () => {
    const blanks = (count: number) => Array(count).fill(BLANK);
    const endgame = {
      ...endgameOf(scenarioAt(rows[0][0])),
      rack: [...tiles('AES'), ...blanks(4)],
      opponentRack: blanks(1),
    };
    const open = { ...endgame, board: endgame.board.map(() => -1) };
    const solution = solveEndgame(generator, open, budgetOf(3));
    expect([solution.exact, spreadByTheRules(open, solution)]).toEqual([false, solution.spread]);
    expect(solveEndgame(generator, endgameOf(scenarioAt(rows[0][0])), unlimited).exact).toBe(true);
  });

  test('end on the first pass when it is the last scoreless turn allowed', () => {
    const endgame = endgameOf(scenarioAt(rows[0][0].replace(/ 0$/, ' 5')));
    const stuck = { ...endgame, board: endgame.board.map(() => -1), rack: endgame.rack.slice(0, 1) };
    expect(solveEndgame(generator, stuck, unlimited)).toEqual({
      spread: 5 - 1,
      exact: true,
      line: [{ type: 'pass', score: 0 }],
    });
  });
});
