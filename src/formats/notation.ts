/** Moves as players type and read them: `8H`, `kAYAK`, `QV?`. */
import { Alphabet, BLANK_SYMBOL, splitSymbols } from '../core/alphabet';
import type { Direction, Run } from '../core/board';
import { formatCoordinates, parseCoordinates } from '../core/coordinates';
import { cellOf, type Cell } from '../core/layout';
import { invalidField } from '../core/refusal';
import { composed, quoted } from '../core/text';
import { BLANK, isPlayedBlank, letterOf, type Tile, type TileSet } from '../core/tiles';
import type { ScoredPlay } from '../rules/events';
import type { PlayRequest, WantedLetter } from '../rules/placement';
import type { Setup } from '../rules/setup';

const PLAYED_THROUGH = '.';

export interface TypedTile extends Cell {
  readonly letter: string;
  readonly blank?: boolean;
}

export interface TypedPlay {
  readonly at?: string;
  readonly word?: string;
  readonly direction?: Direction;
  readonly tiles?: readonly TypedTile[];
}

export interface SpelledRun {
  readonly at: string;
  readonly word: string;
}

export interface SpelledPlay extends SpelledRun {
  readonly words: (Cell & { word: string; score: number; direction: Direction; length: number })[];
  readonly tiles: Required<TypedTile>[];
  readonly bingo: boolean;
}

function symbolOf(text: string): string {
  const symbols = splitSymbols(text);
  return symbols.length === 1 ? symbols[0] : composed(text);
}

function readTile(field: string, tileSet: TileSet, symbol: string): Tile {
  const tile = Alphabet.of(tileSet).tile(symbol);
  if (tile === undefined) throw invalidField(field, `has ${quoted(symbol)}, which is no ${tileSet.id} tile`);
  return tile;
}

function readLetter(field: string, tileSet: TileSet, symbol: string, caseCounts: boolean): WantedLetter {
  const tile = readTile(field, tileSet, symbol);
  if (tile === BLANK) {
    throw invalidField(
      field,
      `has "${BLANK_SYMBOL}", but a blank is played as a letter: give that letter in lower case`,
    );
  }
  return { letter: letterOf(tile), blank: caseCounts ? isPlayedBlank(tile) : undefined };
}

function hasCapital(text: string): boolean {
  return text !== text.toLowerCase();
}

/** Lower case is a blank where `caseCounts`, which for a player is in any word that has a capital. */
export function parseWordPlay(
  tileSet: TileSet,
  { at, word, direction }: SpelledRun & { direction?: Direction },
  caseCounts = hasCapital(word),
): PlayRequest {
  const start = parseCoordinates(at);
  if (!start) throw invalidField('at', 'must be a square such as 8H (across) or H8 (down)');
  return {
    at: { ...start, direction: direction ?? start.direction },
    word: splitSymbols(word.trim()).map((symbol) =>
      symbol === PLAYED_THROUGH ? null : readLetter('word', tileSet, symbol, caseCounts),
    ),
  };
}

export function parsePlay(tileSet: TileSet, { at, word, direction, tiles }: TypedPlay): PlayRequest {
  if (!tiles) {
    if (at !== undefined && word !== undefined) return parseWordPlay(tileSet, { at, word, direction });
    throw invalidField(at === undefined ? 'at' : 'word', 'is required: give "at" and "word", or else "tiles"');
  }
  if ((at ?? word ?? direction) !== undefined) {
    throw invalidField('tiles', 'cannot be given together with "at", "word" or "direction"');
  }
  const caseCounts = tiles.some(({ letter }) => hasCapital(letter));
  return {
    tiles: tiles.map(({ row, col, letter, blank }, index) => {
      const wanted = readLetter(`tiles.${index}.letter`, tileSet, symbolOf(letter), caseCounts);
      return { row, col, letter: wanted.letter, blank: blank ?? wanted.blank };
    }),
  };
}

/** Reads a rack or a bag, in either case, with `?` for a blank. */
export function parseTiles(field: string, tileSet: TileSet, typed: string | readonly string[]): Tile[] {
  const symbols = typeof typed === 'string' ? splitSymbols(typed.replace(/\s/g, '')) : typed.map(symbolOf);
  return symbols
    .map((symbol) => readTile(field, tileSet, symbol))
    .map((tile) => (tile === BLANK ? tile : letterOf(tile)));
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
