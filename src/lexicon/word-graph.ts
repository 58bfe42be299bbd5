/**
 * A DAWG and a GADDAG, minimised together, in one `Int32Array`.
 *
 * A node is a mask of the letters that leave it, followed by one arc for each of them in letter order. So a search
 * narrows a node to the playable letters with one AND, and finds a letter's arc by counting the bits below it.
 * An arc is `node << 2 | HAS_SEPARATOR | ENDS_WORD`.
 *
 * The GADDAG spells a word backwards from any of its letters to its first, then a separator, then the rest forwards.
 * A node keeps its separator's arc in the cell before its mask. A word spelled backwards from its last letter needs no
 * separator.
 */
export type WordGraph = Int32Array;

/** Cell 0 is the mask of the node that no letter leaves, so arc 0 leads nowhere and can be followed safely. */
export const NO_ARC = 0;
export const FORWARD_ROOT_CELL = 1;
export const BACKWARD_ROOT_CELL = 2;
export const FIRST_NODE_CELL = 3;

export const ENDS_WORD = 1;
export const HAS_SEPARATOR = 2;
export const FLAG_BITS = 2;

export function countBits(mask: number): number {
  const pairs = (mask - ((mask >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestLetter(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The mask of the letters that can come after `arc`. */
export function lettersAfter(graph: WordGraph, arc: number): number {
  return graph[arc >> FLAG_BITS];
}

export function follow(graph: WordGraph, arc: number, letter: number): number {
  const node = arc >> FLAG_BITS;
  const mask = graph[node];
  const bit = 1 << letter;
  return (mask & bit) === 0 ? NO_ARC : graph[node + 1 + countBits(mask & (bit - 1))];
}

export function endsWord(arc: number): boolean {
  return (arc & ENDS_WORD) !== 0;
}
