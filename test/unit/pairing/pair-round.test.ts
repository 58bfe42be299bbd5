import fc from 'fast-check';
import { FORMATS, standingsOf } from '../../../src/pairing';
import { PlayedField } from '../../support/pairing';

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

describe.each(FORMATS)('%s', (format) => {
  function checkChangingField(size: number, seed: number, roundCount: number) {
    const field = new PlayedField(format, size, seed);
    while (field.rounds.length < roundCount) {
      const kept = field.random(4) === 0 ? field.chooseGames(field.random(size)) : [];
      const paired = field.play(field.pair({ kept, roundCount })).slice(kept.length);
      const lengths = paired.map(({ length }) => length);
      expect(lengths).toEqual(lengths.toSorted().reverse());
      if (format !== 'round-robin')
        expect(lengths.filter((length) => length === 1)).toHaveLength(field.active.length % 2);
      for (let changes = field.random(3); changes > 0; changes--) field.change();
    }
    const standings = standingsOf(field);
    const [games, byes] = [field.games.length, field.pairings.length - field.games.length];
    const totals = (['wins', 'losses', 'spread'] as const).map((column) => sum(standings.map((row) => row[column])));
    expect(totals).toEqual([games + byes, games, 50 * byes]);
  }

  test('in a small field that changes, everyone is paired once in each round, and wins and spreads add up', () => {
    const cases = fc.property(
      fc.integer({ min: 2, max: 20 }),
      fc.nat(),
      fc.integer({ min: 1, max: 14 }),
      checkChangingField,
    );
    fc.assert(cases, { numRuns: 40 });
  });

  test('so too in a field of up to 256', () => {
    const cases = fc.property(fc.integer({ min: 21, max: 256 }), fc.nat(), fc.constant(3), checkChangingField);
    fc.assert(cases, { numRuns: 5, examples: [[256, 1, 3]] });
  });

  test('first moves stay within three of second moves', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 40 }), fc.nat(), (size, seed) => {
        const field = new PlayedField(format, size, seed);
        for (let round = 0; round < 7; round++) {
          field.play(field.pair({ roundCount: 7 }));
          expect(field.worstBalance()).toBeLessThanOrEqual(3);
        }
      }),
      { numRuns: 20 },
    );
  });

  test('two entrants go first by turns', () => {
    const field = new PlayedField(format, 2);
    const first = field.play()[0];
    expect([field.play(), field.play(), field.play()]).toEqual([[first.toReversed()], [first], [first.toReversed()]]);
  });

  test('one who is left over has a bye, and nobody left means no pairing', () => {
    expect(new PlayedField(format, 3).pair({ kept: [['p2', 'p0']] })).toEqual([['p2', 'p0'], ['p1']]);
    expect(new PlayedField(format, 3).pair({ kept: [['p2', 'p0'], ['p1']] })).toHaveLength(2);
  });
});

test('king of the hill pairs down the standings, and the lowest with the fewest byes sits out', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 15 }), fc.nat(), (size, seed) => {
      const field = new PlayedField('king-of-the-hill', size, seed);
      for (let round = 0; round < 8; round++) {
        const byes = (id: string) => field.pairings.filter((ids) => ids.join() === id).length;
        const ranked = standingsOf(field).map(({ id }) => id);
        const bye = size % 2 === 1 ? ranked.toReversed().sort((a, b) => byes(a) - byes(b))[0] : undefined;
        const order = field.play().flatMap((ids) => ids.toSorted((a, b) => ranked.indexOf(a) - ranked.indexOf(b)));
        expect(order).toEqual([...ranked.filter((id) => id !== bye), ...(bye ? [bye] : [])]);
      }
    }),
    { numRuns: 30 },
  );
});
