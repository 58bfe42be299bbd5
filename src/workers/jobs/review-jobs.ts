import type { ReviewInput } from '../../analysis/review/input';
import { reviewGame, type Review } from '../../analysis/review/quick-review';
import type { JsonText } from '../../util/json';
import { budgetFor, type Timed } from '../time-limits';
import { generator, withCachedLexicon } from './thread-state';

export function reviewGameJob(job: ReviewInput & Timed): JsonText<Review> {
  const budget = budgetFor(job.allowance);
  return JSON.stringify(reviewGame(withCachedLexicon(job), { generator, budget }));
}
