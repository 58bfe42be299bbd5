import type { Pair } from '../types';

/** A set of entrants is the bits of one number. */
export const MAX_LOOK_AHEAD_FIELD = 32;

/** For one question. Fields of up to about 14 never need so many. */
const MAX_STEPS = 100_000;

function lowestIn(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** Searches for `wanted` rounds that share no pair, and gives how many it found. If it runs out of steps, it assumes all. */
function searchRounds(opponents: Int32Array, wanted: number): number {
  const everyone = (2 ** opponents.length - 1) | 0;
  let [most, steps] = [0, 0];
  // The order of rounds does not matter, so entrant 0 takes opponents in rising order: those in `later`.
  const fill = (done: number, unpaired: number, later: number): boolean => {
    if (unpaired === 0) {
      most = Math.max(most, done + 1);
      return most === wanted || fill(done + 1, everyone, later);
    }
    if (++steps > MAX_STEPS) return true;
    const a = lowestIn(unpaired);
    for (let choices = opponents[a] & unpaired & (a === 0 ? later : -1); choices !== 0; choices &= choices - 1) {
      const b = lowestIn(choices);
      opponents[a] ^= 1 << b;
      const isFound = fill(done, unpaired & ~(1 << a) & ~(1 << b), a === 0 ? -2 << b : later);
      opponents[a] ^= 1 << b;
      if (isFound) return true;
    }
    return false;
  };
  return wanted <= 0 || fill(0, everyone, -1) ? wanted : most;
}

/** How many whole rounds, up to `wanted`, an even field can still play from the `unmet` pairs. */
export function roundsWithoutRepeat(field: readonly number[], unmet: readonly Pair[], wanted: number): number {
  const degree = (entrant: number): number => unmet.filter((pair) => pair.includes(entrant)).length;
  // Those with the fewest opponents left go first, which finds a dead end soonest.
  const order = field.map((entrant) => ({ entrant, left: degree(entrant) })).sort((a, b) => a.left - b.left);
  const places = new Map(order.map(({ entrant }, place) => [entrant, place]));
  const opponents = new Int32Array(field.length);
  for (const pair of unmet) {
    const [a, b] = pair.map((entrant) => places.get(entrant) ?? 0);
    opponents[Math.min(a, b)] |= 1 << Math.max(a, b);
  }
  return searchRounds(opponents, Math.min(wanted, order[0].left));
}
