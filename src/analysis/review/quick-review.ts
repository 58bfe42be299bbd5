/** Goes through a game, and holds each move against the best from what its player could see. */
import type { BotContext } from '../../bots/bot';
import { isSpent, shareOf, type Budget } from '../../engine/budget';
import { judgeByEndgame } from './by-endgame';
import { judgeByEquity } from './by-equity';
import { choiceOf, chosenTurns, type ChosenTurn } from './choices';
import { factsOf } from './facts';
import type { ReviewInput } from './input';
import type { Review, TurnReview, Verdict } from './review';
import { seatTotals } from './totals';

export interface QuickReviewContext extends BotContext {
  /** The first part of `budget`, which all the game's endgames share. */
  readonly solverBudget: Budget;
}

/** The last turns are the easiest, so they go first, and leave their time to the others. */
function solveEndgames(
  input: ReviewInput,
  chosen: readonly ChosenTurn[],
  { generator, solverBudget }: QuickReviewContext,
): Map<ChosenTurn, Verdict | undefined> {
  const verdicts = new Map<ChosenTurn, Verdict | undefined>();
  const endgames = chosen.filter(({ before }) => before.bag.length === 0).reverse();
  for (const turn of endgames) {
    if (isSpent(solverBudget)) break;
    const budget = shareOf(solverBudget, 1 / (endgames.length - verdicts.size));
    verdicts.set(turn, judgeByEndgame(choiceOf(input, turn), { generator, budget }));
  }
  return verdicts;
}

export function reviewGame(input: ReviewInput, context: QuickReviewContext): Review {
  const { setup, notes } = input;
  const chosen = chosenTurns(input);
  const solved = solveEndgames(input, chosen, context);
  const turns: TurnReview[] = [];
  const warnings = [...notes.warnings];
  for (const turn of chosen) {
    const choice = choiceOf(input, turn);
    if (isSpent(context.budget)) {
      const message = 'Time ran out, so the review stops before this turn.';
      warnings.push({ code: 'cut-short', message, turn: choice.number });
      break;
    }
    turns.push({ ...factsOf(choice, context), ...(solved.get(turn) ?? judgeByEquity(choice, context)) });
  }
  return { turns, seats: seatTotals(turns, setup.seatCount), lexicon: notes.lexicon, warnings };
}
