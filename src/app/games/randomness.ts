import { secureRandom, seededRandom, type Random } from '../../core/random';

const OCCASIONS = { deal: 0, turn: 1, shuffle: 2, seating: 3 };

/**
 * The randomness for one step of a game. With a seed it depends on the step alone, so there is no generator state to
 * store, and a restart changes nothing.
 */
export function randomFor(seed: number | undefined, occasion: keyof typeof OCCASIONS, step = 0): Random {
  return seed === undefined ? secureRandom : seededRandom(seed, OCCASIONS[occasion], step);
}
