import { createHash } from 'node:crypto';
import { fitsJoinCode, hashJoinCode } from '../../../src/app/tables/join-code';

test.each([
  ['Sesame', ' sESAME ', true],
  ['Straße', 'STRASSE', true],
  ['ÑANDÚ', 'n\u0303andu\u0301', true],
  ['sesame', 'sesam', false],
])('the code %s, typed as "%s", fits: %s', (code, typed, fits) => {
  expect(fitsJoinCode(hashJoinCode(code), typed)).toBe(fits);
});

test('a code that was stored with its capitals still fits', () => {
  const stored = createHash('sha256').update('SeSame').digest('hex');
  expect([fitsJoinCode(stored, 'SeSame'), fitsJoinCode(stored, 'barley')]).toEqual([true, false]);
});
