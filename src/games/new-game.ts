/** Turns a request for a game into the record of one that has just been dealt. */
import type { Level } from '../bots/levels';
import type { Cell } from '../core/layout';
import { shuffled } from '../core/random';
import { invalidField, requireInteger } from '../core/refusal';
import type { Distribution } from '../core/tiles';
import { parseTiles } from '../formats/notation';
import { SEATS_BY_MODE, type GameMode, type GameRecord, type RecordedSeat } from '../formats/record';
import type { Lexicon } from '../lexicon/lexicon';
import { deal, startGame } from '../rules/opening';
import type { RuleChoices } from '../rules/options';
import { createSetup } from '../rules/setup';
import type { Catalog } from './catalog';
import { randomFor } from './chance';
import { DEFAULT_LAYOUT, LAYOUTS } from './equipment';
import { checkedName } from './players';

export interface GameOptions {
  readonly mode?: GameMode;
  readonly seats?: readonly RecordedSeat[];
  readonly name?: string;
  readonly level?: Level;
  readonly rules?: RuleChoices;
  readonly lexicon?: string;
  readonly tileSet?: string;
  readonly tileValues?: Readonly<Record<string, number>>;
  readonly rackSize?: number;
  readonly layout?: string | readonly (readonly string[])[];
  readonly start?: Cell;
  readonly seed?: number;
  readonly bag?: string | readonly string[];
}

function seatsFor({ mode, seats }: GameOptions, maxNameLength: number): readonly RecordedSeat[] {
  if (!seats) return SEATS_BY_MODE[mode ?? 'human-vs-computer'];
  if (mode) throw invalidField('mode', 'cannot be given together with "seats"');
  return seats.map(({ kind, name, level }, index) => {
    if (kind === 'human' && level) throw invalidField(`seats.${index}.level`, 'is only for a computer seat');
    return { kind, level, name: name === undefined ? name : checkedName(`seats.${index}.name`, name, maxNameLength) };
  });
}

function tileSetFor({ tileSet: id }: GameOptions, catalog: Catalog, lexicon: Lexicon): Distribution {
  const fitting = catalog.tileSets.filter(({ letters }) => String(letters) === String(lexicon.letters));
  const tileSet = id === undefined ? catalog.tileSetOf(lexicon) : catalog.findTileSet(id);
  if (tileSet && fitting.includes(tileSet)) return tileSet;
  throw invalidField(
    'tileSet',
    `must be one that spells the lexicon's words: ${fitting.map((each) => each.id).join(', ')}`,
  );
}

function gridFor({ layout = DEFAULT_LAYOUT }: GameOptions, catalog: Catalog): readonly (readonly string[])[] {
  const grid = typeof layout === 'string' ? catalog.findLayout(layout) : layout;
  if (!grid) throw invalidField('layout', `must be a grid, or one of ${[...LAYOUTS.keys()].join(', ')}`);
  return grid;
}

export function dealGame(options: GameOptions, catalog: Catalog, maxNameLength: number): GameRecord {
  const { start, rackSize, tileValues, rules, seed, bag } = options;
  if (seed !== undefined) requireInteger('seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  const seats = seatsFor(options, maxNameLength);
  const lexicon = catalog.requestedLexicon(options.lexicon) ?? catalog.defaultLexicon;
  const tileSet = tileSetFor(options, catalog, lexicon);
  const grid = gridFor(options, catalog);
  const setup = createSetup({ seatCount: seats.length, tileSet, grid, start, rackSize, tileValues, rules });
  const tiles = bag === undefined ? shuffled(tileSet.tiles, randomFor(seed, 'deal')) : parseTiles('bag', tileSet, bag);
  return { ...startGame(setup, deal(setup, tiles)), lexicon, seats, seed, comments: [] };
}
