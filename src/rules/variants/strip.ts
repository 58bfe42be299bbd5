/** A teaching game on one row, where each word stands alone. */
import { EMPTY } from '../../core/board';
import { stripLayout, type Layout } from '../../core/layout';
import { MAX_SCORE, MAX_STRIP_LENGTH } from '../../core/limits';
import { parseOption, wholeNumber } from '../../util/options';
import { invalidField } from '../../util/refusal';
import type { Rules } from '../presets';
import type { BoardChoices, Variant } from './variant';

export const MULTIPLIER_OPTION = wholeNumber(1, MAX_SCORE);

function createLayout({ grid, start, multipliers = [] }: BoardChoices): Layout {
  if (grid ?? start) throw invalidField(grid ? 'layout' : 'start', 'is not for a strip, which has "multipliers"');
  if (multipliers.length < 1 || multipliers.length > MAX_STRIP_LENGTH) {
    throw invalidField('multipliers', `must list from 1 to ${MAX_STRIP_LENGTH} squares`);
  }
  return stripLayout(multipliers.map((value, index) => parseOption(`multipliers.${index}`, MULTIPLIER_OPTION, value)));
}

function minWordLength({ invalidWord }: Rules): number {
  return invalidWord === 'allow' ? 1 : 2;
}

export const strip: Variant = {
  boardShape: 'row',
  defaultBoard: { multipliers: [1, 1, 2, 1, 1, 3, 1, 1, 1, 3, 1, 1, 2, 1, 1] },
  createLayout,
  dealsBlanks: false,
  minTileValue: 1,
  fitsCommonFormats: false,
  wordsCross: false,
  minWordLength,
  wordsFormed: (_layout, _before, { placements, direction }) => [
    { square: placements[0].square, direction, tiles: placements.map(({ tile }) => tile) },
  ],
  connectionError: () => undefined,
  // Nothing shows where one word ends and the next begins.
  wordsOn: () => [],
  hasBingos: false,
  countsRacks: false,
  hasNoRoom(rules, board) {
    const reach = minWordLength(rules) - 1;
    return !board.some((tile, square) => tile === EMPTY && board[square + reach] === EMPTY);
  },
};
