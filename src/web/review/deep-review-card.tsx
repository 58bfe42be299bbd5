import type { JSX } from 'preact';
import type { DeepReview } from '../../client/api';
import { Button, ErrorMessage } from '../ui/controls';
import { isUnfinished, type DeepReviewState } from './use-deep-review';

function noteOn(review: DeepReview | undefined): string {
  if (!review) return 'It plays on from each turn, to find what the move cost in chance of winning.';
  if (review.status === 'failed') return `It has failed. ${review.failure ?? ''}`;
  if (review.status === 'done') return 'It is done. Each turn now shows its chance of winning.';
  return 'It is under way, and goes on if you leave.';
}

export function DeepReviewCard({ review, error, start, stop }: DeepReviewState): JSX.Element {
  const isAtWork = isUnfinished(review);
  return (
    <section class="card stack" aria-label="Deep review">
      <div class="heading">
        <h2>Deep review</h2>
        {review?.status !== 'done' && <Button onClick={isAtWork ? stop : start}>{isAtWork ? 'Stop' : 'Start'}</Button>}
      </div>
      <p class="note" aria-live="polite">
        {noteOn(review)}
      </p>
      {review && isAtWork && <progress aria-label="Turns reviewed" value={review.turnsDone} max={review.turnCount} />}
      <ErrorMessage text={error} />
    </section>
  );
}
