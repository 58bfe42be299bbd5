import { scatteredInto, seededRandom, shuffled } from '../../../src/core/random';

const draws = (...keys: number[]) => {
  const random = seededRandom(...keys);
  return Array.from({ length: 8 }, () => random(1000)).join();
};

test('a stream repeats for the same keys, and depends on all the bits of each', () => {
  expect(draws(1, 2)).toBe(draws(1, 2));
  expect(new Set([draws(1, 2), draws(2, 1), draws(1, 3), draws(-1, 2), draws(2 ** 32 + 1, 2)]).size).toBe(5);
});

test('neighbouring seeds shuffle into every order about equally often', () => {
  const counts = new Map<string, number>();
  for (let seed = 0; seed < 24_000; seed++) {
    const order = shuffled([0, 1, 2, 3], seededRandom(seed)).join('');
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(24);
  for (const count of counts.values()) expect(Math.abs(count - 1000)).toBeLessThan(130);
});

test('scattering keeps the order of what was there, and can reach both ends', () => {
  const results = Array.from({ length: 50 }, (_, seed) => scatteredInto([1, 2], [0], seededRandom(seed)).join(''));
  expect([...new Set(results)].sort()).toEqual(['012', '102', '120']);
});
