import { emptySide } from '../../../src/bots/self-play/match';
import { MatchTally } from '../../../src/bots/self-play/match-tally';

function tallyOf(wins: number[], order = [...wins.keys()]) {
  const tally = new MatchTally();
  for (const game of order) tally.add(game, { win: wins[game], sides: [emptySide(), emptySide()] });
  return [tally.winRate, ...tally.interval].map((rate) => Number(rate.toFixed(3)));
}

const repeated = (wins: number[], times: number) => Array(times).fill(wins).flat();

test('few games, or games that all go one way, get the Wilson interval', () => {
  expect(tallyOf([1, 1, 1, 1, 1, 1, 1, 1, 0, 0])).toEqual([0.8, 0.49, 0.943]);
  expect(tallyOf(repeated([1], 100))).toEqual([1, 0.963, 1]);
});

test('pairs whose luck cancels out narrow the interval, and pairs that go together widen it', () => {
  const widthOf = (wins: number[]) => tallyOf(repeated(wins, 50))[2] - tallyOf(repeated(wins, 50))[1];
  expect(widthOf([1, 1, 0, 0, 1, 0, 0, 1])).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 400), 2);
  expect(widthOf([1, 1, 0, 0, 1, 1, 0, 0])).toBeCloseTo(2 * 1.96 * Math.sqrt(0.25 / 200), 2);
  expect(widthOf([1, 0, 0, 1, 1, 0, 1, 1])).toBeLessThan(0.07);
});

test("the spread's interval is Student's, over pairs", () => {
  const spreadOf = (spreads: number[]) => {
    const tally = new MatchTally();
    spreads.forEach((score, game) => tally.add(game, { win: 1, sides: [{ ...emptySide(), score }, emptySide()] }));
    return [tally.spread, ...(tally.spreadInterval ?? [])].map((points) => Number(points.toFixed(1)));
  };
  expect(spreadOf([10, 20, 60])).toEqual([30]);
  expect(spreadOf([110, -90, -180, 200])).toEqual([10, 10, 10]);
  expect(spreadOf([0, 0, 20, 20])).toEqual([10, -117.1, 137.1]);
  expect(spreadOf(repeated([0, 0, 20, 20], 5))).toEqual([10, 2.5, 17.5]);
});

test('the order in which games end makes no difference', () => {
  const wins = repeated([1, 0.5, 0, 0, 1, 1], 20);
  expect(
    tallyOf(
      wins,
      [...wins.keys()].sort((a, b) => (a % 2) - (b % 2)),
    ),
  ).toEqual(tallyOf(wins));
});
