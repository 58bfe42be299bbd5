import fc from 'fast-check';
import { standingsOf } from '../../../src/pairing';
import { keyOf, PlayedField, splitsIntoPairs } from '../../support/pairing';

const BYE = '';

/** What a round costs in repeats, gaps in wins, the bye's height and clashes over the first move. */
function judgeOf(field: PlayedField) {
  const ranked = standingsOf(field).filter(({ id }) => field.active.includes(id));
  const wins = Object.fromEntries(ranked.map(({ id, wins }) => [id, wins]));
  wins[BYE] = ranked.at(-1)!.wins - 1;
  const [played, balances] = [field.pairings.map(keyOf), field.balances()];
  return (round: string[][]) => {
    const costs = [0, 0, 0, 0];
    for (const [a, b = BYE] of round) {
      const key = keyOf(b === BYE ? [a] : [a, b]);
      costs[0] += played.filter((each) => each === key).length;
      costs[1] += (wins[a] - wins[b]) ** 2;
      if (b === BYE) costs[2] = ranked.length - ranked.findIndex(({ id }) => id === a);
      else if (balances[a] * balances[b] > 0) costs[3] += Math.min(Math.abs(balances[a]), Math.abs(balances[b]), 3);
    }
    return costs;
  };
}

const byTiers = (a: number[], b: number[]) => a.map((cost, tier) => cost - b[tier]).find(Boolean) ?? 0;

test('a last round is the best of all that could be paired', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 8 }), fc.nat(), (size, seed) => {
      const field = new PlayedField('swiss', size, seed);
      field.play();
      while (field.rounds.length < 9 && field.active.length <= 9) {
        const { active } = field;
        const judge = judgeOf(field);
        const [best] = [...splitsIntoPairs(active.length % 2 ? [...active, BYE] : active)].map(judge).sort(byTiers);
        expect(judge(field.play(field.pair({ roundCount: field.rounds.length + 1 })))).toEqual(best);
        if (field.random(4) === 0) field.change();
      }
    }),
    { numRuns: 30 },
  );
});

test.each([5, 6, 7, 8, 9, 10, 12, 14])(
  '%i entrants can play until all have met, with no repeat or second bye',
  (size) => {
    const roundCount = size - 1 + (size % 2);
    fc.assert(
      fc.property(fc.nat(), fc.boolean(), (seed, isLengthKnown) => {
        const field = new PlayedField('swiss', size, seed);
        while (field.rounds.length < roundCount) field.play(field.pair(isLengthKnown ? { roundCount } : {}));
        expect(new Set(field.pairings.map(keyOf)).size).toBe(field.pairings.length);
      }),
      { numRuns: 12 },
    );
  },
);

test('in a large field, at most one game for each number of wins is between unlike records', () => {
  const field = new PlayedField('swiss', 101);
  for (let round = 0; round < 6; round++) {
    const wins = Object.fromEntries(standingsOf(field).map(({ id, wins }) => [id, wins]));
    const uneven = field.play().filter(([a, b = a]) => wins[a] !== wins[b]);
    expect(uneven.length).toBeLessThan(new Set(Object.values(wins)).size);
  }
  expect(new Set(field.pairings.map(keyOf)).size).toBe(field.pairings.length);
});

test('the seed draws the first round, and its bye', () => {
  const firstRound = (seed: number) => new PlayedField('swiss', 9, seed).pair();
  expect(firstRound(1)).toEqual(firstRound(1));
  expect(new Set([1, 2, 3, 4, 5, 6].map((seed) => firstRound(seed)[4][0])).size).toBeGreaterThan(2);
});
