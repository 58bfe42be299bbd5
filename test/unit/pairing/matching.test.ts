import fc from 'fast-check';
import { seededRandom } from '../../../src/core/random';
import { pairsAmong } from '../../../src/pairing/history';
import { cheapestMatching, matchingsByCost, pairsWithout } from '../../../src/pairing/matching';
import type { Pair } from '../../../src/pairing/types';

const range = (length: number) => [...Array(length).keys()];

function allMatchings([first, ...rest]: Pair[]): Pair[][] {
  if (!first) return [[]];
  return [...allMatchings(rest), ...allMatchings(pairsWithout(rest, first)).map((others) => [first, ...others])];
}

/** Costs in two tiers, the upper one as large as a cost may be. */
const graphs = fc
  .tuple(fc.integer({ min: 2, max: 9 }), fc.nat(), fc.constantFrom(0, 7, 2 ** 47))
  .map(([size, seed, unit]) => {
    const random = seededRandom(seed);
    const pairs = pairsAmong(range(size)).filter(() => random(4) > 0);
    const costs = new Map(pairs.map((pair) => [pair, unit * random(8) + random(8)]));
    const costOf = (pair: Pair) => costs.get(pair)!;
    const total = (matching: Pair[]) => matching.reduce((sum, pair) => sum + costOf(pair), 0);
    const all = allMatchings(pairs);
    const most = Math.max(...all.map(({ length }) => length));
    const totals = all.filter(({ length }) => length === most).map(total);
    return { pairs, costOf, total, most, totals: totals.sort((a, b) => a - b) };
  });

test('the library finds the cheapest of the largest matchings', () => {
  fc.assert(
    fc.property(graphs, ({ pairs, costOf, total, most, totals }) => {
      const matching = cheapestMatching(pairs, costOf);
      expect([new Set(matching.flat()).size, total(matching)]).toEqual([2 * most, totals[0]]);
    }),
    { numRuns: 300 },
  );
});

test('every largest matching comes once, in order of cost', () => {
  fc.assert(
    fc.property(graphs, ({ pairs, costOf, total, totals }) => {
      expect([...matchingsByCost(pairs, costOf)].map(total)).toEqual(totals);
    }),
    { numRuns: 25 },
  );
});

test('blossoms nested 127 deep do not exhaust the stack', () => {
  // Each two further vertices close an odd cycle around all those before them.
  const pairs = range(127).flatMap((ring): Pair[] => [
    [2 * ring, 2 * ring + 1],
    [2 * ring + 1, 2 * ring + 2],
    [0, 2 * ring + 2],
  ]);
  expect(cheapestMatching([...pairs, [1, 255]], ([, b]) => (b + 1) >> 1)).toHaveLength(128);
});
