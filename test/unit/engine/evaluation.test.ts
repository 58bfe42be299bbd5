import { scenarioOf } from '../../../src/bots/bot';
import { seededRandom } from '../../../src/core/random';
import { UNLIMITED_BUDGET } from '../../../src/engine/budget';
import { loadForEquity } from '../../../src/engine/equity/equity';
import { evaluateMoves, shortlist } from '../../../src/engine/evaluation/evaluation';
import { FEATURE_COUNT, MoveDescriber } from '../../../src/engine/evaluation/features';
import { ACTIVATION_COUNT, runNetwork } from '../../../src/engine/evaluation/network';
import { FEATURE_UNIT, fitNetwork, ROW_LENGTH, TARGET_UNIT } from '../../../src/engine/evaluation/network-fit';
import { fitWinCurve } from '../../../src/engine/evaluation/win-curve-fit';
import { estimateWinProbability } from '../../../src/engine/evaluation/win-probability';
import type { Move } from '../../../src/engine/movegen/move-generator';
import type { Scenario } from '../../../src/engine/scenario';
import { modelOf } from '../../../src/lexicon/model-file';
import { botViewFor } from '../../support/bots';
import { generator, readRows, scenarioAt } from '../../support/search';
import { catalog, english, spell, Table } from '../../support/table';

const positions = readRows('positions.tsv').filter((_, index) => index % 20 === 0);
const evaluated = (scenario: Scenario) =>
  evaluateMoves(generator, scenario, shortlist(generator, scenario, UNLIMITED_BUDGET));

test('every feature is a modest number, and describing a move leaves the board as it was', () => {
  const features = new Float32Array(FEATURE_COUNT);
  for (const [cgp] of positions) {
    const scenario = scenarioAt(cgp);
    const moves = shortlist(generator, scenario, UNLIMITED_BUDGET);
    const before = generator.leading(5);
    for (const move of [...moves, generator.pass()]) {
      new MoveDescriber(generator, scenario).describe(move, features.fill(NaN));
      expect(features.every((feature) => Math.abs(feature) < 20)).toBe(true);
    }
    expect(generator.leading(5)).toEqual(before);
  }
});

test('it marks down a play that ends just short of a triple-word square, where an S would hook it', () => {
  const scenario = scenarioAt('15/15/15/15/15/15/15/15/15/15/15/15/15/15/15 AEINRTD/ 0/0 0');
  const plays = loadForEquity(generator, scenario).leading(Infinity);
  const gainOf = (word: string, column: number) =>
    evaluateMoves(generator, scenario, plays.slice(0, 200))
      .filter(({ move }) => {
        const { placements } = generator.unpack(move) as Extract<Move, { type: 'play' }>;
        return spell(placements.map(({ tile }) => tile)) === word && placements[0].square % 15 === column;
      })
      .map(({ move, value }) => value - move.value)[0];
  expect(gainOf('DETRAIN', 7)).toBeLessThan(gainOf('DETRAIN', 5) - 2);
});

test('it often differs from equity, but never by much', () => {
  const lost = positions.map(([cgp]) => {
    const moves = evaluated(scenarioAt(cgp));
    return Math.max(...moves.map(({ move }) => move.value)) - moves[0].move.value;
  });
  expect(lost.filter((points) => points > 0).length).toBeGreaterThan(positions.length / 10);
  expect(lost.reduce((sum, points) => sum + points) / lost.length).toBeLessThan(2);
});

test.each([
  ['another size of rack', { racks: ['AEIRT', 'AEIRT'], rackSize: 5 }],
  ['another bingo bonus', { racks: ['AEIRTUV', 'AEIRTUV'], rules: { bingoBonus: 500 } }],
  ['no opponent', { racks: ['AEIRTUV'] }],
])('with %s, equity alone counts', (_what, options) => {
  const { state } = new Table({ board: 'CRANE', bag: 'AEINRST'.repeat(4), ...options });
  const moves = evaluated(scenarioOf(botViewFor(state)));
  expect(moves.length).toBeGreaterThan(1);
  expect(moves.map(({ value }) => value)).toEqual(moves.map(({ move }) => move.value));
});

test('Spanish has a model of its own, and tiles without one get the English', () => {
  const spanish = catalog.requestedLexicon('spanish')!;
  const french = { ...english, tileSet: 'french', graph: english.graph.subarray() };
  expect([modelOf(spanish).letters, modelOf(french).winCurve]).toEqual([spanish.letters, modelOf(english).winCurve]);
});

describe('training', () => {
  const random = seededRandom(1);
  const uniform = () => random(2001) / 1000 - 1;
  /** Each group has an offset of its own, which the fit must ignore. */
  const groupsWith = (targetOf: (features: number[]) => number) =>
    Array.from({ length: 2000 }, () => {
      const offset = 50 * uniform();
      const rows = Array.from({ length: 4 }, () => {
        const features = Array.from({ length: FEATURE_COUNT }, (_, index) => (index < 3 ? 5 + uniform() : 0));
        return [...features.map((feature) => feature / FEATURE_UNIT), (offset + targetOf(features)) / TARGET_UNIT];
      });
      expect(rows[0].length).toBe(ROW_LENGTH);
      return Int16Array.from(rows.flat());
    });
  const outputAt = (weights: Float32Array, ...features: number[]) =>
    runNetwork(
      weights,
      Float32Array.from({ length: ACTIVATION_COUNT }, (_, index) => features[index] ?? 0),
    );

  test('a network learns a rule that is not linear, for features as they come', () => {
    const { weights } = fitNetwork(
      groupsWith(([a, b]) => 10 * Math.abs(a - 5) - 4 * b),
      random,
    );
    const gains = [
      [4.2, 5],
      [5.8, 5],
      [5, 4.5],
    ].map(([a, b]) => outputAt(weights, a, b, 5) - outputAt(weights, 5, 5, 5));
    expect(gains).toEqual([expect.closeTo(8, -0.6), expect.closeTo(8, -0.6), expect.closeTo(2, -0.3)]);
  });

  test('noise, or no games at all, give a network that says next to nothing', () => {
    expect(
      fitNetwork(
        groupsWith(() => 20 * uniform()),
        random,
      ).explained,
    ).toBeLessThan(1.5);
    expect(outputAt(fitNetwork([], random).weights, 1, 2, 3)).toBeCloseTo(0, 10);
  });

  test('the curve gives the chance that gains like those seen overturn a lead', () => {
    const logistic = () => Math.log(1 / ((random(9999) + 1) / 10_000) - 1);
    const bagCounts = Array.from({ length: 8000 }, (_, index) => index % 2);
    const curve = fitWinCurve([{ bagCounts, gains: bagCounts.map((bag) => 20 + (10 + 20 * bag) * logistic()) }]);
    const chances = [
      estimateWinProbability(curve, -20, 0, true),
      estimateWinProbability(curve, 30, 0, false),
      estimateWinProbability(curve, 10, 1, true),
      estimateWinProbability(curve, 40, 7, true),
    ];
    expect(chances).toEqual([0.5, 0.73, 0.73, 0.73].map((chance) => expect.closeTo(chance, 1.3)));
  });
});
