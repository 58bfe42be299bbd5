import blossom from 'edmonds-blossom-fixed';
import type { Pair } from './types';

/** Costs are whole numbers under 2^50, which keeps the library's sums exact. */
export type Cost = (pair: Pair) => number;

/** As many of the pairs as can be had with nobody in two, at the least cost in all. It gives the very objects that it took. */
export function cheapestMatching(pairs: readonly Pair[], costOf: Cost): Pair[] {
  // The library's time grows with the highest vertex, and it breaks ties by their order.
  const vertices = new Map<number, number>();
  const vertexOf = (entrant: number): number => {
    const vertex = vertices.get(entrant) ?? vertices.size;
    vertices.set(entrant, vertex);
    return vertex;
  };
  const costs = pairs.map(costOf);
  const ceiling = costs.reduce((most, cost) => Math.max(most, cost), 0) + 1;
  const edges = pairs.map(([a, b], index) => [vertexOf(a), vertexOf(b), ceiling - costs[index]] as const);
  const mates = blossom(edges, true);
  return pairs.filter((_, index) => mates[edges[index][0]] === edges[index][1]);
}

export function pairsWithout(pairs: readonly Pair[], entrants: readonly number[]): Pair[] {
  const taken = new Set(entrants);
  return pairs.filter(([a, b]) => !taken.has(a) && !taken.has(b));
}

/** The cheapest of the matchings that hold all of `fixed`, and otherwise only pairs from `open`. */
interface Branch {
  readonly fixed: readonly Pair[];
  readonly open: readonly Pair[];
  readonly chosen: readonly Pair[];
  readonly cost: number;
}

/** Every largest matching, from the cheapest up, by Murty's method. Each after the first takes a search for each pair. */
export function* matchingsByCost(pairs: readonly Pair[], costOf: Cost): Generator<Pair[], void> {
  const solve = (fixed: readonly Pair[], open: readonly Pair[]): Branch => {
    const chosen = cheapestMatching(open, costOf);
    return { fixed, open, chosen, cost: [...fixed, ...chosen].reduce((sum, pair) => sum + costOf(pair), 0) };
  };
  const branches = [solve([], pairs)];
  for (let best = branches.pop(); best; best = branches.sort((a, b) => b.cost - a.cost).pop()) {
    const { fixed, open, chosen } = best;
    yield [...fixed, ...chosen];
    chosen.forEach((barred, index) => {
      const held = chosen.slice(0, index);
      const rest = pairsWithout(open, held.flat()).filter((pair) => pair !== barred);
      const branch = solve([...fixed, ...held], rest);
      if (branch.chosen.length === chosen.length - index) branches.push(branch);
    });
  }
}
