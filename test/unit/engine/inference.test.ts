import { tileProbabilities } from '../../../src/analysis/inference';
import { seededRandom } from '../../../src/core/random';
import { BLANK, countTiles, subtractTiles, type Tile } from '../../../src/core/tiles';
import { bestByEquity } from '../../../src/engine/equity/equity';
import { unseenTiles } from '../../../src/engine/scenario';
import { drawsFrom } from '../../../src/engine/simulation/draw-source';
import { inferFromMove, type ObservedMove } from '../../../src/engine/simulation/inference';
import { budgetOf, generator, scenarioAt } from '../../support/search';
import { sparsePosition } from '../../support/sparse-position.cjs';
import { spell, tiles } from '../../support/table';

const OPENING = scenarioAt(`${Array(15).fill('15').join('/')} /BCDFGHL 0/0 0`);

const observe = (used: string, moveScore: number, more: Partial<ObservedMove> = {}): ObservedMove => ({
  ...OPENING,
  rackCount: 7,
  used: tiles(used),
  moveScore,
  ...more,
});

const infer = (observed: ObservedMove, { checks = Infinity, maxLeaves = 5000, seed = 1 } = {}) =>
  inferFromMove(generator, observed, { maxLeaves, random: seededRandom(seed), budget: budgetOf(checks) });

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function* choices(from: readonly Tile[], count: number): Generator<Tile[]> {
  if (count === 0) yield [];
  else
    for (const [at, tile] of from.entries())
      for (const rest of choices(from.slice(at + 1), count - 1)) yield [tile, ...rest];
}

describe('the draws from a pool', () => {
  const pool = tiles('AAAABBBCCDEEEEEF?');
  const ways = new Map<string, number>();
  for (const drawn of choices(pool, 4)) ways.set(spell(drawn), (ways.get(spell(drawn)) ?? 0) + 1);
  const take = (count: number, seed: number, maxDraws: number) => {
    const source = drawsFrom(countTiles(pool), 4, seededRandom(seed), maxDraws);
    return { source, draws: Array.from({ length: count }, () => source.next()).filter((draw) => draw !== undefined) };
  };

  test('come once each, with their chances', () => {
    const { source, draws } = take(1000, 1, 1000);
    const found = draws.map(({ tiles, chance }) => [spell(tiles), Math.round(chance * sum([...ways.values()]))]);
    expect([found.sort(), source.total, source.coverage(1e-9)]).toEqual([[...ways].sort(), ways.size, 1]);
  });

  test.each([
    ['a list that is cut short', 15, 1000],
    ['random draws', 1000, 30],
  ])('stand for all the others in %s', (_what, count, maxDraws) => {
    const estimates = Array.from({ length: 400 }, (_, seed) => {
      const { source, draws } = take(count, seed, maxDraws);
      return sum(
        draws.filter(({ tiles }) => tiles.includes(BLANK)).map(({ chance }) => chance / source.coverage(chance)),
      );
    });
    expect(sum(estimates) / estimates.length).toBeCloseTo(4 / pool.length, 1.5);
  });
});

test('each leave loses what equity says, and is likelier for each way to be dealt it, the less it loses', () => {
  const pool = tiles('AACEENRRSTUV?');
  const observed = observe('CRANE', 20, { unseen: countTiles(pool) });
  const deals = new Map<string, number>();
  for (const rack of choices(pool, 7)) {
    const { left, missing } = subtractTiles(rack, observed.used);
    if (missing.length === 0) deals.set(spell(left), (deals.get(spell(left)) ?? 0) + 1);
  }
  const { leaves, exact } = infer(observed);
  expect([exact, leaves.map((leave) => spell(leave.tiles)).sort()]).toEqual([true, [...deals.keys()].sort()]);
  expect(sum(leaves.map(({ probability }) => probability))).toBeCloseTo(1, 9);

  leaves.sort((a, b) => a.equityLost - b.equityLost);
  const perDeal = leaves.map((leave) => leave.probability / deals.get(spell(leave.tiles))!);
  leaves.forEach(({ tiles: kept, equityLost }, index) => {
    const best = bestByEquity(generator, { ...observed, rack: [...observed.used, ...kept] })!;
    expect(equityLost).toBe(best.value - 20 - generator.rack.worth[generator.rack.subsetOf(observed.used)]);
    if (index === 0) return;
    if (equityLost === leaves[index - 1].equityLost) expect(perDeal[index] / perDeal[index - 1]).toBeCloseTo(1, 9);
    else expect(perDeal[index]).toBeLessThan(perDeal[index - 1]);
  });
});

test('a sample, or a list that time cuts short, comes near the exact answer', () => {
  const observed = observe('FORM', 18);
  const whole = infer(observed);
  const expected = tileProbabilities(whole.leaves);
  for (const plan of [{ maxLeaves: 2000 }, { checks: 1000 }]) {
    const part = infer(observed, plan);
    const errors = tileProbabilities(part.leaves).map((probability, tile) => Math.abs(probability - expected[tile]));
    expect([whole.exact, part.exact, part.judged < whole.judged / 2]).toEqual([true, false, true]);
    expect(Math.max(...errors)).toBeLessThan(0.08);
  }
});

test('a move that loses thousands with every leave still has an answer', () => {
  const { leaves } = infer(observe('WATERY', -50_000));
  expect(leaves[0].equityLost).toBeGreaterThan(50_000);
  expect(sum(tileProbabilities(leaves))).toBeCloseTo(1, 9);
});

test('the known tiles are played first, and the rest are in every leave', () => {
  const rack = tiles('WAZ');
  const unseen = countTiles(subtractTiles(unseenTiles(OPENING), rack).left);
  const probabilities = tileProbabilities(infer(observe('WATER', 24, { rack, unseen })).leaves);
  expect([probabilities[tiles('Z')[0]], sum(probabilities)]).toEqual([expect.closeTo(1, 9), expect.closeTo(2, 9)]);
});

test('with no time, the chances are those of the draw', () => {
  const { leaves, judged, exact } = infer(observe('WATERY', 32), { checks: 3 });
  expect([judged, exact]).toEqual([0, false]);
  // Of the 87 other tiles, 31 would make a pair with one that was played, and each of those counts half.
  expect(tileProbabilities(leaves)[tiles('S')[0]]).toBeCloseTo(4 / (87 - 31 / 2), 9);
});

test('a costly rack ends with its budget', () => {
  const scenario = scenarioAt(sparsePosition('AEINRST?????'));
  const budget = { spent: jest.fn(() => 1) };
  const observed = { ...scenario, rack: tiles('????'), rackCount: 12, used: tiles('A'), moveScore: 2 };
  const { judged, leaves } = inferFromMove(generator, observed, { maxLeaves: 100, random: seededRandom(1), budget });
  expect([judged, leaves[0].tiles.length, budget.spent.mock.calls.length <= 2]).toEqual([0, 11, true]);
});
