/** A layout as rows of text, such as `3W .. .. 2L`. */
import { premiumGrid, type Layout } from '../core/layout';

const PLAIN = '..';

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
