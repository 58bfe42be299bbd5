/**
 * Other turns come one for each of an opponent's, and are small. But a shuffle takes no turn, and both it and an exchange
 * store the whole bag, so at a table each seat has its own share of them. It can always still play or pass.
 */
import { MAX_GAME_BYTES } from '../../core/limits';
import type { RulesEvent } from '../../rules/state/events';
import { Refusal } from '../../util/refusal';
import type { Game } from '../games/game';
import { MAX_SEAT_SHUFFLES } from '../limits';

const BAG_CHANGE_BYTES = MAX_GAME_BYTES / 2;

function isBagChangeBy(seat: number, event: RulesEvent): boolean {
  return event.type === 'shuffle' ? event.onTurn === seat : event.type === 'exchange' && event.seat === seat;
}

export function requireBagChangesLeft(
  { table, events, seats }: Game,
  seat: number,
  type: 'shuffle' | 'exchange',
): void {
  if (!table) return;
  const own = events.filter((event) => isBagChangeBy(seat, event));
  if (type === 'shuffle' && own.filter((event) => event.type === type).length >= MAX_SEAT_SHUFFLES) {
    throw new Refusal('too-large', `You have reached the limit of ${MAX_SEAT_SHUFFLES} shuffles in this game.`);
  }
  const share = Math.floor(BAG_CHANGE_BYTES / seats.length);
  if (JSON.stringify(own).length < share) return;
  throw new Refusal(
    'too-large',
    `Your shuffles and exchanges have reached the limit of ${share} stored bytes. Play or pass.`,
  );
}
