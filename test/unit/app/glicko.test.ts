import { strengthAfter } from '../../../src/app/ratings/glicko';

test("the worked example of Glickman's paper comes out as printed", () => {
  const { value, deviation, volatility } = strengthAfter({ value: 1500, deviation: 200, volatility: 0.06 }, [
    { opponent: { value: 1400, deviation: 30 }, score: 1 },
    { opponent: { value: 1550, deviation: 100 }, score: 0 },
    { opponent: { value: 1700, deviation: 300 }, score: 0 },
  ]);
  expect(Math.abs(value - 1464.06)).toBeLessThan(0.02);
  expect(Math.abs(deviation - 151.52)).toBeLessThan(0.02);
  expect(volatility).toBeCloseTo(0.05999, 4);
});
