/** Reads lists, as far as a screen shows them. */
import type { GameSummary } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { isInvited } from '../../client/seats';
import { client } from '../connection';

export interface Listing<Item = GameSummary> {
  readonly items: readonly Item[];
  readonly hasMore: boolean;
}

export interface MyGames {
  readonly invitations: readonly GameSummary[];
  /** All else that waits for the player, the most pressing first. */
  readonly due: readonly GameSummary[];
  readonly others: Listing;
}

type Filters = Parameters<typeof client.listGames>[0];
type PageReader<Item> = (page: {
  limit: number;
  cursor?: string;
}) => Promise<{ items: Item[]; nextCursor: string | null }>;

const LARGEST_PAGE = 100;
const NO_GAMES: Listing = { items: [], hasMore: false };

export async function readPages<Item>(read: PageReader<Item>, count: number, cursor?: string): Promise<Listing<Item>> {
  const { items, nextCursor } = await read({ limit: Math.min(count, LARGEST_PAGE), cursor });
  if (nextCursor === null || items.length >= count) return { items, hasMore: nextCursor !== null };
  const rest = await readPages(read, count - items.length, nextCursor);
  return { ...rest, items: [...items, ...rest.items] };
}

function readGames(filters: Filters, count: number): Promise<Listing> {
  return readPages((page) => client.listGames({ ...filters, ...page }), count);
}

async function readOwnGames(filters: Filters, count: number): Promise<Listing> {
  if (client.keyring.token === undefined) return NO_GAMES;
  try {
    return await readGames({ ...filters, sort: 'updated' }, count);
  } catch (error) {
    if (isRefusal(error, 'unauthorized')) return NO_GAMES;
    throw error;
  }
}

/** The nearest deadline comes first, and then the games in which other people are kept waiting. */
function byUrgency(a: GameSummary, b: GameSummary): number {
  const endOf = ({ deadline }: GameSummary): number => (deadline ? Date.parse(deadline) : Number.MAX_SAFE_INTEGER);
  return endOf(a) - endOf(b) || Number(b.shared) - Number(a.shared);
}

export function readOpenTables(count: number): Promise<Listing> {
  return readGames({ open: true }, count);
}

export function readArchivedGames(count: number): Promise<Listing> {
  return readOwnGames({ archived: true }, count);
}

export async function readDueGames(): Promise<readonly GameSummary[]> {
  return (await readOwnGames({ waitingFor: 'me' }, Infinity)).items;
}

/** `count` is of the games that do not wait for the player. */
export async function readMyGames(count: number): Promise<MyGames> {
  const waiting = await readDueGames();
  // Even if every game that is due is among these, one is left over to show whether there are more.
  const recent = (await readOwnGames({}, count + waiting.length + 1)).items;
  const dueIds = new Set(waiting.map(({ id }) => id));
  const others = recent.filter(({ id }) => !dueIds.has(id));
  return {
    invitations: waiting.filter(isInvited),
    due: waiting.filter((game) => !isInvited(game)).toSorted(byUrgency),
    others: { items: others.slice(0, count), hasMore: others.length > count },
  };
}
