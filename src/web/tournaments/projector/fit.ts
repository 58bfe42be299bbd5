/** How much of a table a screen holds, in type that can be read across a room. */

export interface Size {
  readonly width: number;
  readonly height: number;
}

export const MOST_ROWS = 26;
/** A short table keeps rows of this share of the height. */
const FEWEST_ROWS = 8;
/** Up to this many rows, a result has room for two lines. */
const MOST_TALL_ROWS = 13;
/** In em, as `entrant.css` has them: the rank, the least for a name, the record and the spread. */
const FIXED_WIDTH = 18.5;
/** While there are few results or none, the names get this much more. */
const SPARE_WIDTH = 9;
const CELL_WIDTHS = { tall: 4.5, flat: 8.2 };
const FONT_SHARES = { tall: 0.52, flat: 0.7 };

export interface Fit {
  readonly rowsPerPage: number;
  readonly columnsPerPage: number;
  readonly isTall: boolean;
  readonly rowPx: number;
  readonly fontPx: number;
  readonly cellEm: number;
}

/** Shares the items out evenly, so that no page is left with one or two. */
export function pageSize(count: number, most: number): number {
  return Math.max(Math.ceil(count / Math.max(Math.ceil(count / most), 1)), 1);
}

/** The type shrinks as far as it must for `leastColumns` of results. */
export function fitTable({ width, height }: Size, rowCount: number, leastColumns: number): Fit {
  const rowsPerPage = pageSize(rowCount, MOST_ROWS);
  const isTall = rowsPerPage <= MOST_TALL_ROWS;
  const shape = isTall ? 'tall' : 'flat';
  const cellEm = CELL_WIDTHS[shape];
  const rowPx = Math.floor(height / (Math.max(rowsPerPage, FEWEST_ROWS) + 1));
  const leastEm = FIXED_WIDTH + Math.max(leastColumns * cellEm, SPARE_WIDTH);
  const fontPx = Math.floor(Math.min(rowPx * FONT_SHARES[shape], width / leastEm));
  const columnsPerPage = Math.max(Math.floor((width / Math.max(fontPx, 1) - FIXED_WIDTH) / cellEm), leastColumns, 1);
  return { rowsPerPage, columnsPerPage, isTall, rowPx, fontPx, cellEm };
}

/** The page that is due after this many turns. */
export function pageOf<Item>(items: readonly Item[], size: number, turn: number): readonly Item[] {
  const first = (turn % pageCount(items.length, size)) * size;
  return items.slice(first, first + size);
}

export function pageCount(count: number, size: number): number {
  return Math.max(Math.ceil(count / size), 1);
}
