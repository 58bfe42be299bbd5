import { chanceLines } from '../../../src/client/chances';

const turns = [
  { number: 1, seat: 0, winProbability: 0.75 },
  { number: 2, seat: 1, winProbability: null },
  { number: 4, seat: 1, winProbability: 0.125 },
];
const chances = (seatCount: number, viewer?: number) =>
  chanceLines(turns, seatCount, viewer).map(({ seat, points }) => [seat, points.map(Object.values)].flat(2));

test("two players share the viewer's line, without the turns that were not judged", () => {
  expect([chances(2), chances(2, 1)]).toEqual([[[0, 1, 0.75, 4, 0.875]], [[1, 1, 0.25, 4, 0.125]]]);
});

test('more players have a line each, and a lone player has none', () => {
  expect(chances(3)).toEqual([
    [0, 1, 0.75],
    [1, 4, 0.125],
  ]);
  expect(chances(1)).toEqual([]);
});
