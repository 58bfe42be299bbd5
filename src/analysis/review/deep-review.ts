/** Judges one turn by its chance of winning, with the strongest search that suits the position. */
import type { BotContext } from '../../bots/bot';
import { shareOf } from '../../engine/budget';
import { variantOf } from '../../rules/variants';
import { judgeDeeplyByEndgame } from './by-endgame';
import { judgeByEquity } from './by-equity';
import { judgeByPreEndgame } from './by-pre-endgame';
import { judgeBySimulation } from './by-simulation';
import type { Choice } from './choices';
import { factsOf } from './facts';
import type { DeepTurnReview, DeepVerdict } from './review';

/** Only many blanks make the missed bingos take more than a moment. */
const SHARE_FOR_FACTS = 0.5;

function judgeBySearch(choice: Choice, context: BotContext): DeepVerdict | undefined {
  if (!choice.isRackKnown || !variantOf(choice.scenario.setup).wordsCross) return undefined;
  return (
    judgeDeeplyByEndgame(choice, context) ?? judgeByPreEndgame(choice, context) ?? judgeBySimulation(choice, context)
  );
}

export function reviewTurnDeeply(choice: Choice, context: BotContext): DeepTurnReview {
  const first = { ...context, budget: shareOf(context.budget, SHARE_FOR_FACTS) };
  const facts = factsOf(choice, first);
  const byEquity = { ...judgeByEquity(choice, first), winProbability: null, winLost: null };
  return { ...facts, ...(judgeBySearch(choice, context) ?? byEquity) };
}
