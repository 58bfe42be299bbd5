import { choiceOf, chosenTurns } from '../../analysis/review/choices';
import { reviewTurnDeeply } from '../../analysis/review/deep-review';
import type { ReviewInput } from '../../analysis/review/input';
import type { DeepReview } from '../../analysis/review/review';
import { deepSeatTotals } from '../../analysis/review/totals';
import { generator } from '../../workers/jobs/thread-state';
import { budgetFor } from '../../workers/time-limits';
import { progressBar } from '../progress';

export function reviewDeeply(input: ReviewInput, timeMs: number, label: string): DeepReview {
  const chosen = chosenTurns(input);
  const bar = progressBar(label, 'turns');
  bar.start(chosen.length, 0);
  try {
    const turns = chosen.map((each) => {
      const turn = reviewTurnDeeply(choiceOf(input, each), { generator, budget: budgetFor({ timeMs }) });
      bar.increment();
      // The search never lets the bar's own timer run.
      if (process.stderr.isTTY) bar.render();
      return turn;
    });
    return { turns, seats: deepSeatTotals(turns, input.setup.seatCount), ...input.notes };
  } finally {
    bar.stop();
  }
}
