import type { WinCurve } from '../../lexicon/position-model';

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

/** The same for a game that has ended. `scale` is that of the doubt in its result, if moves were guessed on the way. */
export function winProbabilityAtEnd(lead: number, scale: number): number {
  return scale > 0 ? logistic(lead / scale) : (Math.sign(lead) + 1) / 2;
}
