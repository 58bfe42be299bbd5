import { Mean } from '../../../src/analysis/review/head-to-head';
import { verdictOf, winNoiseOf } from '../../../src/analysis/review/mistakes';
import type { SpelledMove } from '../../../src/analysis/spelled-move';

const [made, rival] = ['MADE', 'RIVAL'].map((word) => ({ word }) as SpelledMove);
const gap = ([size, noise]: number[]) => ({ size, noise });

test.each([
  ['a clear loss of chance', 0.5, [0.05, 0.02], [9, 3], ['RIVAL', 0.05, 9]],
  ['the same, by a move that gains points', 0.5, [0.05, 0.02], [-9, 3], ['RIVAL', 0.05, 0]],
  ['a gap within the noise', 0.5, [0.015, 0.02], [9, 3], ['MADE', 0, 0]],
  ['points given up for a better chance', 0.2, [-0.2, 0.02], [40, 3], ['MADE', 0, 0]],
  ['the same, in a game that is all but lost', 0.03, [-0.03, 0.01], [40, 3], ['MADE', 0, 0]],
  ['points thrown away in a game that is won', 0.99, [0.001, 0.005], [40, 3], ['RIVAL', 0, 40]],
  ['points thrown away in a game that is lost', 0, [0, 0.005], [40, 3], ['RIVAL', 0, 40]],
  ['points within the noise there', 0, [0, 0.005], [2, 3], ['MADE', 0, 0]],
  ['points thrown away at exactly the same chance', 0.5, [0, 0], [2, 0], ['RIVAL', 0, 2]],
])('%s', (_name, winProbability, win, points, expected) => {
  const { best, winLost, equityLost } = verdictOf({ made, rival, winProbability, win: gap(win), points: gap(points) });
  expect([best?.word, winLost, equityLost]).toEqual(expected);
});

test('a phony that did better than every valid move is not recommended', () => {
  const comparison = { made: null, rival, winProbability: 0.7, win: gap([-0.1, 0.02]), points: gap([-30, 3]) };
  expect(verdictOf(comparison)).toEqual({ best: rival, equityLost: 0, winProbability: 0.7, winLost: 0 });
});

test('the noise is two standard errors of the mean, and never nothing', () => {
  const mean = new Mean();
  for (const sample of [0.1, 0.3, 0.5, 0.7]) mean.add(sample);
  expect(mean.value).toBeCloseTo(0.4);
  expect(winNoiseOf(mean.standardError)).toBeCloseTo(2 * Math.sqrt(0.2 / 3 / 4));
  expect(winNoiseOf(0)).toBe(0.005);
});

test('a slur that was played gives way to an equal move, but not to a worse one', () => {
  const comparison = { made: { ...made, offensive: true as const }, rival, winProbability: 0.5, points: gap([0, 3]) };
  const bestAt = (size: number) => verdictOf({ ...comparison, win: gap([size, 0.02]) }).best?.word;
  expect([bestAt(-0.01), bestAt(-0.1)]).toEqual(['RIVAL', 'MADE']);
});
