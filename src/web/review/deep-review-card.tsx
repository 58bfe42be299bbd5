import type { JSX } from 'preact';
import type { DeepReview } from '../../client/api';
import { useStoredState } from '../storage';
import { Button, ErrorMessage, Select, type SelectChoices } from '../ui/controls';
import { isUnfinished, type DeepReviewState } from './use-deep-review';

/** Milliseconds for each turn. The usual effort is the server's default, which keeps within its limit. */
const EFFORTS: SelectChoices<string> = [
  ['100', 'Quick: 0.1 s'],
  ['', 'Usual: 1 s'],
  ['5000', 'Thorough: 5 s'],
];

function noteOn(review: DeepReview | undefined): string {
  if (!review) return 'It plays on from each turn, to graph the chance of winning and find what each move cost.';
  if (review.status === 'failed') return `It has failed. ${review.failure ?? ''}`;
  if (review.status === 'done')
    return 'It is done, and a saved GCG file has it as notes. More time finds smaller mistakes.';
  return 'It is under way, and goes on if you leave.';
}

export function DeepReviewCard({ review, error, start, stop }: DeepReviewState): JSX.Element {
  const [effort, setEffort] = useStoredState('localStorage', 'review-effort', '');
  const isAtWork = isUnfinished(review);
  const startText = review?.status === 'done' ? 'Start again' : 'Start';
  return (
    <section class="card stack" aria-label="Deep review">
      <h2>Deep review</h2>
      <p class="note" aria-live="polite">
        {noteOn(review)}
      </p>
      <div class="line">
        {review && isAtWork ? (
          <progress aria-label="Turns reviewed" value={review.turnsDone} max={review.turnCount} />
        ) : (
          <Select label="Effort for each turn" value={effort} choices={EFFORTS} onChange={setEffort} />
        )}
        <Button onClick={isAtWork ? stop : (): void => start(Number(effort) || undefined)}>
          {isAtWork ? 'Stop' : startText}
        </Button>
      </div>
      <ErrorMessage text={error} />
    </section>
  );
}
