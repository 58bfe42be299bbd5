import type { JSX } from 'preact';
import { GameList } from '../home/game-list';
import { readArchivedGames } from '../home/listings';
import { useMyListing } from '../home/use-listing';
import { Title } from '../ui/controls';

export function ArchiveScreen(): JSX.Element {
  const archived = useMyListing(readArchivedGames);
  return (
    <div class="single">
      <Title text="Archive" />
      <GameList
        title="Archived games"
        whenEmpty="Archive a game, and it moves here from your home screen. The other players still see it."
        state={archived}
        place="archive"
      />
    </div>
  );
}
