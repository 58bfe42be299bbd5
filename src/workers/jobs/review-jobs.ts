import type { Choice } from '../../analysis/review/choices';
import { reviewTurnDeeply } from '../../analysis/review/deep-review';
import { REVIEW_MS, REVIEW_SOLVER_MS, type ReviewInput } from '../../analysis/review/input';
import { reviewGame } from '../../analysis/review/quick-review';
import type { DeepTurnReview, Review } from '../../analysis/review/review';
import type { JsonText } from '../../util/json';
import { budgetFor, type TimeAllowance, type Timed } from '../time-limits';
import { generator, withCachedLexicon } from './thread-state';

/** However short the time is, half of it is left for the turns before the endgame. */
export function reviewWithin(input: ReviewInput, allowance: TimeAllowance = { timeMs: REVIEW_MS }): Review {
  const solverBudget = budgetFor({ ...allowance, timeMs: Math.min(allowance.timeMs / 2, REVIEW_SOLVER_MS) });
  return reviewGame(input, { generator, budget: budgetFor(allowance), solverBudget });
}

export function reviewGameJob(job: ReviewInput & Timed): JsonText<Review> {
  return JSON.stringify(reviewWithin(withCachedLexicon(job), job.allowance));
}

export function reviewTurnJob(job: Choice & Timed): JsonText<DeepTurnReview> {
  const choice = { ...job, scenario: withCachedLexicon(job.scenario) };
  return JSON.stringify(reviewTurnDeeply(choice, { generator, budget: budgetFor(job.allowance) }));
}
