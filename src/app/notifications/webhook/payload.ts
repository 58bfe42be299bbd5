/** What the operator's webhook is told. Each field is copied by name, so a rack cannot slip in. */
import type { Game, Seat } from '../../games/game';
import { titleOf } from '../../games/queries';
import type { Notification } from '../notification';
import { wordingOf } from '../wording';

function dateText(date: number): string {
  return new Date(date).toISOString();
}

function seatOf(seat: Seat, score: number): object {
  const player = seat.kind === 'human' ? { id: seat.playerId, handle: seat.handle ?? null } : null;
  return { kind: seat.kind, name: seat.name ?? null, player, score };
}

function gameOf(game: Game, deadline: number | undefined): object {
  const { status, toMove, result, seats } = game.state;
  const { tournament } = game;
  return {
    id: game.id,
    title: titleOf(game),
    status,
    paused: game.isPaused,
    tournament: tournament ? { id: tournament.id, name: tournament.name, round: tournament.round } : null,
    rated: game.rated,
    seats: game.seats.map((seat, index) => seatOf(seat, seats[index].score)),
    toMove: status === 'active' ? toMove : null,
    deadline: deadline === undefined ? null : dateText(deadline),
    result: result && { reason: result.reason, winners: result.winners },
  };
}

/** In the form that Standard Webhooks gives, with its spelling of a type. */
export function payloadOf(notification: Notification): string {
  const { type, createdAt, player, from = null, game, deadline, isStale } = notification;
  return JSON.stringify({
    type: `notification.${type.replaceAll('-', '_')}`,
    timestamp: dateText(createdAt),
    data: { player, from, ...wordingOf(notification), stale: isStale, game: gameOf(game, deadline?.date) },
  });
}
