/**
 * A word's signature has the bit `(letter + SIGNATURE_STEP * position) % 32` for each of its letters. The engine's kernel
 * reads this file too.
 */
export const SIGNATURE_STEP = 7;
