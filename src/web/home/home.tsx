import type { JSX } from 'preact';
import { DueGames } from '../inbox/due-games';
import { Invitations } from '../inbox/invitations';
import { UNREACHABLE } from '../requests';
import { Title } from '../ui/controls';
import { gameClosingWords } from '../words/closed-note';
import { WordToolCard } from '../words/word-tool-card';
import { GameList } from './game-list';
import { readMyGames, readOpenTables } from './listings';
import { MoreLinks } from './more-links';
import { NewGame } from './new-game';
import { useListing, useMyListing } from './use-listing';

/** No stream tells of other people's tables. */
const LOBBY_REFRESH_MS = 4000;

export function Home(): JSX.Element {
  const mine = useMyListing(readMyGames);
  const lobby = useListing(readOpenTables, { refreshMs: LOBBY_REFRESH_MS });
  const { invitations = [], due = [], others } = mine.data ?? {};
  const isAwaited = invitations.length + due.length > 0;
  return (
    <div class="columns home">
      <Title text="Home" />
      {(mine.isOffline === true || lobby.isOffline) && (
        <p class="offline" role="alert">
          {UNREACHABLE}
        </p>
      )}
      <div class="first">
        {invitations.length > 0 && <Invitations games={invitations} />}
        {due.length > 0 && <DueGames games={due} />}
      </div>
      <NewGame />
      <div class="stack lists">
        <MoreLinks />
        {(!isAwaited || others?.items.length !== 0) && (
          <GameList
            title={isAwaited ? 'My other games' : 'My games'}
            whenEmpty="The games that you start or join are kept here."
            state={{ ...mine, data: others }}
            place="home"
          />
        )}
        <GameList title="Open tables" whenEmpty="Nobody is waiting. Open a table, and it shows here." state={lobby} />
      </div>
      <WordToolCard closedBy={gameClosingWords(mine.data)} />
    </div>
  );
}
