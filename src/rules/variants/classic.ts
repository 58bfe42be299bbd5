/** The crossword game: every play after the first joins the tiles on the board. */
import {
  crossing,
  isBoardEmpty,
  runThrough,
  touchesTile,
  withTiles,
  wordsOnBoard,
  type Board,
  type Run,
} from '../../core/board';
import { formatCoordinates } from '../../core/coordinates';
import { cellOf, isOnBoard, isPremiumLabel, layoutFromGrid, type Layout } from '../../core/layout';
import { MAX_BOARD_SIDE } from '../../core/limits';
import { invalidField } from '../../util/refusal';
import type { PlayError } from '../moves/play';
import type { Play } from '../moves/scoring';
import type { ScoredPlay } from '../state/events';
import type { BoardChoices, Variant } from './variant';

function createLayout({ grid = [], start, multipliers }: BoardChoices): Layout {
  if (multipliers) throw invalidField('multipliers', 'is only for the variant "strip"');
  const size = { rows: grid.length, cols: grid.at(0)?.length ?? 0 };
  if ([size.rows, size.cols].some((side) => side < 1 || side > MAX_BOARD_SIDE)) {
    throw invalidField('layout', `must have from 1 to ${MAX_BOARD_SIDE} rows and columns`);
  }
  grid.forEach((labels, row) => {
    if (labels.length !== size.cols)
      throw invalidField(`layout.${row}`, `must have ${size.cols} squares, as row 0 has`);
    const col = labels.findIndex((label) => !isPremiumLabel(label));
    if (col >= 0) throw invalidField(`layout.${row}.${col}`, 'must be "" or a premium such as "2L" or "3W"');
  });
  if (start && !(Number.isInteger(start.row) && Number.isInteger(start.col) && isOnBoard(size, start))) {
    throw invalidField('start', `must be a square of the ${size.rows} × ${size.cols} board, counted from 0`);
  }
  return layoutFromGrid(grid, start);
}

function wordsFormed(layout: Layout, before: Board, { placements, direction }: Play): Run[] {
  const after = withTiles(before, placements);
  const words = [runThrough(layout, after, placements[0].square, direction)];
  const across = crossing(direction);
  for (const { square } of placements) {
    if (touchesTile(layout, before, square, across)) words.push(runThrough(layout, after, square, across));
  }
  return words;
}

function connectionError(layout: Layout, before: Board, { placements, words }: ScoredPlay): PlayError | undefined {
  if (isBoardEmpty(before)) {
    if (placements.some(({ square }) => square === layout.start)) return undefined;
    const start = formatCoordinates(cellOf(layout, layout.start));
    return { reason: 'misses-start', detail: `The first play must cover the start square, ${start}.` };
  }
  if (words.length > 1 || words[0].tiles.length > placements.length) return undefined;
  return { reason: 'not-connected', detail: 'The play must touch a tile that is already on the board.' };
}

export const classic: Variant = {
  boardShape: 'grid',
  createLayout,
  dealsBlanks: true,
  minTileValue: 0,
  fitsCommonFormats: true,
  wordsCross: true,
  minWordLength: () => 2,
  wordsFormed,
  connectionError,
  wordsOn: wordsOnBoard,
  hasBingos: true,
  countsRacks: true,
  hasNoRoom: () => false,
};
