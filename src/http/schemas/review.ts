import type { Analysis, Move } from './analysis';
import type { Integer } from './common';

/** How a turn was judged. A quick review uses only `equity` and `endgame`. */
export type ReviewMethod = 'equity' | 'simulation' | 'pre-endgame' | 'endgame';

/** A play, exchange or pass, held against the best move. */
export interface TurnReview {
  /** The turn's number in the history. */
  number: Integer;
  seat: Integer;
  /** A CGP line of the position as the mover saw it, for the analysis routes. Null on a strip. */
  position: string | null;
  method: ReviewMethod;
  /** Given under `endgame` and `pre-endgame`. False if time ran out before the values of both moves were proved. */
  exact?: boolean;
  /** The best move by `method`. Null where an imported record gives only part of the rack. */
  best: Move | null;
  /**
   * How far the turn fell short of `best`, from 0 up: in equity, or in spread under the other methods. A play that was
   * withdrawn counts as a pass. Null where `best` is.
   */
  equityLost: number | null;
  /** Under `endgame`, if the turn lost something: `best`, and then both sides' moves to the end of the game. */
  line?: Move[];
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
  /** The numbers of the turns that cost something, costliest first: by `winLost` if they have it, and then by `equityLost`. */
  mistakes: Integer[];
}

export interface Review extends Analysis {
  turns: TurnReview[];
  seats: SeatReview[];
}

export interface DeepReviewRequest {
  timeMs?: Integer;
}

/** `waiting` lasts until the first turn is done. */
export type ReviewStatus = 'waiting' | 'running' | 'done' | 'failed';

export interface ReviewProgress {
  id: string;
  status: ReviewStatus;
  turnsDone: Integer;
  /** How many turns the review will have when it is done. */
  turnCount: Integer;
}

/** A move that is within the noise of the best is no mistake: it is its own `best`, and loses 0. */
export interface DeepTurnReview extends TurnReview {
  /** The mover's chance of winning after the move that was made, from 0 to 1. A tie counts half. Null under `equity`. */
  winProbability: number | null;
  /** How much higher that chance would have been after `best`. Null under `equity`. */
  winLost: number | null;
}

export interface DeepSeatReview extends SeatReview {
  /** The sum over its turns, which may be above 1. */
  winLost: number;
}

export interface DeepReview extends ReviewProgress, Analysis {
  /** The version of the game that is reviewed. Later moves are left out. */
  version: Integer;
  /** False once the game has a later move. An undo of a move that the review covers deletes the review. */
  current: boolean;
  /** The most time that each turn has. */
  timeMs: Integer;
  /** Why the review has failed, if it has. */
  failure?: string;
  /** Those that are done, in order. */
  turns: DeepTurnReview[];
  seats: DeepSeatReview[];
}
