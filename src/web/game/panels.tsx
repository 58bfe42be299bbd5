import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Game } from '../../client/api';
import { isSeated, unseenFrom } from '../../client/seats';
import { BLANK_TILE } from '../../client/tiles';
import { plural } from '../../util/text';
import { TileFace } from '../board/tile';
import { Tabs, type Tab } from '../ui/tabs';
import { WordTool } from '../words/word-tool';
import { ChatPanel } from './chat';
import { HistoryPanel } from './history';
import type { GameProps } from './use-live-game';

function Unseen({ game, seat }: { game: Game; seat: number | undefined }): JSX.Element {
  const counts = seat === undefined ? [] : unseenFrom(game, seat);
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  return (
    <div class="stack">
      <p>
        {plural(game.bagCount, 'tile')} in the bag. {seat !== undefined && `With other racks, ${total} unseen.`}
      </p>
      <ul class="unseen plain" aria-label="Unseen tiles">
        {counts.map(([tile, count]) => (
          <li key={tile}>
            <span class="slot">
              <TileFace game={game} tile={tile} />
            </span>
            <span class="spoken">{tile === BLANK_TILE ? 'blank' : tile}: </span>×{count}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** `seat` is the one whose rack is on show, if any is. */
export function Panels({ seat, ...props }: GameProps & { seat: number | undefined }): JSX.Element {
  const { game, turns, chat } = props.state;
  const [open, setOpen] = useState('History');
  const [chatRead, setChatRead] = useState(chat.length);
  useEffect(() => {
    if (open === 'Chat') setChatRead(chat.length);
  }, [open, chat.length]);
  const tabs: Tab[] = [
    { name: 'History', content: <HistoryPanel game={game} turns={turns} /> },
    { name: 'Tiles', content: <Unseen game={game} seat={seat} /> },
    { name: 'Words', content: <WordTool lexicon={game.lexicon} /> },
  ];
  const fresh = open === 'Chat' ? 0 : chat.length - chatRead;
  if (game.shared && isSeated(game)) tabs.push({ name: 'Chat', fresh, content: <ChatPanel {...props} /> });
  const unread = fresh > 0 ? chat.at(-1) : undefined;
  return (
    <>
      <Tabs label="About the game" tabs={tabs} open={open} onOpen={setOpen} />
      {/* On a phone the tabs are out of sight. A screen reader has the game's news. */}
      {unread && (
        <p key={unread.id} class="toast" aria-hidden="true">
          <bdi>{unread.name}</bdi>: <bdi>{unread.text}</bdi>
        </p>
      )}
    </>
  );
}
