import type { Direction } from '../../core/board';
import type { Layout } from '../../core/layout';

/**
 * A slot is a square as seen along one direction: `direction << 10 | line << 5 | place`, with lines and places counted
 * from 1. The next square of a word is always the next slot, and each line has an unplayable slot at both ends, so a
 * search has one case for both directions and no edge checks.
 */
export type Slot = number;

const PLACE_BITS = 5;
const PLACE_MASK = (1 << PLACE_BITS) - 1;

/** The bit that is set in the slots that run down. */
export const DOWN = 1 << (2 * PLACE_BITS);
export const SLOT_COUNT = 2 * DOWN;

/** The same square, seen along the other direction. */
export function transposed(slot: Slot): Slot {
  return (~slot & DOWN) | ((slot & PLACE_MASK) << PLACE_BITS) | ((slot >> PLACE_BITS) & PLACE_MASK);
}

export function slotOf({ cols }: Layout, square: number, direction: Direction): Slot {
  const across = ((Math.floor(square / cols) + 1) << PLACE_BITS) | ((square % cols) + 1);
  return direction === 'across' ? across : transposed(across);
}

export function directionOf(slot: Slot): Direction {
  return slot & DOWN ? 'down' : 'across';
}

export function squareOf({ cols }: Layout, slot: Slot): number {
  const across = slot & DOWN ? transposed(slot) : slot;
  return ((across >> PLACE_BITS) - 1) * cols + (across & PLACE_MASK) - 1;
}

/** The first slot of each row, and then of each column. */
export function linesOf(layout: Layout): Slot[] {
  return [
    ...Array.from({ length: layout.rows }, (_, row) => slotOf(layout, row * layout.cols, 'across')),
    ...Array.from({ length: layout.cols }, (_, col) => slotOf(layout, col, 'down')),
  ];
}
