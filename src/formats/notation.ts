/** Moves as players type and read them: `8H`, `kAYAK`, `QV?`. */
import { Alphabet, BLANK_SYMBOL } from '../core/alphabet';
import type { Direction, Run } from '../core/board';
import { formatCoordinates, parseCoordinates, type Coordinates } from '../core/coordinates';
import { cellOf, type Cell } from '../core/layout';
import { BLANK, isPlayedBlank, letterOf, type Tile, type TileSet } from '../core/tiles';
import { locatePlay, type RequestedLetter, type RequestedPlay } from '../rules/moves/placement';
import { chooseTiles } from '../rules/moves/rack-choice';
import type { Setup } from '../rules/setup';
import type { ScoredPlay } from '../rules/state/events';
import type { GameState } from '../rules/state/state';
import { variantOf } from '../rules/variants';
import { attempt, invalidField, Refusal } from '../util/refusal';
import { hasCapital, quoted } from '../util/text';

export const PLAYED_THROUGH = '.';

/** As text, or one tile at a time. */
export type TypedTiles = string | readonly string[];

export interface TileInput extends Cell {
  readonly letter: string;
  readonly blank?: boolean;
}

export interface PlayInput {
  readonly at?: string;
  readonly word?: string;
  readonly direction?: Direction;
  readonly tiles?: readonly TileInput[];
  /** On a strip, instead of `at`. */
  readonly index?: number;
}

export interface SpelledRun {
  readonly at: string;
  readonly word: string;
}

export interface SpelledPlay extends SpelledRun {
  readonly words: (Cell & { word: string; score: number; direction: Direction; length: number })[];
  readonly tiles: Required<TileInput>[];
  readonly bingo: boolean;
}

function readTile(field: string, tileSet: TileSet, symbol: string): Tile {
  const tile = Alphabet.of(tileSet).tile(symbol);
  if (tile === undefined) throw invalidField(field, `has ${quoted(symbol)}, which is no ${tileSet.id} tile`);
  return tile;
}

function readLetter(field: string, tileSet: TileSet, symbol: string, caseCounts: boolean): RequestedLetter {
  const tile = readTile(field, tileSet, symbol);
  if (tile === BLANK) {
    throw invalidField(
      field,
      `has "${BLANK_SYMBOL}", but a blank is played as a letter: give that letter in lower case`,
    );
  }
  return { letter: letterOf(tile), blank: caseCounts ? isPlayedBlank(tile) : undefined };
}

interface ParseOptions {
  /** Lower case is a blank. For a player, that is so in any word that has a capital. */
  readonly caseCounts?: boolean;
  /** As a `word`, CH is one Spanish tile even without its brackets. */
  readonly as?: 'tiles' | 'word';
}

type WordPlay = Extract<RequestedPlay, { at: Coordinates }>;

function parseWord(tileSet: TileSet, at: Coordinates, word: string, reading: ParseOptions): WordPlay {
  const { caseCounts = hasCapital(word), as } = reading;
  const symbols = Alphabet.of(tileSet).split(word.trim(), as);
  return {
    at,
    word: symbols.map((symbol) => (symbol === PLAYED_THROUGH ? null : readLetter('word', tileSet, symbol, caseCounts))),
  };
}

export function parseWordPlay(
  tileSet: TileSet,
  { at, word, direction }: SpelledRun & { direction?: Direction },
  reading: ParseOptions,
): WordPlay {
  const start = parseCoordinates(at);
  if (!start) throw invalidField('at', 'must be a square such as 8H (across) or H8 (down)');
  return parseWord(tileSet, { ...start, direction: direction ?? start.direction }, word, reading);
}

function parseIndexPlay(
  setup: Setup,
  index: number,
  { at, word, direction, tiles }: PlayInput,
  reading: ParseOptions,
): RequestedPlay {
  if (variantOf(setup).boardShape !== 'row') throw invalidField('index', 'is only for a strip: give "at"');
  if ((at ?? direction ?? tiles) !== undefined)
    throw invalidField('index', 'cannot be given together with "at", "direction" or "tiles"');
  if (word === undefined) throw invalidField('word', 'is required with "index"');
  return parseWord(setup.tileSet, { row: 0, col: index, direction: 'across' }, word, reading);
}

export function parsePlay(setup: Setup, typed: PlayInput, reading: ParseOptions = {}): RequestedPlay {
  const { tileSet } = setup;
  const { at, word, direction, tiles, index } = typed;
  if (index !== undefined) return parseIndexPlay(setup, index, typed, reading);
  if (!tiles) {
    if (at !== undefined && word !== undefined) return parseWordPlay(tileSet, { at, word, direction }, reading);
    const square = variantOf(setup).boardShape === 'row' ? 'index' : 'at';
    const missing = word === undefined && at !== undefined ? 'word' : square;
    throw invalidField(missing, `is required: give "${square}" and "word", or else "tiles"`);
  }
  if ((at ?? word ?? direction) !== undefined) {
    throw invalidField('tiles', 'cannot be given together with "at", "word" or "direction"');
  }
  const caseCounts = tiles.some(({ letter }) => hasCapital(letter));
  return {
    tiles: tiles.map(({ row, col, letter, blank }, place) => {
      const wanted = readLetter(`tiles.${place}.letter`, tileSet, Alphabet.of(tileSet).lone(letter), caseCounts);
      return { row, col, letter: wanted.letter, blank: blank ?? wanted.blank };
    }),
  };
}

function canBeLaid({ setup, board }: GameState, rack: readonly Tile[], request: RequestedPlay): boolean {
  const laid = attempt(() => chooseTiles(setup, board, rack, locatePlay(setup, board, request)));
  return !(laid instanceof Refusal);
}

/** What a player means. CHICO begins with the tile CH, unless it can only be laid with a C and an H. */
export function readPlay(
  state: GameState,
  seat: number,
  typed: PlayInput,
  rack = state.seats[seat].rack,
): RequestedPlay {
  const joined = parsePlay(state.setup, typed, { as: 'word' });
  if (state.setup.tileSet.letters.every(({ length }) => length === 1)) return joined;
  const separate = parsePlay(state.setup, typed);
  if ('tiles' in joined || 'tiles' in separate || joined.word.length === separate.word.length) return joined;
  return canBeLaid(state, rack, joined) || !canBeLaid(state, rack, separate) ? joined : separate;
}

/** Reads a rack or a bag, in either case, with `?` for a blank. */
export function parseTiles(field: string, tileSet: TileSet, typed: TypedTiles): Tile[] {
  const symbols =
    typeof typed === 'string'
      ? Alphabet.of(tileSet).split(typed.replace(/\s/g, ''))
      : typed.map((text) => Alphabet.of(tileSet).lone(text));
  return symbols
    .map((symbol) => readTile(field, tileSet, symbol))
    .map((tile) => (tile === BLANK ? tile : letterOf(tile)));
}

/** Reads the words that a challenge names. */
export function parseWords(tileSet: TileSet, typed: readonly string[]): Tile[][] {
  return typed.map((text) => {
    const word = Alphabet.of(tileSet).word(text.trim());
    if (!word) throw invalidField('words', `has ${quoted(text)}, which the ${tileSet.id} tiles cannot spell`);
    return word;
  });
}

export function spellRun({ layout, tileSet }: Setup, { square, direction, tiles }: Run): SpelledRun {
  return { at: formatCoordinates(cellOf(layout, square), direction), word: Alphabet.of(tileSet).spell(tiles) };
}

export function spellPlay(setup: Setup, { placements, words, bingo }: ScoredPlay): SpelledPlay {
  const alphabet = Alphabet.of(setup.tileSet);
  return {
    ...spellRun(setup, words[0]),
    words: words.map(({ square, direction, tiles, score }) => {
      const { row, col } = cellOf(setup.layout, square);
      return { word: alphabet.spell(tiles), score, row, col, direction, length: tiles.length };
    }),
    tiles: placements.map(({ square, tile }) => {
      const { row, col } = cellOf(setup.layout, square);
      return { row, col, letter: alphabet.symbol(letterOf(tile)), blank: isPlayedBlank(tile) };
    }),
    bingo,
  };
}
