import { useCallback, useState } from 'preact/hooks';
import { useQuery, type QueryState } from '../requests';

export interface ListingState<Data> extends QueryState<Data> {
  readonly showMore: () => void;
  readonly refresh: () => void;
}

const PAGE_SIZE = 8;
const REFRESH_MS = 4000;

/** A list that keeps itself fresh, and grows on request. */
export function useListing<Data>(read: (count: number) => Promise<Data>): ListingState<Data> {
  // An object, so that a copy of it asks the server again.
  const [view, setView] = useState({ count: PAGE_SIZE });
  const query = useQuery(
    useCallback(() => read(view.count), [read, view]),
    REFRESH_MS,
  );
  return {
    ...query,
    showMore: () => setView({ count: view.count + PAGE_SIZE }),
    refresh: () => setView({ ...view }),
  };
}
