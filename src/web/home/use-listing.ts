import { useCallback, useState } from 'preact/hooks';
import { gamesRevision } from '../inbox/player-stream';
import { useObservable } from '../observable';
import { useQuery, type QueryState } from '../requests';

export interface ListingState<Data> extends QueryState<Data> {
  readonly showMore: () => void;
}

interface ListingOptions {
  readonly pageSize?: number;
  readonly refreshMs?: number;
}

const PAGE_SIZE = 8;

/** A list that grows on request. */
export function useListing<Data>(
  read: (count: number) => Promise<Data>,
  { pageSize = PAGE_SIZE, refreshMs }: ListingOptions = {},
): ListingState<Data> {
  const [count, setCount] = useState(pageSize);
  const query = useQuery(
    useCallback(() => read(count), [read, count]),
    refreshMs,
  );
  return { ...query, showMore: () => setCount(count + pageSize) };
}

/** A list of the player's own games, which their stream keeps fresh. */
export function useMyListing<Data>(read: (count: number) => Promise<Data>): ListingState<Data> {
  const revision = useObservable(gamesRevision);
  // eslint-disable-next-line hooks/exhaustive-deps -- A new revision is a new question.
  return useListing(useCallback((count: number) => read(count), [read, revision]));
}
