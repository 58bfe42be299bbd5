import type { ReviewAsker } from '../../store/review-store';
import { Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import { MAX_QUEUED_REVIEWS, MAX_REVIEW_TURNS, type Limits } from '../limits';

const RETRY = { retryAfterSeconds: 10 };

function tooMany(who: string, limit: number, name: keyof Limits): Refusal {
  const cause = `${who} may have ${plural(limit, 'deep review')} unfinished (${name}).`;
  return new Refusal('rate-limited', `${cause} Wait for one to end, or delete one.`, RETRY);
}

export function requireReviewable(turnCount: number): void {
  if (turnCount <= MAX_REVIEW_TURNS) return;
  const detail = `A deep review takes up to ${MAX_REVIEW_TURNS} moves (reviewTurns), and this game has ${turnCount}.`;
  throw new Refusal('too-large', detail);
}

/** Tokens are free, so an address has a limit too. Callers with no token count as one player of their address. */
export function requireRoomFor(asker: ReviewAsker, unfinished: readonly ReviewAsker[], limits: Limits): void {
  const { reviewsPerPlayer, reviewsPerAddress } = limits;
  const ofAddress = unfinished.filter(({ addressGroup }) => addressGroup === asker.addressGroup);
  const own = (asker.playerId === null ? ofAddress : unfinished).filter(({ playerId }) => playerId === asker.playerId);
  if (own.length >= reviewsPerPlayer) throw tooMany('One player', reviewsPerPlayer, 'reviewsPerPlayer');
  if (ofAddress.length >= reviewsPerAddress) throw tooMany('One address', reviewsPerAddress, 'reviewsPerAddress');
  if (unfinished.length >= MAX_QUEUED_REVIEWS) {
    throw new Refusal(
      'busy',
      `${MAX_QUEUED_REVIEWS} deep reviews are unfinished (queuedReviews). Try again later.`,
      RETRY,
    );
  }
}
