import { fitTable, pageCount, pageOf } from '../../../src/web/tournaments/projector/fit';

describe.each([
  [700, 700],
  [1320, 985],
])('a table in %i × %i pixels', (width, height) => {
  test('shows each of up to 256 entrants on exactly one page, in rows that fit and can be read', () => {
    for (let count = 1; count <= 256; count++) {
      const entrants = [...Array(count).keys()];
      const { rowsPerPage, rowPx, fontPx } = fitTable({ width, height }, count, 2);
      const pages = Array.from({ length: pageCount(count, rowsPerPage) }, (_, turn) =>
        pageOf(entrants, rowsPerPage, turn),
      );
      expect(pages.flat()).toEqual(entrants);
      expect(pages.length === 1).toBe(count <= 26);
      expect((rowsPerPage + 1) * rowPx).toBeLessThanOrEqual(height);
      expect(fontPx).toBeGreaterThanOrEqual(height / 42);
    }
  });
});
