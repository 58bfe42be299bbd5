import { gridValues } from '../../../src/web/profile/graph-scale';

test.each([
  [
    [1500, 1338],
    [1300, 1350, 1400, 1450, 1500],
  ],
  [
    [1500, 1500],
    [1500, 1510],
  ],
  [
    [1503, 1511, 1497],
    [1490, 1500, 1510, 1520],
  ],
  [
    [400, 2900],
    [0, 1000, 2000, 3000],
  ],
])('the ratings %j lie within the lines %j', (values, lines) => {
  expect(gridValues(values)).toEqual(lines);
});
