import type { DeepTurnReview, TurnReview } from './review';

/** Less would be shown as 0.0. */
const LEAST_POINTS = 0.05;

type AnyTurn = TurnReview & Partial<DeepTurnReview>;

/** The numbers of the turns that cost something: by chance of winning first, and then by points. */
export function rankedMistakes(turns: readonly AnyTurn[]): number[] {
  return turns
    .map(({ number, winLost, equityLost }) => ({ number, chance: winLost ?? 0, points: equityLost ?? 0 }))
    .filter(({ chance, points }) => chance > 0 || points >= LEAST_POINTS)
    .sort((a, b) => b.chance - a.chance || b.points - a.points)
    .map(({ number }) => number);
}
