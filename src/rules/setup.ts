import { Alphabet } from '../core/alphabet';
import { isOnBoard, isPremiumLabel, layoutFromGrid, stripLayout, type Cell, type Layout } from '../core/layout';
import { MAX_BOARD_SIDE, MAX_RACK_SIZE, MAX_SCORE, MAX_SEATS, MAX_STRIP_LENGTH, MAX_TILE_VALUE } from '../core/limits';
import { BLANK, type TileSet } from '../core/tiles';
import { invalidField, requireInteger } from '../util/refusal';
import { quoted } from '../util/text';
import { resolveRules, type RuleChoices, type Rules } from './options';

export const DEFAULT_RACK_SIZE = 7;
export const VARIANT_NAMES = ['classic', 'strip'] as const;

export type VariantName = (typeof VARIANT_NAMES)[number];

/** All that stays fixed through a game. It is stored whole, so a game never depends on the server's data files. */
export interface Setup {
  readonly variant: VariantName;
  readonly seatCount: number;
  readonly rackSize: number;
  readonly tileSet: TileSet;
  readonly layout: Layout;
  readonly rules: Rules;
}

export interface SetupChoices {
  readonly seatCount: number;
  readonly tileSet: TileSet;
  readonly variant?: VariantName;
  /** The classic game has a grid and may have a start. A strip has multipliers. */
  readonly grid?: readonly (readonly string[])[];
  readonly start?: Cell;
  readonly multipliers?: readonly number[];
  readonly rackSize?: number;
  readonly tileValues?: Readonly<Record<string, number>>;
  readonly rules?: RuleChoices;
}

function checkedStrip({ grid, start, multipliers = [] }: SetupChoices): Layout {
  if (grid ?? start) throw invalidField(grid ? 'layout' : 'start', 'is not for a strip, which has "multipliers"');
  if (multipliers.length < 1 || multipliers.length > MAX_STRIP_LENGTH) {
    throw invalidField('multipliers', `must list from 1 to ${MAX_STRIP_LENGTH} squares`);
  }
  multipliers.forEach((multiplier, index) => requireInteger(`multipliers.${index}`, multiplier, 1, MAX_SCORE));
  return stripLayout(multipliers);
}

function checkedLayout({ grid = [], start, multipliers }: SetupChoices): Layout {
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

function checkedTileSet({ variant, tileSet, tileValues = {} }: SetupChoices): TileSet {
  const alphabet = Alphabet.of(tileSet);
  const values = [...tileSet.values];
  for (const [symbol, value] of Object.entries(tileValues)) {
    const tile = alphabet.rackTile(alphabet.lone(symbol));
    if (tile === undefined) throw invalidField('tileValues', `names ${quoted(symbol)}, which is no ${tileSet.id} tile`);
    if (tile === BLANK && value !== 0) throw invalidField('tileValues.?', 'must be 0: a blank never scores');
    requireInteger(`tileValues.${symbol}`, value, 0, MAX_TILE_VALUE);
    if (tile !== BLANK) values[tile] = value;
  }
  if (variant === 'strip' && values.includes(0)) {
    throw invalidField(`tileValues.${tileSet.letters[values.indexOf(0)]}`, 'must be at least 1 on a strip');
  }
  return { id: tileSet.id, letters: tileSet.letters, folds: tileSet.folds, values };
}

/** More than any one play can score. */
function scoreCeiling({ layout, tileSet, rackSize }: Setup): number {
  const bestWordMultiplier = layout.wordMultipliers
    .toSorted((a, b) => b - a)
    .slice(0, rackSize)
    .reduce((product, multiplier) => product * multiplier, 1);
  const bestTile = Math.max(...tileSet.values) * Math.max(...layout.letterMultipliers);
  return bestTile * MAX_BOARD_SIDE * bestWordMultiplier;
}

export function rulesFor(variant: VariantName, choices: RuleChoices, seatCount: number): Rules {
  const rules = resolveRules(choices, seatCount);
  return variant === 'strip' ? { ...rules, bingoBonus: 0 } : rules;
}

/** Fills in the defaults, and refuses any choice that is out of range by its field's name. */
export function createSetup(choices: SetupChoices): Setup {
  const { variant = 'classic', seatCount, rackSize = DEFAULT_RACK_SIZE } = choices;
  if (seatCount < 1 || seatCount > MAX_SEATS) throw invalidField('seats', `must list from 1 to ${MAX_SEATS} seats`);
  requireInteger('rackSize', rackSize, 1, MAX_RACK_SIZE);
  const setup: Setup = {
    variant,
    seatCount,
    rackSize,
    tileSet: checkedTileSet(choices),
    layout: variant === 'strip' ? checkedStrip(choices) : checkedLayout(choices),
    rules: rulesFor(variant, choices.rules ?? {}, seatCount),
  };
  if (scoreCeiling(setup) > MAX_SCORE) {
    throw invalidField(
      variant === 'strip' ? 'multipliers' : 'layout',
      'has premiums so large that scores could not be counted exactly',
    );
  }
  return setup;
}
