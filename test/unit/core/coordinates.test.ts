import { formatCoordinates, parseCoordinates } from '../../../src/core/coordinates';

test.each([
  ['8H', { row: 7, col: 7, direction: 'across' as const }],
  ['H8', { row: 7, col: 7, direction: 'down' as const }],
  ['25Y', { row: 24, col: 24, direction: 'across' as const }],
  ['1AA', { row: 0, col: 26, direction: 'across' as const }],
  ['1CV', { row: 0, col: 99, direction: 'across' as const }],
  ['A1', { row: 0, col: 0, direction: 'down' as const }],
])('%s reads in either case, and is written back', (text, coordinates) => {
  expect([parseCoordinates(text), parseCoordinates(text.toLowerCase())]).toEqual([coordinates, coordinates]);
  expect(formatCoordinates(coordinates, coordinates.direction)).toBe(text);
});

test.each(['', '8', 'H', '8HH', 'H8H', '-1A'])('%j is no square', (text) =>
  expect(parseCoordinates(text)).toBeUndefined(),
);
