/** A layout as rows of text, such as `3W .. .. 2L`. */
import { centreOf, isPremiumLabel, premiumGrid, type Cell, type Layout } from '../core/layout';
import { MAX_BOARD_SIDE } from '../core/limits';
import { invalidFile } from '../util/refusal';
import { plural, quoted, splitLines } from '../util/text';

export interface NamedLayout {
  readonly id: string;
  readonly grid: string[][];
  readonly start: Cell;
}

const PLAIN = '..';
const START_MARK = '*';

export function parseLayoutRows(rows: readonly string[]): string[][] {
  return rows.map((row) =>
    row
      .trim()
      .split(/\s+/)
      .map((label) => (label === PLAIN ? '' : label)),
  );
}

export function writeLayoutRows(layout: Layout): string[] {
  return premiumGrid(layout).map((labels) => labels.map((label) => label || PLAIN).join(' '));
}

/** Reads a file of rows, in which a `*` may follow the label of the start square. By default that is the centre. */
export function parseLayoutFile(id: string, text: string): NamedLayout {
  const lines = splitLines(text.toUpperCase());
  const grid: string[][] = [];
  let start: Cell | undefined;
  parseLayoutRows(lines).forEach((marked, index) => {
    if (lines[index].trim() === '') return;
    const labels = marked.map((label, col) => {
      if (label.endsWith(START_MARK)) {
        if (start) throw invalidFile(index + 1, 'A second square is marked as the start.');
        start = { row: grid.length, col };
      }
      const premium = label.replace(/^\.*\*?$|\*$/, '');
      if (isPremiumLabel(premium)) return premium;
      throw invalidFile(index + 1, `${quoted(label)} is neither "${PLAIN}" nor a premium such as 2L or 3W.`);
    });
    const cols = grid.at(0)?.length ?? labels.length;
    if (labels.length !== cols)
      throw invalidFile(index + 1, `This row has ${plural(labels.length, 'square')}, but the first has ${cols}.`);
    if (Math.max(grid.push(labels), cols) > MAX_BOARD_SIDE) {
      throw invalidFile(index + 1, `A board has at most ${MAX_BOARD_SIDE} rows and columns.`);
    }
  });
  if (grid.length === 0) throw invalidFile(1, 'The file has no rows.');
  return { id, grid, start: start ?? centreOf({ rows: grid.length, cols: grid[0].length }) };
}
