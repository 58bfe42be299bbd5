import { judgeMoves, type NamedMove } from '../../../src/analysis/named-moves';
import { judgeByEndgame, judgeDeeplyByEndgame } from '../../../src/analysis/review/by-endgame';
import { choiceOf, chosenTurns, type Choice } from '../../../src/analysis/review/choices';
import { reviewTurnDeeply } from '../../../src/analysis/review/deep-review';
import { readForReview } from '../../../src/analysis/review/file';
import { UNLIMITED_BUDGET } from '../../../src/engine/budget';
import { endgameFrom, solveEndgameWith } from '../../../src/engine/endgame/solver';
import { loadForEquity } from '../../../src/engine/equity/equity';
import { budgetOf, generator, rankPlays, readRows, scenarioAt } from '../../support/search';
import { catalog } from '../../support/table';

const ENDGAMES = readRows('endgame-turns.tsv');
const LOGAN =
  'MO13/AE13/T11G2/HURT8R2/1NEON5S1E1L/3DOZY3P1AXE/2E3E2JAWS1I/IAMB1CAVY1N1E2/2E3R3K4/2N1F1L2Be4/2D1E1O2OR4/1DEVIANCES5/2D1G1GO7/4N2F7/PILIS2TUTORIAL AHRTTW?/ 330/403 0';
const unlimited = { generator, budget: UNLIMITED_BUDGET };
const within = (checks: number) => ({ generator, budget: budgetOf(checks) });

function choiceAt(position: string, named: NamedMove): Choice {
  const scenario = scenarioAt(position);
  const [move] = judgeMoves(scenario, [named]);
  const plain = { number: 1, seat: 0, isRackKnown: true, isCountOnly: false, isBingo: false, words: [] };
  return { ...plain, position, scenario, move };
}

describe('with the bag empty', () => {
  const [, , position, at, word] = ENDGAMES[2];
  const withScores = (scores: string) => choiceAt(position.replace('348/454', scores), { at, word });

  test.each(ENDGAMES)('%s, turn %s', (_record, _turn, cgp, at, word, lost) => {
    const verdict = judgeByEndgame(choiceAt(cgp, { at, word }), unlimited);
    expect(verdict).toMatchObject({ method: 'endgame', exact: true, equityLost: Number(lost) });
    expect(verdict!.line?.[0]).toEqual(Number(lost) > 0 ? verdict!.best : undefined);
  });

  test("the better line is the solver's, to the end of the game", () => {
    const choice = withScores('0/0');
    const { line } = solveEndgameWith(generator, endgameFrom(choice.scenario), [], UNLIMITED_BUDGET);
    expect(line.length).toBeGreaterThan(1);
    expect(reviewTurnDeeply(choice, unlimited).line!.map(({ score }) => score)).toEqual(line.map(({ score }) => score));
  });

  test('a value that there was no time to prove says so', () => {
    expect(judgeByEndgame(choiceAt(position, {}), within(1))).toMatchObject({ exact: false, best: { type: 'play' } });
  });

  test('a play that goes out and wins by a point has won, even if there is no time to prove the best', () => {
    const [cgp] = readRows('full-endgames.tsv').find(([each]) => each.includes(' NTSBENE/'))!;
    const choice = choiceAt(cgp, {});
    const plays = rankPlays(choice.scenario).plays;
    const move = plays.find(({ placements }) => placements.length === choice.scenario.rack.length)!;
    const { spread } = solveEndgameWith(generator, endgameFrom(choice.scenario), [move], UNLIMITED_BUDGET)
      .candidates[0];
    const scenario = { ...choice.scenario, score: choice.scenario.opponents[0].score + 1 - spread };
    const turn = judgeDeeplyByEndgame({ ...choice, scenario, move }, within(20));
    expect(turn).toMatchObject({ exact: false, winProbability: 1, winLost: 0 });
  });

  test('the same lost spread costs the game, half of it or nothing, as the scores stand', () => {
    const spread = judgeByEndgame(withScores('0/0'), unlimited)!.best!.equity;
    const outcomes = [-1, 0, 1, 21, 22].map((finalLead) => {
      const turn = reviewTurnDeeply(withScores(`${400 + finalLead - spread}/400`), unlimited);
      return [turn.winProbability, turn.winLost, turn.equityLost];
    });
    expect(outcomes).toEqual([
      [0, 0, 21],
      [0, 0.5, 21],
      [0, 1, 21],
      [0.5, 0.5, 21],
      [1, 0, 21],
    ]);
  });
});

describe('with a few tiles in the bag', () => {
  test('a low play that keeps a chance of winning is no mistake', () => {
    const turn = reviewTurnDeeply(choiceAt(LOGAN, { at: '9B', word: 'WE' }), within(500));
    expect(turn).toMatchObject({ method: 'pre-endgame', best: { word: 'WE' }, winLost: 0, equityLost: 0 });
    expect(turn.winProbability).toBeGreaterThan(0.1);
  });

  test('the poorest play, in place of a bingo that wins, is one', () => {
    const [[position]] = readRows('pre-endgames.tsv');
    const choice = choiceAt(position, {});
    const plays = loadForEquity(generator, choice.scenario).playsInTime(10_000, UNLIMITED_BUDGET);
    const turn = reviewTurnDeeply({ ...choice, move: generator.unpack(plays.at(-1)!) }, within(500));
    expect(turn).toMatchObject({ method: 'pre-endgame', best: { type: 'play' } });
    expect(turn.winLost).toBeGreaterThan(0.1);
  });
});

test("a turn's search is given nothing of the other rack or the bag's order", () => {
  const [first, second] = ['DEGOOST', 'QUIZJAX'].map((rack) => {
    const gcg = `#player1 a A\n#player2 b B\n>a: AEINRST 8G AT +4 4\n>b: ${rack} - +0 0\n`;
    const { input } = readForReview(Buffer.from(gcg), { catalog });
    const { scenario, ...choice } = choiceOf(input, chosenTurns(input)[0]);
    return { ...choice, ...scenario, lexicon: scenario.lexicon.id };
  });
  expect(first).toEqual(second);
  expect(first.opponents).toEqual([{ score: 0, rackCount: 7, known: [] }]);
});

test('a turn with time for only a few deals is held against the best move by equity, and not the luckiest', () => {
  const position = '15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 ?ANSTTY// 0/0/0 0';
  const choice = choiceAt(position, { at: '8H', word: 'NaSTY' });
  const bests = [1, 2, 3, 4, 5, 6, 7, 8].map((number) => reviewTurnDeeply({ ...choice, number }, within(150)).best);
  expect(bests.map((best) => best!.score)).toEqual(Array(8).fill(76));
});
