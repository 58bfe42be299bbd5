import type { JSX } from 'preact';
import { Button, ErrorMessage } from '../ui/controls';
import { GameRows, type RowOptions } from './game-rows';
import type { Listing } from './listings';
import type { ListingState } from './use-listing';

interface GameListProps extends RowOptions {
  readonly title: string;
  readonly whenEmpty: string;
  readonly state: ListingState<Listing>;
}

export function GameList({ title, whenEmpty, state, ...options }: GameListProps): JSX.Element {
  const { data, error, isOffline, showMore } = state;
  return (
    <section class="card stack" aria-label={title}>
      <h2>{title}</h2>
      {!isOffline && <ErrorMessage text={error} />}
      {isOffline && !data && <p class="note">They will show when the server is back.</p>}
      {data?.items.length === 0 && <p class="note">{whenEmpty}</p>}
      <GameRows games={data?.items ?? []} {...options} />
      {data?.hasMore && <Button onClick={showMore}>Show more</Button>}
    </section>
  );
}
