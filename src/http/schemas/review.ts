import type { Analysis, Move } from './analysis';
import type { Integer } from './common';

/** A play, exchange or pass, held against the best move. */
export interface TurnReview {
  /** The turn's number in the history. */
  number: Integer;
  seat: Integer;
  /** A CGP line of the position as the mover saw it, for the analysis routes. Null on a strip. */
  position: string | null;
  /** The move of the highest equity. Null where an imported record gives only part of the rack. */
  best: Move | null;
  /** How far the turn fell short of `best`, from 0 up. A play that was withdrawn counts as a pass. Null where `best` is. */
  equityLost: number | null;
  /** If the turn was no bingo that stood: the top-scoring play of each word that was one, up to 20, best first. */
  missedBingos: Move[];
  /** The words of this turn that the lexicon lacks. */
  invalidWords: string[];
}

export interface SeatReview {
  /** The turns that have a `best`. */
  turnsJudged: Integer;
  /** The sum over those turns. */
  equityLost: number;
  /** The turns that missed a bingo. */
  bingosMissed: Integer;
  /** The turns with an invalid word. */
  phonies: Integer;
}

export interface Review extends Analysis {
  turns: TurnReview[];
  seats: SeatReview[];
}
