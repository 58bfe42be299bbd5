import { MAX_LETTERS, type Tile } from '../../core/tiles';

export const ONE_TILE = '?';
export const ANY_RUN = '*';

export type WordPattern = readonly (Tile | typeof ONE_TILE | typeof ANY_RUN)[];

/** Besides its runs. Each tile takes one bit of a matcher's state, and the start another. */
export const MAX_PATTERN_TILES = 30;

/**
 * Follows every way of matching at once (the shift-and algorithm), so a letter costs the same under any pattern.
 * Bit `n` of a state says that the word so far can match the pattern's first `n` tiles. State 0 can never match.
 */
export class PatternMatcher {
  static readonly START = 1;
  /** The lengths that a match can have. */
  readonly minLength: number;
  readonly maxLength: number;
  /** For each letter, the states that it leads on from. */
  private readonly advancing = new Int32Array(MAX_LETTERS);
  /** The states that a run lets any letter stay in. */
  private readonly staying: number;

  constructor(pattern: WordPattern) {
    let [length, staying] = [0, 0];
    for (const part of pattern) {
      if (part === ANY_RUN) {
        staying |= 1 << length;
        continue;
      }
      for (let letter = 0; letter < MAX_LETTERS; letter++) {
        if (part === ONE_TILE || part === letter) this.advancing[letter] |= 1 << length;
      }
      length += 1;
    }
    this.staying = staying;
    this.minLength = length;
    this.maxLength = staying === 0 ? length : Infinity;
  }

  next(state: number, letter: Tile): number {
    return ((state & this.advancing[letter]) << 1) | (state & this.staying);
  }

  isMatch(state: number): boolean {
    return state >> this.minLength !== 0;
  }
}
