// Fitted to `static` self-play with the English tiles.
/** The variance of the final spread, in points squared: for each tile still in the bag, and for the last racks. */
const VARIANCE_FOR_A_TILE = 97;
const VARIANCE_OF_THE_ENDING = 1300;
/** What being on turn is worth. */
const TEMPO = 21;
/** How far best play may end from where play by equity does. */
const DEVIATION_OF_A_ROLLOUT = 8;
/** A logistic curve of this slope is within one point in a hundred of the normal distribution. */
const SLOPE = 1.702;

function chanceOfHolding(lead: number, deviation: number): number {
  return 1 / (1 + Math.exp((-SLOPE * lead) / deviation));
}

/** The chance of finishing ahead of one opponent. `lead` counts the leave values too. */
export function estimateWinProbability(lead: number, bagCount: number, movesFirst: boolean): number {
  const deviation = Math.sqrt(VARIANCE_OF_THE_ENDING + VARIANCE_FOR_A_TILE * bagCount);
  return chanceOfHolding(lead + (movesFirst ? TEMPO : -TEMPO), deviation);
}

/** The same for a game that has ended, which is certain unless moves were guessed on the way. */
export function winProbabilityAtEnd(lead: number, isGuessed: boolean): number {
  return isGuessed ? chanceOfHolding(lead, DEVIATION_OF_A_ROLLOUT) : (Math.sign(lead) + 1) / 2;
}
