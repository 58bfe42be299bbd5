/** What a tap does to the line that is being entered, which is the only record of the move so far. */
import type { Direction, Square } from '../../client/api';
import { isSameSquare, isSingleRow, type BoardView } from '../../client/squares';
import { BLANK_TILE } from '../../client/tiles';
import { spellTiles } from '../../client/wording';
import { formatCoordinates } from '../../core/coordinates';
import { hasCapital } from '../../util/text';
import { readEntry } from './entry';
import { letterAt, PLAYED_THROUGH, splitWord, squareAlong } from './written-word';

/** Tapped tiles are capitals, and make a rack even if they spell END or PASS. */
function rackIn(line: string): string {
  return /^[\p{Lu}?[\]]+$/u.test(line) ? line : readEntry(line).rack;
}

export function withRack(line: string, move: string): string {
  return `${rackIn(line)} ${move}`.trimStart();
}

/** The word starts there. A second tap turns it. */
export function tapSquare(game: BoardView, line: string, square: Square): string {
  const entry = readEntry(line);
  if (entry.kind !== 'play') return withRack(line, `${formatCoordinates(square)} `);
  const turned: Direction = entry.at.direction === 'across' && !isSingleRow(game) ? 'down' : 'across';
  const direction = isSameSquare(entry.at, square) ? turned : entry.at.direction;
  return withRack(line, `${formatCoordinates(square, direction)} ${entry.word}`);
}

/** Before a square is picked, tiles make up the rack. In a word they step over the tiles on the board. */
export function tapTile(game: BoardView, line: string, tile: string): string {
  const entry = readEntry(line);
  if (entry.kind === 'exchange' && rackIn(line) !== line)
    return withRack(line, `exchange ${entry.tiles ?? ''}${spellTiles([tile])}`);
  if (entry.kind !== 'play') return rackIn(line) + spellTiles([tile]);
  const { at } = entry;
  let { word } = entry;
  // In a word that was typed in lower case, a capital would make blanks of the rest.
  const symbol = spellTiles([/\p{L}/u.test(word) && !hasCapital(word) ? tile.toLowerCase() : tile]);
  const isTaken = (): boolean =>
    ![null, undefined, tile].includes(letterAt(game, squareAlong(at, splitWord(game, word).length)));
  while (!word.endsWith(BLANK_TILE) && isTaken()) word += PLAYED_THROUGH;
  return withRack(line, `${formatCoordinates(at, at.direction)} ${word}${symbol}`);
}

/** Takes back the last tile, or else the last part of the line. */
export function tapDelete(line: string): string {
  return line.replace(/\S$/.test(line) ? /\.*(?:\[[^\]]*\]|.)$/u : /\s*\S*\s*$/, '');
}
