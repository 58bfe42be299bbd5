/** Turns a request for a game into one that has just been dealt, or that waits for its players. */
import type { Level } from '../../bots/levels';
import type { Catalog } from '../../catalog/catalog';
import type { Cell } from '../../core/layout';
import { shuffled } from '../../core/random';
import { BLANK, sameLetters, type Distribution } from '../../core/tiles';
import { SEATS_BY_MODE, type GameMode, type GameRecord } from '../../formats/game-record';
import { parseTiles, type TypedTiles } from '../../formats/notation';
import type { Lexicon } from '../../lexicon/lexicon';
import { parseRuleChoices, type RuleChoices } from '../../rules/presets';
import { createSetup } from '../../rules/setup';
import { dealRacks, fillBag, startGame } from '../../rules/state/opening';
import { variantOf, type VariantName } from '../../rules/variants';
import type { BoardChoices } from '../../rules/variants/variant';
import { parseOption } from '../../util/options';
import { invalidField } from '../../util/refusal';
import { MAX_TITLE_LENGTH } from '../limits';
import { checkedName } from '../players/player';
import { tableFor, type TableOptions } from '../tables/table-settings';
import type { GameCreated, TableSettings } from './game';
import { MANUAL_SEATS, manualRules, requireManual } from './manual-game';
import { SEED_OPTION } from './options';
import { randomFor } from './randomness';
import type { RequestedSeat } from './seating';

export interface GameOptions extends TableOptions {
  readonly mode?: GameMode;
  readonly seats?: readonly RequestedSeat[];
  readonly name?: string;
  readonly level?: Level;
  readonly autoplay?: boolean;
  readonly manual?: boolean;
  readonly title?: string;
  /** Not checked yet. */
  readonly rules?: object;
  readonly variant?: VariantName;
  readonly multipliers?: readonly number[];
  readonly lexicon?: string;
  readonly tileSet?: string;
  readonly tileValues?: Readonly<Record<string, number>>;
  readonly rackSize?: number;
  readonly layout?: string | readonly (readonly string[])[];
  readonly start?: Cell;
  readonly seed?: number;
  readonly bag?: TypedTiles;
}

type CheckedOptions = GameOptions & { readonly rules: RuleChoices };

/** A game that has no owner yet. */
export interface PreparedGame extends Omit<GameRecord, 'seats'> {
  readonly seats: readonly RequestedSeat[];
  readonly table?: TableSettings;
  readonly opening?: GameCreated['opening'];
}

export function checkedSeats(seats: readonly RequestedSeat[], maxNameLength: number): RequestedSeat[] {
  return seats.map(({ kind, name, level, invite }, index) => {
    if (kind !== 'open' && invite !== undefined)
      throw invalidField(`seats.${index}.invite`, 'is only for an open seat');
    if (kind === 'open' && name !== undefined)
      throw invalidField(`seats.${index}.name`, 'is for whoever joins to give');
    if (kind !== 'computer' && level) throw invalidField(`seats.${index}.level`, 'is only for a computer seat');
    const checked = name === undefined ? name : checkedName(`seats.${index}.name`, name, maxNameLength);
    return { kind, level, invite, name: checked };
  });
}

function seatsFor({ mode, seats, manual }: GameOptions, maxNameLength: number): readonly RequestedSeat[] {
  if (!seats) return manual && !mode ? MANUAL_SEATS : SEATS_BY_MODE[mode ?? 'human-vs-computer'];
  if (mode) throw invalidField('mode', 'cannot be given together with "seats"');
  return checkedSeats(seats, maxNameLength);
}

/** A game keeps its title as a record does, so that its exports have it too. */
export function titlePragma(title: string): string {
  return `#title ${checkedName('title', title, MAX_TITLE_LENGTH)}`;
}

/** Tiles that no list is for can still be played with, if the players judge the words themselves. */
function languageFor(options: CheckedOptions, catalog: Catalog): { lexicon: Lexicon; tileSet: Distribution } {
  const named = catalog.requestedTileSet(options.tileSet);
  const lexicon =
    catalog.requestedLexicon(options.lexicon) ?? (named && catalog.lexiconFor(named)) ?? catalog.defaultLexicon;
  const tileSet = named ?? catalog.tileSetOf(lexicon);
  if (sameLetters(lexicon, tileSet) || options.rules.invalidWord === 'allow') return { lexicon, tileSet };
  const advice = 'Name a lexicon for these tiles, or set rules.invalidWord to "allow"';
  throw invalidField('tileSet', `has other letters than the lexicon ${lexicon.id}. ${advice}`);
}

function boardFor(options: GameOptions, catalog: Catalog, lexicon: Lexicon): BoardChoices {
  const { layout, start, multipliers } = options;
  const { defaultBoard } = variantOf(options);
  if (defaultBoard && layout === undefined) {
    return {
      grid: defaultBoard.grid,
      start: start ?? defaultBoard.start,
      multipliers: multipliers ?? defaultBoard.multipliers,
    };
  }
  if (typeof layout === 'object') return { grid: layout, start, multipliers };
  const named = layout === undefined ? catalog.layoutOf(lexicon) : catalog.findLayout(layout);
  if (!named)
    throw invalidField('layout', `must be a grid, or one of ${catalog.layouts.map(({ id }) => id).join(', ')}`);
  return { grid: named.grid, start: start ?? named.start, multipliers };
}

export function prepareGame(given: GameOptions, catalog: Catalog, maxNameLength: number): PreparedGame {
  const choices = parseRuleChoices(given.rules);
  const options = { ...given, rules: given.manual ? manualRules(choices) : choices };
  const { variant, rackSize, tileValues, rules, seed, bag, title, manual } = options;
  parseOption('seed', SEED_OPTION, seed);
  const seats = seatsFor(options, maxNameLength);
  const { lexicon, tileSet } = languageFor(options, catalog);
  const board = boardFor(options, catalog, lexicon);
  const setup = createSetup({ variant, seatCount: seats.length, tileSet, ...board, rackSize, tileValues, rules });
  const fullSet = tileSet.tiles.filter((tile) => tile !== BLANK || variantOf(setup).dealsBlanks);
  const tiles = bag === undefined ? shuffled(fullSet, randomFor(seed, 'deal')) : parseTiles('bag', tileSet, bag);
  if (manual) requireManual(options, seats, setup.rules);
  const table = tableFor(options, seats, maxNameLength);
  const heading = title === undefined ? undefined : { nicknames: [], pragmas: [titlePragma(title)] };
  const facts = { lexicon, seed, heading, autoplay: options.autoplay ?? table !== undefined, comments: [] };
  if (table) return { ...fillBag(setup, tiles), ...facts, seats, table };
  const order = options.randomOrder ? shuffled(seats, randomFor(seed, 'seating')) : seats;
  const named = manual ? seats.map(() => []) : undefined;
  return { ...startGame(setup, { ...dealRacks(setup, tiles), named }), ...facts, manual, seats: order };
}
