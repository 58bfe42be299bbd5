import type { Stores } from '../../store/database';
import type { PastRatingRow, RatedPlayerRow } from '../../store/rating-store';
import { requireAccount } from '../accounts/handles';
import { listedGameOf, type ListedGame } from '../games/game-list';
import { decodeCursor, pageOfRows, type Page, type PageRequest } from '../paging';
import { FIRST_RATING } from './glicko';

export type Profile = RatedPlayerRow;
export type PastRating = PastRatingRow;

const NEWEST = Number.MAX_SAFE_INTEGER;

/** What anyone may read of an account: its rating, and its finished rated games. */
export class ProfileService {
  constructor(private readonly stores: Stores) {}

  async profile(typedHandle: string): Promise<Profile> {
    const { id, handle, name } = await requireAccount(this.stores.players, typedHandle);
    return { id, handle, name, ...((await this.stores.ratings.find(id)) ?? FIRST_RATING) };
  }

  async games(handle: string, { limit, cursor }: PageRequest): Promise<Page<ListedGame>> {
    const { id } = await requireAccount(this.stores.players, handle);
    const rows = await this.stores.ratings.games(id, decodeCursor(cursor) ?? NEWEST, limit + 1);
    const { items, nextCursor } = pageOfRows(rows, limit, ({ number }) => [number]);
    return { items: items.map(listedGameOf), nextCursor };
  }

  async pastRatings(handle: string, { limit, cursor }: PageRequest): Promise<Page<PastRating>> {
    const { id } = await requireAccount(this.stores.players, handle);
    const rows = await this.stores.ratings.pastRatings(id, decodeCursor(cursor) ?? NEWEST, limit + 1);
    return pageOfRows(rows, limit, ({ number }) => [number]);
  }

  async leaderboard({ limit, cursor }: PageRequest): Promise<Page<Profile & { rank: number }>> {
    const offset = decodeCursor(cursor) ?? 0;
    const rows = await this.stores.ratings.ranking(offset, limit + 1);
    const ranked = rows.map((row, index) => ({ ...row, rank: offset + index + 1 }));
    return pageOfRows(ranked, limit, ({ rank }) => [rank]);
  }
}
