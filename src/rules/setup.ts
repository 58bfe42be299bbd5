import { Alphabet } from '../core/alphabet';
import type { Layout } from '../core/layout';
import { MAX_BOARD_SIDE, MAX_RACK_SIZE, MAX_SCORE, MAX_SEATS, MAX_TILE_VALUE } from '../core/limits';
import { BLANK, type TileSet } from '../core/tiles';
import { parseOption, wholeNumber } from '../util/options';
import { invalidField } from '../util/refusal';
import { quoted } from '../util/text';
import { resolveRules, type RuleChoices, type Rules } from './presets';
import { variantOf, type VariantName } from './variants';
import type { BoardChoices } from './variants/variant';

export const DEFAULT_RACK_SIZE = 7;

export const RACK_SIZE_OPTION = wholeNumber(1, MAX_RACK_SIZE)
  .default(DEFAULT_RACK_SIZE)
  .describe('The tiles that a full rack holds.');

export const TILE_VALUE_OPTION = wholeNumber(0, MAX_TILE_VALUE);

/**
 * All that stays fixed through a game. It is stored whole, so a game never depends on the server's data files. The logic
 * takes every size from here, and has no 15, 7 or 26.
 */
export interface Setup {
  readonly variant: VariantName;
  readonly seatCount: number;
  readonly rackSize: number;
  readonly tileSet: TileSet;
  readonly layout: Layout;
  readonly rules: Rules;
}

export interface SetupChoices extends BoardChoices {
  readonly seatCount: number;
  readonly tileSet: TileSet;
  readonly variant?: VariantName;
  readonly rackSize?: number;
  readonly tileValues?: Readonly<Record<string, number>>;
  readonly rules?: RuleChoices;
}

function checkedTileSet({ variant, tileSet, tileValues = {} }: SetupChoices): TileSet {
  const alphabet = Alphabet.of(tileSet);
  const values = [...tileSet.values];
  for (const [symbol, value] of Object.entries(tileValues)) {
    const tile = alphabet.rackTile(alphabet.lone(symbol));
    if (tile === undefined) throw invalidField('tileValues', `names ${quoted(symbol)}, which is no ${tileSet.id} tile`);
    if (tile === BLANK && value !== 0) throw invalidField('tileValues.?', 'must be 0: a blank never scores');
    parseOption(`tileValues.${symbol}`, TILE_VALUE_OPTION, value);
    if (tile !== BLANK) values[tile] = value;
  }
  const { minTileValue } = variantOf({ variant });
  const low = tileSet.letters.find((_, letter) => values[letter] < minTileValue);
  if (low) throw invalidField(`tileValues.${low}`, `must be at least ${minTileValue} on a ${variant ?? 'board'}`);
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
  return variantOf({ variant }).hasBingos ? rules : { ...rules, bingoBonus: 0 };
}

/** Fills in the defaults, and refuses any choice that is out of range by its field's name. */
export function createSetup(choices: SetupChoices): Setup {
  const { variant = 'classic', seatCount } = choices;
  if (seatCount < 1 || seatCount > MAX_SEATS) throw invalidField('seats', `must list from 1 to ${MAX_SEATS} seats`);
  const setup: Setup = {
    variant,
    seatCount,
    rackSize: parseOption('rackSize', RACK_SIZE_OPTION, choices.rackSize),
    tileSet: checkedTileSet(choices),
    layout: variantOf(choices).createLayout(choices),
    rules: rulesFor(variant, choices.rules ?? {}, seatCount),
  };
  if (scoreCeiling(setup) > MAX_SCORE) {
    const field = choices.multipliers ? 'multipliers' : 'layout';
    throw invalidField(field, 'has premiums so large that scores could not be counted exactly');
  }
  return setup;
}
