import type { Score } from './types';

const FORFEIT_SPREAD = 50;

export const BYE: Score = { scores: [FORFEIT_SPREAD], wins: [1], spreads: [FORFEIT_SPREAD] };

/** The higher score wins, unless the game's rules have named the `winners`, by position. */
export function playedScore(scores: readonly number[], winners?: readonly number[]): Score {
  const best = winners ?? [0, 1].filter((side) => scores[side] >= scores[1 - side]);
  return {
    scores,
    wins: scores.map((_, side) => (best.includes(side) ? 1 / best.length : 0)),
    spreads: scores.map((score, side) => score - scores[1 - side]),
  };
}

/** A loser loses by 50, or by as much as they were behind. The winner's score is raised to match. */
export function forfeitScore(scores: readonly number[], losers: readonly number[]): Score {
  if (losers.length === 0) return playedScore(scores);
  if (losers.length > 1) return { scores, wins: [0, 0], spreads: [-FORFEIT_SPREAD, -FORFEIT_SPREAD] };
  const [loser] = losers;
  return playedScore(
    scores.map((score, side) => (side === loser ? score : Math.max(score, scores[loser] + FORFEIT_SPREAD))),
  );
}
