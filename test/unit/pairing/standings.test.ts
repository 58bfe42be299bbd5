import { BYE, defaultRoundCount, forfeitScore, playedScore, standingsOf } from '../../../src/pairing';

test.each([
  ['a win', playedScore([380, 400]), [380, 400], [0, 1], [-20, 20]],
  ['a tie', playedScore([400, 400]), [400, 400], [0.5, 0.5], [0, 0]],
  ['a tie that the rules break', playedScore([400, 400], [0]), [400, 400], [1, 0], [0, 0]],
  ['a no-show', forfeitScore([0, 0], [0]), [0, 50], [0, 1], [-50, 50]],
  ['a forfeit from ahead', forfeitScore([100, 300], [1]), [350, 300], [1, 0], [50, -50]],
  ['a forfeit from far behind', forfeitScore([100, 300], [0]), [100, 300], [0, 1], [-200, 200]],
  ['a double forfeit', forfeitScore([10, 90], [0, 1]), [10, 90], [0, 0], [-50, -50]],
])('%s', (_, score, scores, wins, spreads) => expect(score).toEqual({ scores, wins, spreads }));

test('rank goes by wins and then spread, and the level share one', () => {
  const entrants = [...'abcdefgh'].map((id) => ({ id, isActive: !'ah'.includes(id) }));
  const rounds = [
    [
      { entrants: ['a', 'b'], score: playedScore([400, 410]) },
      { entrants: ['d', 'c'], score: playedScore([300, 300]) },
      { entrants: ['e'], score: BYE },
    ],
    [{ entrants: ['f', 'e'] }],
  ];
  expect(standingsOf({ entrants, rounds }).map(Object.values)).toEqual([
    [1, 'e', 1, 0, 50],
    [2, 'b', 1, 0, 10],
    [3, 'c', 0.5, 0.5, 0],
    [3, 'd', 0.5, 0.5, 0],
    [5, 'f', 0, 0, 0],
    [5, 'g', 0, 0, 0],
    [7, 'a', 0, 1, -10],
  ]);
});

test('the default number of rounds can find one winner', () => {
  expect([0, 2, 3, 16, 17, 256].map(defaultRoundCount)).toEqual([1, 1, 2, 4, 5, 8]);
});
