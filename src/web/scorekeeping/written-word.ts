/** Lays the word of an entry along the board. */
import type { Square } from '../../client/api';
import type { BoardView } from '../../client/squares';
import { BLANK_TILE, letterOfSymbol, lettersOf } from '../../client/tiles';
import { squareName } from '../../client/wording';
import type { Coordinates } from '../../core/coordinates';
import { hasCapital } from '../../util/text';
import { letterFor } from '../board/typing';

export const PLAYED_THROUGH = '.';

export interface WrittenTile extends Square {
  readonly letter: string;
  /** Undefined in a word that is all in lower case, where the server chooses by the rack. */
  readonly blank?: boolean;
}

export interface LaidWord {
  readonly tiles: readonly WrittenTile[];
  /** Where the next letter would go. It may be off the board. */
  readonly next: Square;
  /** Why the word stops there. */
  readonly fault?: string;
}

export function squareAlong({ row, col, direction }: Coordinates, steps: number): Square {
  return direction === 'across' ? { row, col: col + steps } : { row: row + steps, col };
}

/** Null for an empty square, and undefined off the board. */
export function letterAt(game: BoardView, { row, col }: Square): string | null | undefined {
  const tile = row < 0 ? undefined : game.board.at(row)?.at(col);
  return tile && letterOfSymbol(game, tile);
}

/** Each is a tile or a dot, with the `?` before it if it has one. CH is one tile if the set has it. */
export function splitWord(game: BoardView, word: string): string[] {
  const long = lettersOf(game)
    .filter((letter) => letter.length > 1)
    .sort((a, b) => b.length - a.length)
    .map((letter) => `${letter.replace(/[^\p{L}·]/gu, '\\$&')}|`);
  // Quackle puts the letters that were on the board in parentheses.
  return (
    word.replace(/[()]/g, '').match(new RegExp(String.raw`\??(?:\[[^\]]*\]|${long.join('')}[^?])|\?`, 'giu')) ?? []
  );
}

export function layWord(game: BoardView, at: Coordinates, word: string): LaidWord {
  const tiles: WrittenTile[] = [];
  const symbols = splitWord(game, word);
  const [hasCase, hasMarks] = [hasCapital(word), word.includes(BLANK_TILE)];
  for (const [steps, symbol] of symbols.entries()) {
    const next = squareAlong(at, steps);
    const stop = (fault: string): LaidWord => ({ tiles, next, fault });
    const typed = symbol.replace(/[?[\]]/g, '');
    const [letter, held] = [typed && letterFor(game, typed), letterAt(game, next)];
    if (held === undefined) return stop('That runs off the board.');
    if (typed === '') return stop('Now give the letter that the blank stands for.');
    if (typed === PLAYED_THROUGH) {
      if (held === null) return stop(`A dot stands for a tile on the board, but ${squareName(game, next)} is empty.`);
    } else if (!letter) return stop(`There is no tile "${typed}" in this language.`);
    else if (held === null) {
      const blank = symbol.startsWith(BLANK_TILE) || (hasCase && !hasCapital(typed));
      tiles.push({ ...next, letter, blank: hasCase || hasMarks ? blank : undefined });
    } else if (held !== letter) return stop(`${squareName(game, next)} holds ${held}, not ${letter}.`);
  }
  return { tiles, next: squareAlong(at, symbols.length) };
}
