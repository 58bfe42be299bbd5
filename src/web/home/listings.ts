/** Reads the home screen's lists. */
import type { GameSummary } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { client } from '../connection';

export interface Listing {
  readonly games: readonly GameSummary[];
  readonly hasMore: boolean;
}

export interface MyGames {
  /** All that wait for the player, the most pressing first. */
  readonly due: readonly GameSummary[];
  readonly others: Listing;
}

type Filters = Parameters<typeof client.listGames>[0];

const LARGEST_PAGE = 100;
const NO_GAMES: MyGames = { due: [], others: { games: [], hasMore: false } };

async function readGames(filters: Filters, count: number, cursor?: string): Promise<Listing> {
  const { items, nextCursor } = await client.listGames({ ...filters, limit: Math.min(count, LARGEST_PAGE), cursor });
  if (nextCursor === null || items.length >= count) return { games: items, hasMore: nextCursor !== null };
  const rest = await readGames(filters, count - items.length, nextCursor);
  return { ...rest, games: [...items, ...rest.games] };
}

/** The nearest deadline comes first, and then the games in which other people are kept waiting. */
function byUrgency(a: GameSummary, b: GameSummary): number {
  const endOf = ({ deadline }: GameSummary): number => (deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER);
  return endOf(a) - endOf(b) || Number(b.shared) - Number(a.shared);
}

export function readOpenTables(count: number): Promise<Listing> {
  return readGames({ open: true }, count);
}

/** `count` is of the games that do not wait for the player. */
export async function readMyGames(count: number): Promise<MyGames> {
  if (client.keyring.token === undefined) return NO_GAMES;
  try {
    const due = (await readGames({ waitingFor: 'me', sort: 'updated' }, Infinity)).games;
    // Even if every game that is due is among these, one is left over to show whether there are more.
    const recent = (await readGames({ sort: 'updated' }, count + due.length + 1)).games;
    const dueIds = new Set(due.map(({ id }) => id));
    const others = recent.filter(({ id }) => !dueIds.has(id));
    return { due: due.toSorted(byUrgency), others: { games: others.slice(0, count), hasMore: others.length > count } };
  } catch (error) {
    if (isRefusal(error, 'unauthorized')) return NO_GAMES;
    throw error;
  }
}
