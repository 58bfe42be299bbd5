/** A deep review between its rows and its answer. */
import type { AnalysisNotes } from '../../analysis/notes';
import type { DeepReview, DeepTurnReview } from '../../analysis/review/review';
import { deepSeatTotals } from '../../analysis/review/totals';
import type { Stores } from '../../store/database';
import type { ReviewRow } from '../../store/review-store';
import { KEPT_REVIEWS } from '../limits';

/** It is stored as it is, so it may only gain optional fields. */
export interface ReviewHeading extends AnalysisNotes {
  readonly seatCount: number;
  /** The number of the last turn that the review depends on. */
  readonly lastTurn?: number;
}

export interface ReviewProgress {
  readonly id: string;
  readonly status: 'waiting' | 'running' | 'done' | 'failed';
  readonly turnsDone: number;
  readonly turnCount: number;
}

export interface StoredReview extends ReviewProgress, DeepReview {
  readonly version: number;
  readonly timeMs: number;
  readonly failure?: string;
}

function statusOf({ failure, turnsDone, turnCount }: ReviewRow): ReviewProgress['status'] {
  if (failure !== null) return 'failed';
  if (turnsDone === turnCount) return 'done';
  return turnsDone > 0 ? 'running' : 'waiting';
}

export function progressOf(row: ReviewRow): ReviewProgress {
  return { id: row.id, status: statusOf(row), turnsDone: row.turnsDone, turnCount: row.turnCount };
}

export function headingOf(row: ReviewRow): ReviewHeading {
  return JSON.parse(row.heading) as ReviewHeading;
}

export function storedReviewOf(row: ReviewRow, storedTurns: readonly string[]): StoredReview {
  const { seatCount, lexicon, warnings } = headingOf(row);
  const turns = storedTurns.map((turn) => JSON.parse(turn) as DeepTurnReview);
  const job = { version: row.gameVersion, timeMs: row.timeMs, failure: row.failure ?? undefined };
  return { ...progressOf(row), ...job, turns, seats: deepSeatTotals(turns, seatCount), lexicon, warnings };
}

/** Ends a review, which pushes the oldest off its shelf. */
export async function endReview({ reviews }: Stores, row: ReviewRow, now: number, failure?: string): Promise<void> {
  await reviews.end(row.id, now, failure ?? null);
  await reviews.keepLast(row.gameId, row.shelf, KEPT_REVIEWS);
}
