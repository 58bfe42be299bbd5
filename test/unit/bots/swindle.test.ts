import { scenarioOf } from '../../../src/bots/bot';
import type { Level } from '../../../src/bots/levels';
import { UNLIMITED_BUDGET } from '../../../src/engine/budget';
import { endgameFrom, solveEndgame } from '../../../src/engine/endgame/solver';
import { findSwindle } from '../../../src/engine/endgame/swindle';
import { MINUTE_MS } from '../../../src/util/durations';
import { botViewFor, choiceOf } from '../../support/bots';
import { generator } from '../../support/search';
import { Table } from '../../support/table';

const BOARD = `
  EN..POGO.......
  WO.TIK.BINDLES.
  .N..EAU....IWI.
  ATTIC..RAVAGED.
  LAR.EM....R..HA
  OXO.NY....G..AM
  O.O.ES..J.H...R
  F.P.DISCO....TI
  .....D..L....UT
  ........T....Q.
  .............U.
  .............E.
  ........BREVES.`;

/** Seat 0 has just emptied the bag. With the best play on both sides, seat 1 gains 30 from here. */
function endgameWithDeficit(deficit: number, overtimeMs = 0) {
  const table = new Table({
    board: BOARD,
    racks: ['IEZL??R', 'NAFNIYU'],
    bag: 'EAE',
    scores: [282 + deficit, 370],
    rules: { preset: 'tournament', clock: { initialMs: MINUTE_MS, incrementMs: 0, maxOvertimeMs: MINUTE_MS } },
  });
  table.wait(MINUTE_MS + overtimeMs);
  table.play('14C dRIZzLE');
  return table;
}

function finalLeadOfExpert(table: Table, opponent: Level) {
  while (table.state.status === 'active')
    table.act(choiceOf(table.state.toMove === 1 ? 'expert' : opponent, table.state, Infinity));
  return table.scores[1] - table.scores[0];
}

const endgameAt = ({ state }: Table) => endgameFrom(scenarioOf(botViewFor(state)));

test('the position is lost by a point', () => {
  const table = endgameWithDeficit(31);
  expect(table.scores).toEqual([401, 370]);
  expect(solveEndgame(generator, endgameAt(table), UNLIMITED_BUDGET)).toMatchObject({ spread: 30, exact: true });
});

test('expert wins it against an opponent that makes the obvious reply', () => {
  expect(finalLeadOfExpert(endgameWithDeficit(31), 'static')).toBeGreaterThan(0);
});

test('the try costs little against the best reply', () => {
  const lead = finalLeadOfExpert(endgameWithDeficit(31), 'expert');
  expect(lead).toBeLessThan(0);
  expect(lead).toBeGreaterThanOrEqual(-31);
});

test.each([
  ['a win', 29],
  ['a tie', 30],
  ['a loss that no swindle can turn', 200],
])('expert plays for the exact spread of %s', (_, deficit) => {
  expect(finalLeadOfExpert(endgameWithDeficit(deficit), 'expert')).toBe(30 - deficit);
});

test("expert risks nothing where the opponent's overtime wins it the game", () => {
  expect(finalLeadOfExpert(endgameWithDeficit(31, 1), 'expert')).toBe(9);
});

test('with no time, it finds no swindle', () => {
  const endgame = endgameAt(endgameWithDeficit(31));
  const best = solveEndgame(generator, endgame, UNLIMITED_BUDGET);
  expect(findSwindle(generator, endgame, best, 31, UNLIMITED_BUDGET)).toBeDefined();
  expect(findSwindle(generator, endgame, best, 31, { spent: () => 1 })).toBeUndefined();
});
