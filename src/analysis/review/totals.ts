import { rankedMistakes } from './ranking';
import type { DeepSeatReview, DeepTurnReview, SeatReview, TurnReview } from './review';
import { roundedChance, roundedPoints } from './rounding';

function bySeat<Turn extends TurnReview>(turns: readonly Turn[], seatCount: number): Turn[][] {
  return Array.from({ length: seatCount }, (_, seat) => turns.filter((turn) => turn.seat === seat));
}

function totalOf(turns: readonly TurnReview[]): SeatReview {
  return {
    turnsJudged: turns.filter(({ best }) => best).length,
    equityLost: turns.reduce((sum, { equityLost }) => sum + (equityLost ?? 0), 0),
    bingosMissed: turns.filter(({ missedBingos }) => missedBingos.length > 0).length,
    phonies: turns.filter(({ invalidWords }) => invalidWords.length > 0).length,
    mistakes: rankedMistakes(turns),
  };
}

export function seatTotals(turns: readonly TurnReview[], seatCount: number): SeatReview[] {
  return bySeat(turns, seatCount).map(totalOf);
}

export function deepSeatTotals(turns: readonly DeepTurnReview[], seatCount: number): DeepSeatReview[] {
  return bySeat(turns, seatCount).map((own) => {
    const total = totalOf(own);
    const winLost = own.reduce((sum, turn) => sum + (turn.winLost ?? 0), 0);
    return { ...total, equityLost: roundedPoints(total.equityLost), winLost: roundedChance(winLost) };
  });
}
