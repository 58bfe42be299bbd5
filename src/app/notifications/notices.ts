/** Who is to be told of a change to a table, and for how long that stays news. */
import { isMove } from '../../rules/state/events';
import { awaitedIdsOf, hasEnoughPlayers } from '../games/awaited';
import { invitedIdsOf, seatedIdsOf, type Game, type LoggedEvent } from '../games/game';

export type NoticeType =
  'your-move' | 'deadline-near' | 'invitation' | 'invitation-declined' | 'ready-needed' | 'game-finished';

export interface Notice {
  readonly type: NoticeType;
  readonly playerId: string;
  /** Who invited the player, or declined. */
  readonly fromId?: string | null;
}

/** A notice as it waits to be sent. */
export interface DatedNotice extends Notice {
  /** How many turns the game had. */
  readonly turnCount: number;
  readonly createdAt: number;
}

/** The person on turn, if there is one and they may move. */
export function moverIdOf({ seats, state, isPaused }: Game): string | undefined {
  const seat = seats[state.toMove];
  return state.status === 'active' && !isPaused && seat.kind === 'human' ? seat.playerId : undefined;
}

function unreadyIdsOf(game: Game): string[] {
  return game.state.status === 'waiting' && hasEnoughPlayers(game) ? awaitedIdsOf(game) : [];
}

function hasMovedSince({ state }: Game, turnCount: number): boolean {
  return state.turns.slice(turnCount).some(({ event }) => isMove(event));
}

function waitingNotices(before: Game | undefined, game: Game, actorId: string | undefined): Notice[] {
  const newIn = (idsOf: (game: Game) => string[]): string[] => {
    const oldIds = before ? idsOf(before) : [];
    return idsOf(game).filter((id) => !oldIds.includes(id));
  };
  const fromId = actorId ?? game.ownerId;
  // A guest who sits down with no token is not yet known as the actor. In a tournament, nobody seats themselves.
  const unreadyIds = newIn(unreadyIdsOf).filter(
    (id) => game.tournament ?? (before && seatedIdsOf(before).includes(id)),
  );
  return [
    ...newIn(invitedIdsOf).map((playerId): Notice => ({ type: 'invitation', playerId, fromId })),
    ...unreadyIds.map((playerId): Notice => ({ type: 'ready-needed', playerId })),
  ];
}

function standingNotices(before: Game | undefined, game: Game, actorId: string | undefined): Notice[] {
  const { status } = game.state;
  if (status === 'waiting') return waitingNotices(before, game, actorId);
  if (status === 'finished') {
    const isNews = before !== undefined && before.state.status !== 'finished';
    return isNews ? seatedIdsOf(game).map((playerId) => ({ type: 'game-finished', playerId })) : [];
  }
  const playerId = moverIdOf(game);
  const isSameTurn = before && moverIdOf(before) === playerId && !hasMovedSince(game, before.state.turns.length);
  return playerId === undefined || isSameTurn ? [] : [{ type: 'your-move', playerId }];
}

/** Nobody is told of their own act. Of two notices for one player, the later matters more. */
export function noticesOf(
  before: Game | undefined,
  game: Game,
  events: readonly LoggedEvent[],
  actorId: string | undefined,
): Notice[] {
  const declines = events.flatMap((event): Notice[] =>
    event.type === 'invitation-declined'
      ? [{ type: 'invitation-declined', playerId: game.ownerId, fromId: event.invite.playerId }]
      : [],
  );
  return [...declines, ...standingNotices(before, game, actorId)].filter(({ playerId }) => playerId !== actorId);
}

/** Whether what the notice asks of the player has been done, or can no longer be. */
export function isStale({ type, playerId, turnCount }: DatedNotice, game: Game): boolean {
  switch (type) {
    case 'your-move':
    case 'deadline-near':
      return moverIdOf(game) !== playerId || hasMovedSince(game, turnCount);
    case 'invitation':
      return !invitedIdsOf(game).includes(playerId);
    case 'ready-needed':
      return !unreadyIdsOf(game).includes(playerId);
    case 'invitation-declined':
    case 'game-finished':
      return false;
  }
}
