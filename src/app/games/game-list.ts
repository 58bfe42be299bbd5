/** Lists games from their stored summaries. */
import { withMissingRules } from '../../rules/presets';
import type { Status } from '../../rules/state/state';
import type { GameOrder, GameRow, GameStore, RowRange } from '../../store/game-store';
import { invalidField } from '../../util/refusal';
import { decodeKeys, pageOfRows, type Page, type PageRequest } from '../paging';
import { requirePlayer, type Caller } from '../players/player';
import type { GameMetadata } from './game';
import type { Summary } from './summary';

export interface ListQuery extends PageRequest {
  /** The listed tables with a free seat, and not the caller's own games. */
  readonly open?: boolean;
  readonly status?: Status;
  readonly waitingFor?: 'me';
  readonly archived?: boolean;
  readonly sort?: GameOrder;
}

export interface ListedGame extends GameMetadata {
  readonly updatedAt: number;
  readonly summary: Summary;
}

const NEWEST = Number.MAX_SAFE_INTEGER;

/** What a cursor holds under each order. */
function keysOf({ key, updatedAt }: GameRow, order: GameOrder): number[] {
  return order === 'updated' ? [key, updatedAt] : [key];
}

function rangeOf({ limit, cursor }: PageRequest, order: GameOrder): RowRange {
  const [key = NEWEST, updatedAt = NEWEST] = decodeKeys(cursor, order === 'updated' ? 2 : 1);
  return { order, limit: limit + 1, before: { key, updatedAt } };
}

async function rowsFor(store: GameStore, caller: Caller, query: ListQuery, range: RowRange): Promise<GameRow[]> {
  const { open, status, waitingFor, archived } = query;
  const filter = { status, archived, onlyAwaited: waitingFor === 'me' };
  if (!open) return store.ofPlayer(requirePlayer(caller).id, filter, range);
  if (waitingFor ?? archived) {
    const field = waitingFor ? 'waitingFor' : 'archived';
    throw invalidField(field, 'is for your own games, so it cannot be given together with "open"');
  }
  return status === undefined || status === 'waiting' ? store.openTables(range) : [];
}

export function listedGameOf(row: GameRow): ListedGame {
  const summary = row.summary as Summary;
  return { ...row, summary: { ...summary, rules: withMissingRules(summary.rules, summary.seats.length) } };
}

export async function listGames(store: GameStore, caller: Caller, query: ListQuery): Promise<Page<ListedGame>> {
  const { sort = 'created', limit } = query;
  const rows = await rowsFor(store, caller, query, rangeOf(query, sort));
  const { items, nextCursor } = pageOfRows(rows, limit, (row) => keysOf(row, sort));
  return { items: items.map(listedGameOf), nextCursor };
}
