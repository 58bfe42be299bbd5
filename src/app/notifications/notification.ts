import type { Stores } from '../../store/database';
import type { NotificationRow } from '../../store/notification-store';
import { isRefusal } from '../../util/refusal';
import type { Game } from '../games/game';
import type { GameRepository } from '../games/game-repository';
import { deadlineOf } from '../scheduling/due';
import type { UptimeReader } from '../scheduling/uptime';
import { isStale, type DatedNotice, type NoticeType } from './notices';

export interface Person {
  readonly id: string;
  readonly handle: string | null;
  readonly name: string;
}

/** A notice with all that it refers to. That is read for each attempt, so it names nobody who has been deleted. */
export interface Notification extends DatedNotice {
  readonly id: string;
  readonly game: Game;
  readonly player: Person;
  readonly from: Person | undefined;
  readonly isStale: boolean;
  /** The date by which the seat on turn must move, or an entrant get ready, and the time until then. */
  readonly deadline: { readonly date: number; readonly inMs: number } | undefined;
}

async function personOf({ players }: Stores, id: string): Promise<Person | undefined> {
  const row = await players.find(id);
  return row?.standing === 'active' ? { id, handle: row.handle, name: row.name } : undefined;
}

/** Undefined if its game has gone, or its player has been deleted or banned. */
export async function readNotification(
  row: NotificationRow,
  stores: Stores,
  repository: GameRepository,
  uptime: UptimeReader,
): Promise<Notification | undefined> {
  const game = await repository.get(row.gameId).catch((error: unknown) => {
    if (!isRefusal(error, 'not-found')) throw error;
  });
  const player = await personOf(stores, row.playerId);
  if (!game || !player) return undefined;
  const notice = { ...row, type: row.type as NoticeType };
  const deadline = deadlineOf(game);
  return {
    ...notice,
    game,
    player,
    from: row.fromId === null ? undefined : await personOf(stores, row.fromId),
    isStale: isStale(notice, game),
    deadline: deadline === undefined ? undefined : { date: uptime.dateOf(deadline), inMs: deadline - uptime.now() },
  };
}
