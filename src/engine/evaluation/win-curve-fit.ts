import type { WinCurve } from '../../lexicon/position-model';
import { rounded } from '../../util/rounded';
import { mean } from '../../util/statistics';

/** For each turn of some games: the tiles in the bag, and what the mover went on to gain beyond both leaves' values. */
export interface GainSamples {
  readonly bagCounts: readonly number[];
  readonly gains: readonly number[];
}

/** Each count of tiles is pooled with its neighbours: none near the end, where one tile matters, and more further out. */
const TILES_FOR_A_NEIGHBOUR = 12;
const MIN_SAMPLES = 200;
const MIN_SCALE = 1;

/** Play by equity ignores the score, so what is still to be gained does not depend on the lead, and gives the whole curve. */
export function fitWinCurve(samples: readonly GainSamples[]): WinCurve {
  const byBag: (number[] | undefined)[] = [];
  for (const { bagCounts, gains } of samples) gains.forEach((gain, turn) => (byBag[bagCounts[turn]] ??= []).push(gain));
  const fits = Array.from({ length: Math.max(byBag.length, 1) }, (_, bagCount) => {
    const within = (reach: number): number[] =>
      byBag.slice(Math.max(bagCount - reach, 0), bagCount + reach + 1).flatMap((gains) => gains ?? []);
    let reach = Math.floor(bagCount / TILES_FOR_A_NEIGHBOUR);
    while (reach < byBag.length && within(reach).length < MIN_SAMPLES) reach++;
    const gains = within(reach);
    const tempo = mean(gains);
    // The mean distance from the centre of a logistic distribution is 2 ln 2 times its scale.
    return { tempo, scale: Math.max(mean(gains.map((gain) => Math.abs(gain - tempo))) / (2 * Math.LN2), MIN_SCALE) };
  });
  return { tempos: fits.map(({ tempo }) => rounded(tempo, 2)), scales: fits.map(({ scale }) => rounded(scale, 2)) };
}
