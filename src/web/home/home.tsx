import type { JSX } from 'preact';
import { mayCheckWords, mySeatsInPlay } from '../../client/seats';
import { UNREACHABLE } from '../requests';
import { Title } from '../ui/controls';
import { WordToolCard } from '../words/word-tool-card';
import { DueGames } from './due-games';
import { GameList } from './game-list';
import { readMyGames, readOpenTables } from './listings';
import { NewGame } from './new-game';
import { useListing } from './use-listing';

export function Home(): JSX.Element {
  const mine = useListing(readMyGames);
  const lobby = useListing(readOpenTables);
  const { due = [], others } = mine.data ?? {};
  // A game away from a table is the player's own affair, and may lie unfinished for ever.
  const closedBy = [...due, ...(others?.games ?? [])].find(
    (game) => game.shared && game.status === 'active' && mySeatsInPlay(game).length > 0 && !mayCheckWords(game),
  );
  return (
    <div class="columns home">
      <Title text="Home" />
      {(mine.isOffline === true || lobby.isOffline) && (
        <p class="offline" role="alert">
          {UNREACHABLE}
        </p>
      )}
      <div class="first">{due.length > 0 && <DueGames games={due} onDeleted={mine.refresh} />}</div>
      <NewGame />
      <div class="stack lists">
        {(due.length === 0 || others?.games.length !== 0) && (
          <GameList
            title={due.length === 0 ? 'My games' : 'My other games'}
            whenEmpty="The games that you start or join are kept here."
            state={{ ...mine, data: others }}
            mayDelete
          />
        )}
        <GameList title="Open tables" whenEmpty="Nobody is waiting. Open a table, and it shows here." state={lobby} />
      </div>
      <WordToolCard closedBy={closedBy} />
    </div>
  );
}
