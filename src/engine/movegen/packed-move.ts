/**
 * A move as three integers. Its `shape` holds the slot where the main word starts, the number of tiles placed and a
 * mask of those that are blanks. Its letters take five bits each, in board order, and six of them fit one half.
 * An exchange or a pass has the shape 0.
 */
import { blankAs, isPlayedBlank, letterOf, type Tile } from '../../core/tiles';
import type { Slot } from './slots';

export const LETTERS_PER_HALF = 6;
export const LETTER_BITS = 5;
export const COUNT_SHIFT = 11;
export const BLANKS_SHIFT = 15;
export const NO_PLAY = 0;

export interface PackedMove {
  /** The score, and the worth of the tiles kept. */
  readonly value: number;
  readonly score: number;
  /** The subset of the rack that is played or exchanged. */
  readonly used: number;
  readonly shape: number;
  readonly lettersLow: number;
  readonly lettersHigh: number;
}

export function startOf(shape: number): Slot {
  return shape & ((1 << COUNT_SHIFT) - 1);
}

export function tileCountOf(shape: number): number {
  return (shape & ((1 << BLANKS_SHIFT) - 1)) >> COUNT_SHIFT;
}

export function tileOf(shape: number, lettersLow: number, lettersHigh: number, index: number): Tile {
  const letters =
    index < LETTERS_PER_HALF
      ? lettersLow >> (index * LETTER_BITS)
      : lettersHigh >> ((index - LETTERS_PER_HALF) * LETTER_BITS);
  const letter = letters & ((1 << LETTER_BITS) - 1);
  return (shape >> (BLANKS_SHIFT + index)) & 1 ? blankAs(letter) : letter;
}

/** The three integers of a play whose main word starts at `start`, from its new tiles in board order. */
export function packTiles(
  start: Slot,
  tiles: readonly Tile[],
): Pick<PackedMove, 'shape' | 'lettersLow' | 'lettersHigh'> {
  const packed = { shape: start | (tiles.length << COUNT_SHIFT), lettersLow: 0, lettersHigh: 0 };
  tiles.forEach((tile, index) => {
    const half = index < LETTERS_PER_HALF ? 'lettersLow' : 'lettersHigh';
    packed[half] |= letterOf(tile) << ((index % LETTERS_PER_HALF) * LETTER_BITS);
    if (isPlayedBlank(tile)) packed.shape |= 1 << (BLANKS_SHIFT + index);
  });
  return packed;
}

/** Whether two moves from one rack are the same. */
export function isSamePackedMove(a: PackedMove, b: PackedMove): boolean {
  return a.shape === b.shape && a.used === b.used && a.lettersLow === b.lettersLow && a.lettersHigh === b.lettersHigh;
}
