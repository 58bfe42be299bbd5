/** What a review says. A deep review's turns are stored as they are, so these shapes may only gain optional fields. */
import type { AnalysisNotes } from '../notes';
import type { SpelledMove } from '../spelled-move';

/** How a move compares with the best. */
export interface Verdict {
  readonly method: 'equity' | 'simulation' | 'pre-endgame' | 'endgame';
  /** Only the solvers give it. */
  readonly exact?: boolean;
  readonly best: SpelledMove | null;
  readonly equityLost: number | null;
  /** In an endgame where the move lost something: `best`, and both sides' moves from there to the end. */
  readonly line?: SpelledMove[];
}

export interface DeepVerdict extends Verdict {
  /** The mover's chance after the move that was made. */
  readonly winProbability: number | null;
  readonly winLost: number | null;
}

export interface TurnFacts {
  readonly number: number;
  readonly seat: number;
  readonly position: string | null;
  readonly missedBingos: SpelledMove[];
  readonly invalidWords: string[];
}

export type TurnReview = TurnFacts & Verdict;
export type DeepTurnReview = TurnFacts & DeepVerdict;

export interface SeatReview {
  readonly turnsJudged: number;
  readonly equityLost: number;
  readonly bingosMissed: number;
  readonly phonies: number;
  /** The numbers of the turns that cost something, costliest first. */
  readonly mistakes: number[];
}

export interface DeepSeatReview extends SeatReview {
  readonly winLost: number;
}

export interface Review extends AnalysisNotes {
  readonly turns: TurnReview[];
  readonly seats: SeatReview[];
}

export interface DeepReview extends AnalysisNotes {
  readonly turns: DeepTurnReview[];
  readonly seats: DeepSeatReview[];
}
