import type { JSX } from 'preact';
import { Button, ErrorMessage } from '../ui/controls';
import { GameRows } from './game-rows';
import type { Listing } from './listings';
import type { ListingState } from './use-listing';

interface GameListProps {
  readonly title: string;
  readonly whenEmpty: string;
  readonly state: ListingState<Listing>;
  readonly mayDelete?: boolean;
}

export function GameList({ title, whenEmpty, state, mayDelete }: GameListProps): JSX.Element {
  const { data, error, isOffline, showMore, refresh } = state;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {!isOffline && <ErrorMessage text={error} />}
      {isOffline && !data && <p class="note">They will show when the server is back.</p>}
      {data?.games.length === 0 && <p class="note">{whenEmpty}</p>}
      <GameRows games={data?.games ?? []} onDeleted={mayDelete ? refresh : undefined} />
      {data?.hasMore && <Button onClick={showMore}>Show more</Button>}
    </section>
  );
}
