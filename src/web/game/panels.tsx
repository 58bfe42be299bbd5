import type { JSX } from 'preact';
import type { Game } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { isSeated, mySeats, offersWordTools, unseenFrom } from '../../client/seats';
import { plural } from '../../util/text';
import { UnseenTiles } from '../board/unseen-tiles';
import { NewCount, Tabs, type Tab } from '../ui/tabs';
import { WordTool } from '../words/word-tool';
import { ChatPanel, useUnreadChat } from './chat';
import { HistoryPanel } from './history';
import { ActsPanel } from './tournament-parts';
import type { GameProps } from './use-live-game';

function Unseen({ game, seat }: { game: Game; seat: number | undefined }): JSX.Element {
  const counts = seat === undefined ? [] : unseenFrom(game, seat);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <div class="stack">
      <p>
        {plural(game.bagCount, 'tile')} in the bag. {seat !== undefined && `With other racks, ${total} unseen.`}
      </p>
      <UnseenTiles game={game} counts={counts} />
    </div>
  );
}

interface PanelsProps extends GameProps {
  /** The seat whose rack is on show, if any is. */
  readonly seat: number | undefined;
  /** Tabs of the screen's own. */
  readonly more?: readonly Tab[];
  readonly open: string;
  readonly onOpen: (name: string) => void;
}

/** On a phone the tabs are out of sight, so this stands above the board, and leads to them. */
export function UnreadChatButton({ state, onOpen }: { state: LoadedState; onOpen: () => void }): JSX.Element | null {
  const count = useUnreadChat(state).length;
  const show = (): void => {
    onOpen();
    setTimeout(() => document.querySelector('.chat .line')?.scrollIntoView({ block: 'nearest' }));
  };
  return count === 0 ? null : (
    <button class="quiet" onClick={show}>
      Chat <NewCount count={count} />
    </button>
  );
}

export function Panels({ seat, more = [], open, onOpen, ...props }: PanelsProps): JSX.Element {
  const { game, turns } = props.state;
  const unreadChat = useUnreadChat(props.state);
  const unread = unreadChat.at(-1);
  // What one person at a shared screen has looked up may give their rack away to the next.
  const asker = mySeats(game).length > 1 ? seat : undefined;
  const tabs: Tab[] = [
    { name: 'History', content: <HistoryPanel game={game} turns={turns} /> },
    { name: 'Tiles', content: <Unseen game={game} seat={seat} /> },
    ...more,
  ];
  if (offersWordTools(game)) tabs.push({ name: 'Words', content: <WordTool key={asker} lexicon={game.lexicon} /> });
  if (game.shared && isSeated(game))
    tabs.push({ name: 'Chat', fresh: unreadChat.length, content: <ChatPanel {...props} /> });
  if (game.tournament) tabs.push({ name: 'Director', content: <ActsPanel /> });
  return (
    <>
      <Tabs
        label="About the game"
        tabs={tabs}
        open={tabs.some(({ name }) => name === open) ? open : 'History'}
        onOpen={onOpen}
      />
      {/* A screen reader has the game's news instead. */}
      {unread && (
        <p key={unread.id} class="toast" aria-hidden="true">
          <bdi>{unread.name}</bdi>: <bdi>{unread.text}</bdi>
        </p>
      )}
    </>
  );
}
