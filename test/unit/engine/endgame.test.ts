import fc from 'fast-check';
import { endgameOf } from '../../../src/analysis/cgp-scenario';
import { rackTilesOf, withTiles } from '../../../src/core/board';
import { BLANK, subtractTiles, totalValue } from '../../../src/core/tiles';
import { LineMoves } from '../../../src/engine/endgame/line-moves';
import { EndgameSolver, solveEndgame, type Endgame, type EndgameSolution } from '../../../src/engine/endgame/solver';
import { isWord } from '../../../src/lexicon/lexicon';
import { applyAction, type Action } from '../../../src/rules/moves/actions';
import { toRequestedPlay } from '../../../src/rules/moves/placement';
import { resolveRules } from '../../../src/rules/presets';
import { startGame } from '../../../src/rules/state/opening';
import { buildRandomBoard, randomBoardPlans } from '../../support/random-boards';
import { budgetOf, generator, rankPlays, readRows, scenarioAt } from '../../support/search';
import { tiles } from '../../support/table';

const unlimited = budgetOf(Infinity);

/** Every line, with no pruning and no memory. */
function plainNegamax(endgame: Endgame): number {
  const { setup, board, rack, opponentRack, passEndsGame } = endgame;
  const opponentValue = totalValue(setup.tileSet, opponentRack);
  const turned = { ...endgame, rack: opponentRack, opponentRack: rack, passEndsGame: true };
  let best = passEndsGame ? opponentValue - totalValue(setup.tileSet, rack) : 0 - plainNegamax(turned);
  for (const { score, placements } of rankPlays(endgame).plays) {
    const { left } = subtractTiles(rack, rackTilesOf(placements));
    const after = { ...turned, board: withTiles(board, placements), opponentRack: left, passEndsGame: false };
    best = Math.max(best, score + (left.length === 0 ? 2 * opponentValue : -plainNegamax(after)));
  }
  return best;
}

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
      const endgame = { lexicon, setup, board, rack, opponentRack, passEndsGame: false };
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

  test('are still solved when the moves that are remembered must often be forgotten', () => {
    const [cgp, spread] = rows.find(([position]) => position.includes(' DEEOVXY/IKM '))!;
    const forget = jest.spyOn(LineMoves.prototype, 'forget');
    const solution = new EndgameSolver(generator, 3000).solve(endgameOf(scenarioAt(cgp)), budgetOf(1e6));
    expect([solution.spread, solution.exact]).toEqual([Number(spread), true]);
    expect(forget.mock.calls.length).toBeGreaterThan(1);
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
