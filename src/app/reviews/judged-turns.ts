/** Ties a deep review to the turns that it judged. */
import type { TurnEvent } from '../../rules/state/events';
import type { ReviewRow } from '../../store/review-store';
import type { ChangeListener } from '../games/change-listener';
import type { Game } from '../games/game';
import { headingOf } from './stored-review';

const JUDGED: readonly TurnEvent['type'][] = ['play', 'exchange', 'pass', 'forfeit', 'withdrawn'];

/** The number of the last turn that a review depends on. What follows it, such as the ending, changes no verdict. */
export function lastJudgedTurn({ state }: Game): number {
  return state.turns.findLast(({ event }) => JUDGED.includes(event.type))?.number ?? 0;
}

/** No move has been made since the review began. */
export function isCurrent(row: ReviewRow, game: Game): boolean {
  // A review that is newer than the game as it was read may follow an undo.
  if (row.gameVersion >= game.version) return row.gameVersion === game.version;
  return headingOf(row).lastTurn === lastJudgedTurn(game);
}

/** In the undo's own transaction, so that no reader ever finds a review of turns that are gone. */
export const deleteUndoneReviews: ChangeListener = async ({ stores, before, game }) => {
  const turnCount = game.state.turns.length;
  if (!before || turnCount >= before.state.turns.length) return;
  for (const row of await stores.reviews.ofGame(game.id)) {
    if ((headingOf(row).lastTurn ?? Infinity) > turnCount) await stores.reviews.delete(row.id);
  }
};
