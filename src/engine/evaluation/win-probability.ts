import type { WinCurve } from '../../lexicon/position-model';

/** The scale of how far best play may end from where play by equity does. */
const SCALE_OF_A_ROLLOUT = 4.7;

function logistic(x: number): number {
  return 1 / (1 + Math.exp(-x));
}

/** The chance of finishing ahead of one opponent. `lead` counts the leave values too. */
export function estimateWinProbability(curve: WinCurve, lead: number, bagCount: number, movesFirst: boolean): number {
  const known = Math.min(bagCount, curve.tempos.length - 1);
  // Past the largest bag that training saw, the variance grows with the tiles.
  const scale = curve.scales[known] * Math.sqrt((bagCount + 1) / (known + 1));
  return logistic((lead + (movesFirst ? curve.tempos[known] : -curve.tempos[known])) / scale);
}

/** The same for a game that has ended, which is certain unless moves were guessed on the way. */
export function winProbabilityAtEnd(lead: number, isGuessed: boolean): number {
  return isGuessed ? logistic(lead / SCALE_OF_A_ROLLOUT) : (Math.sign(lead) + 1) / 2;
}
