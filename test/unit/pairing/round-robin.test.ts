import fc from 'fast-check';
import { keyOf, PlayedField } from '../../support/pairing';

function expectEachPairOnce(field: PlayedField) {
  const active = new Set(field.active);
  expect(new Set(field.games.map(keyOf)).size).toBe(field.games.length);
  expect(field.games.filter((ids) => ids.every((id) => active.has(id))).length).toBe(
    (active.size * (active.size - 1)) / 2,
  );
}

/** Gives how many more rounds that took than was first estimated. */
function finishCycle(field: PlayedField) {
  const estimate = field.rounds.length + field.roundsLeft;
  while (field.roundsLeft > 0) field.play();
  return field.rounds.length - estimate;
}

test('an unchanged field takes the fewest rounds, with one bye each if it is odd, and even first moves throughout', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 40 }), (size) => {
      const field = new PlayedField('round-robin', size);
      for (let left = size - 1 + (size % 2); left > 0; left--) {
        expect(field.roundsLeft).toBe(left);
        field.play();
        expect(field.worstBalance()).toBeLessThanOrEqual(1);
      }
      expectEachPairOnce(field);
      expect(field.roundsLeft).toBe(0);
      expect(field.worstBalance()).toBe(1 - (size % 2));
      expect(keyOf(field.pairings.filter((ids) => ids.length === 1).flat())).toBe(size % 2 ? keyOf(field.active) : '');
    }),
    { numRuns: 16, examples: [[2], [3], [4], [5]] },
  );
});

test.each([2, 3, 6, 9, 12])('a second cycle of %i is the first with the first moves swapped', (size) => {
  const field = new PlayedField('round-robin', size);
  finishCycle(field);
  for (const round of [...field.rounds]) {
    expect(field.play().sort()).toEqual(round.map(({ entrants }) => entrants.toReversed()).sort());
  }
});

test('after withdrawals, returns, late entries and chosen games, each pair meets once, with two extra rounds at most', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 26 }), fc.nat(), (size, seed) => {
      const field = new PlayedField('round-robin', size, seed);
      for (let round = field.random(size); round >= 0 && field.roundsLeft > 0; round--) {
        field.play(field.pair({ kept: field.random(3) === 0 ? field.chooseGames(size) : [] }));
        if (field.random(2) === 0) field.change();
      }
      expect(finishCycle(field)).toBeLessThanOrEqual(2);
      expectEachPairOnce(field);
    }),
    { numRuns: 50 },
  );
});

test('a withdrawal never makes the cycle longer, and leaves first moves even', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 36 }), fc.nat(), (size, seed) => {
      const field = new PlayedField('round-robin', size, seed);
      const planned = field.roundsLeft;
      for (let round = field.random(size >> 1); round > 0; round--) field.play();
      field.entrants[field.random(size)].isActive = false;
      finishCycle(field);
      expectEachPairOnce(field);
      expect(field.rounds.length).toBeLessThanOrEqual(planned);
      expect(field.worstBalance()).toBeLessThanOrEqual(1);
    }),
    { numRuns: 15 },
  );
});

test('a first round that the director chose costs no extra round', () => {
  const field = new PlayedField('round-robin', 36);
  field.play(field.chooseGames(18));
  finishCycle(field);
  expect([field.rounds.length, field.worstBalance()]).toEqual([35, 1]);
});

test('a late entrant in the second cycle meets everyone once, and then a new cycle begins', () => {
  const field = new PlayedField('round-robin', 3);
  for (let round = 0; round < 7; round++) field.play();
  field.enter();
  expect(finishCycle(field)).toBe(0);
  const cycle = [field.play(), field.play(), field.play()].flat();
  expect(new Set(cycle.filter((ids) => ids.length === 2).map(keyOf)).size).toBe(6);
});
