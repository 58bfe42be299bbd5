import { isAboutAsGood } from '../../../src/analysis/cards/judge-answer';
import { measureLoss } from '../../../src/analysis/cards/measure-loss';
import { isClearMistake } from '../../../src/analysis/cards/puzzle';
import { judgeMoves, type NamedMove } from '../../../src/analysis/named-moves';
import { afterAnswer } from '../../../src/app/cards/schedule';
import { UNLIMITED_BUDGET, type Budget } from '../../../src/engine/budget';
import { endgameFrom, solveEndgame } from '../../../src/engine/endgame/solver';
import { leadingByEquity } from '../../../src/engine/equity/equity';
import { budgetOf, generator, readRows, scenarioAt } from '../../support/search';

const OPENING = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ACEINRT/ 0/0 0';
const BINGO = { at: '8D', word: 'CERTAIN' };

function lossOf(method, position: string, moves: NamedMove[], budget: Budget = UNLIMITED_BUDGET) {
  const scenario = scenarioAt(position);
  const [best, answer] = judgeMoves(scenario, moves);
  return measureLoss({ scenario, method, best, answer }, { generator, budget });
}

test.each([
  [8, undefined, true],
  [7.99, undefined, false],
  [0, 0.04, true],
  [7, 0.039, false],
  [null, null, false],
])('a loss of %s points and %s of the chance is clear: %s', (equityLost, winLost, isClear) => {
  expect(isClearMistake({ equityLost, winLost })).toBe(isClear);
});

test.each([
  ['equity', null, 4, null, true],
  ['equity', null, 4.01, null, false],
  ['simulation', 0.04, 9, 0.02, true],
  ['simulation', 0.04, -9, 0.021, false],
  ['simulation', 0, 9, 0, false],
  ['simulation', 0, 4, 0.01, true],
  ['pre-endgame', 0, 30, -0.125, true],
  ['endgame', 1, 5, 0, false],
  ['endgame', 1, 4, 0, true],
  ['endgame', null, 1, 0.5, false],
])('by %s, where the mistake lost %s, losing %s points and %s is right: %s', (method, lost, ...rest) => {
  const [equityLost, winLost, isRight] = rest;
  expect(isAboutAsGood({ method, mistake: { winLost: lost } }, { equityLost, winLost })).toBe(isRight);
});

test('a simulation finds a mirror image as good and a short word far worse, the same each time', () => {
  const mirror = lossOf('simulation', OPENING, [BINGO, { ...BINGO, at: 'H4' }]);
  expect([Math.abs(mirror.equityLost) < 1, Math.abs(mirror.winLost!) < 0.005]).toEqual([true, true]);
  const short = () => lossOf('simulation', OPENING, [BINGO, { at: '8D', word: 'CRANE' }], budgetOf(1));
  expect([short().equityLost > 30, short().winLost! > 0.05]).toEqual([true, true]);
  expect(short()).toEqual(short());
});

test('an endgame gives the spread that is lost, and what that does to the result', () => {
  const [, , position, at, word, lost] = readRows('endgame-turns.tsv')[1];
  const lossAt = (scores: string) => {
    const scenario = scenarioAt(position.replace('439/407', scores));
    const { line, spread } = solveEndgame(generator, endgameFrom(scenario), UNLIMITED_BUDGET);
    const [answer] = judgeMoves(scenario, [{ at, word }]);
    const comparison = { scenario, method: 'endgame', best: line[0], answer } as const;
    return { spread, ...measureLoss(comparison, { generator, budget: UNLIMITED_BUDGET }) };
  };
  const { spread, ...loss } = lossAt('439/407');
  expect(loss).toEqual({ equityLost: Number(lost), winLost: 0 });
  expect(lossAt(`400/${399 + spread}`).winLost).toBe(0.5);
});

test('a pre-endgame gives the chance that is lost, or gained', () => {
  const [position, at, word] = readRows('pre-endgames.tsv')[1];
  const scenario = scenarioAt(position);
  const [bingo] = judgeMoves(scenario, [{ at, word }]);
  const other = generator.unpack(leadingByEquity(generator, scenario, 12, UNLIMITED_BUDGET)[11]);
  const measure = (best, answer) =>
    measureLoss({ scenario, method: 'pre-endgame', best, answer }, { generator, budget: UNLIMITED_BUDGET });
  expect([measure(bingo, other), measure(other, bingo)]).toEqual([
    { equityLost: 58, winLost: 0.75 },
    { equityLost: -58, winLost: -0.75 },
  ]);
});

test.each([1, 30, 300])('a pass is not as good as a bingo in a pre-endgame that is cut off after %s steps', (steps) => {
  for (const [position, at, word] of readRows('pre-endgames.tsv').slice(0, 2)) {
    const loss = lossOf('pre-endgame', position, [{ at, word }, {}], budgetOf(steps));
    expect(isAboutAsGood({ method: 'pre-endgame', mistake: { winLost: 0.5 } }, loss)).toBe(false);
    expect(loss.equityLost).toBeGreaterThan(50);
  }
});

test('a clock that has been set back by days still schedules a card', () => {
  const now = Date.UTC(2030, 0, 9);
  const { memory } = afterAnswer(null, true, now);
  expect(afterAnswer(memory, true, Date.UTC(2030, 0, 1)).dueAt).toBeGreaterThan(now);
});
