import type { Direction, Integer } from './common';

export interface Word {
  /** A blank is the lower-case form of its letter. */
  word: string;
  score: Integer;
  row: Integer;
  col: Integer;
  direction: Direction;
  /** In tiles. */
  length: Integer;
}

export interface PlacedTile {
  row: Integer;
  col: Integer;
  /** In upper case. */
  letter: string;
  blank: boolean;
}

/** One entry in a game's history. Each adjustment of a score is a turn of its own. */
export interface Turn {
  /** From 1. */
  number: Integer;
  seat: Integer;
  type:
    | 'play'
    | 'exchange'
    | 'pass'
    | 'forfeit'
    | 'withdrawn'
    | 'challenge-bonus'
    | 'challenge-penalty'
    | 'challenge-lost'
    | 'end-rack'
    | 'time-penalty'
    | 'resign';
  /** Negative for a play that is withdrawn, and for penalties. */
  score: Integer;
  /** This seat's score afterwards. */
  total: Integer;
  /**
   * Absent for a turn that was imported.
   * @format date-time
   */
  madeAt?: string;
  /** Where the main word starts: `8H` is across, and `H8` down. */
  at?: string;
  /** The main word of a `play`, or of the play that is `withdrawn`, spelled out. */
  word?: string;
  /** Every word formed, the main word first. The bingo bonus is in the turn's `score` only. */
  words?: Word[];
  bingo?: boolean;
  /** The tiles placed. */
  tiles?: PlacedTile[];
  exchangedCount?: Integer;
  /** Absent where hidden, and where an imported record gave only the count. */
  exchanged?: string[];
  /** The rack before the turn. Absent where hidden. */
  rack?: string[];
  /** For a turn from an imported record: false where `rack` is only the part that it gave, or cannot be right. */
  rackComplete?: boolean;
  /** The notes of an imported record. Absent where the rack is hidden. */
  notes?: string[];
  /** Why a `forfeit` lost its turn, or why a seat had to `resign`. */
  reason?: 'invalid-words' | 'misses-start' | 'not-connected' | 'time' | 'idle' | 'challenge';
  /** The seat whose challenge led to a `withdrawn` play or a `challenge-bonus`. */
  challenger?: Integer;
  /** The play that a `forfeit` tried. Absent where hidden, since its tiles are still on the rack. */
  attempt?: Attempt;
  /** The tiles whose value an `end-rack` counts. */
  counted?: string[];
}

export interface Attempt {
  at: string;
  word: string;
}

export interface History {
  turns: Turn[];
}
