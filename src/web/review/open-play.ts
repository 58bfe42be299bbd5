import type { Game } from '../../client/api';
import type { ShownReview } from './shown-review';

/** The number of the turn that may yet be challenged. */
export function openPlayOf({ challengeable, lastPlay }: Game): number | undefined {
  return challengeable ? lastPlay?.number : undefined;
}

/** The review as if that turn had not been judged: even the totals would tell whether its words are valid. */
export function withoutTurn(review: ShownReview, number: number | undefined): ShownReview {
  const hidden = review.turns.find((turn) => turn.number === number);
  if (!hidden) return review;
  const { turnsJudged, equityLost, bingosMissed, phonies, mistakes, winLost } = review.seats[hidden.seat];
  return {
    ...review,
    turns: review.turns.filter((turn) => turn !== hidden),
    seats: review.seats.with(hidden.seat, {
      turnsJudged: turnsJudged - Number(hidden.best !== null),
      equityLost: Math.max(equityLost - (hidden.equityLost ?? 0), 0),
      winLost: winLost === undefined ? undefined : Math.max(winLost - (hidden.winLost ?? 0), 0),
      bingosMissed: bingosMissed - Number(hidden.missedBingos.length > 0),
      phonies: phonies - Number(hidden.invalidWords.length > 0),
      mistakes: mistakes.filter((each) => each !== number),
    }),
  };
}
