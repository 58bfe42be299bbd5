/** The screen shows a quick review or a deep one. Only the second has chances. */
import type { DeepSeatReview, DeepTurnReview, Review, SeatReview, TurnReview } from '../../client/api';

export type ShownTurn = TurnReview & Partial<DeepTurnReview>;

export interface ShownReview extends Review {
  turns: ShownTurn[];
  seats: (SeatReview & Partial<DeepSeatReview>)[];
}

export function percentText(chance: number): string {
  return `${(100 * chance).toFixed(1)}%`;
}

export function isFaultless({ equityLost, winLost }: ShownTurn): boolean {
  return equityLost === 0 && !winLost;
}
