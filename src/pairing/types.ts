export const FORMATS = ['round-robin', 'swiss', 'king-of-the-hill'] as const;
export type Format = (typeof FORMATS)[number];

/** Each list is in the order of the pairing's entrants. A win is 1, a tie 0.5 and a loss 0. If both forfeit, both lose. */
export interface Score {
  readonly scores: readonly number[];
  readonly wins: readonly number[];
  readonly spreads: readonly number[];
}

/** Two entrants in the order of play, or one for a bye. */
export interface PairingRecord {
  readonly entrants: readonly string[];
  readonly score?: Score;
}

export interface Field {
  /** Everyone who has entered, in the order of entry, the withdrawn too. */
  readonly entrants: readonly { readonly id: string; readonly isActive: boolean }[];
  readonly rounds: readonly (readonly PairingRecord[])[];
}

/** Its `rounds` are only those before the one to pair. */
export interface PairingRequest extends Field {
  readonly format: Format;
  /** For a round that is paired again: the pairings that stay. Their entrants are not paired. */
  readonly kept: readonly (readonly string[])[];
  readonly seed: number;
  /** How many rounds there will be in all. Without it, a Swiss keeps as many as it can free of repeats. */
  readonly roundCount?: number;
}

/** Two entrants, each by their place in the order of entry. */
export type Pair = readonly [number, number];

/** Enough rounds to leave at most one entrant who has won them all. */
export function defaultRoundCount(entrantCount: number): number {
  return Math.ceil(Math.log2(Math.max(entrantCount, 2)));
}
