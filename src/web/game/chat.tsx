import type { JSX } from 'preact';
import { useContext, useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatMessage } from '../../client/api';
import type { LoadedState } from '../../client/live-game';
import { mySeats } from '../../client/seats';
import { useMutation } from '../requests';
import { readStored, useGameState, useStoredState } from '../storage';
import { Form, ErrorMessage, TextField } from '../ui/controls';
import { Scroller } from '../ui/scroller';
import { GameTournament } from './tournament-context';
import type { GameProps } from './use-live-game';

const unsentKey = (gameId: string): string => `unsent.${gameId}`;

/** The game whose chat had the keyboard when its screen gave way to the next, as the waiting room does. */
let interruptedIn: string | undefined;

export function unsentLine(gameId: string): string {
  return readStored('sessionStorage', unsentKey(gameId), '');
}

function useLastRead(gameId: string): [number, (id: number) => void] {
  return useGameState(gameId, 'chat-read', 0);
}

function useIsChatOff(): boolean {
  return useContext(GameTournament)?.tournament.chat === false;
}

/** What others have said that this browser has never shown. */
export function useUnreadChat({ game, chat }: LoadedState): ChatMessage[] {
  const [lastRead] = useLastRead(game.id);
  const isOff = useIsChatOff();
  return chat.filter(({ id, seat }) => !isOff && id > lastRead && !mySeats(game).includes(seat));
}

/** Calls back whenever the element is on the screen, in a tab that is in front. */
function whileInSight(element: Element, onSight: () => void): () => void {
  let isOnScreen = false;
  const check = (): unknown => isOnScreen && !document.hidden && onSight();
  const observer = new IntersectionObserver((entries) => {
    isOnScreen = entries[entries.length - 1].isIntersecting;
    check();
  });
  observer.observe(element);
  document.addEventListener('visibilitychange', check);
  return () => {
    observer.disconnect();
    document.removeEventListener('visibilitychange', check);
  };
}

function Chat({ live, state: { chat } }: GameProps): JSX.Element {
  const { id: gameId } = live;
  const [text, setText] = useStoredState('sessionStorage', unsentKey(gameId), '');
  const [, setLastRead] = useLastRead(gameId);
  const { error, run } = useMutation();
  const foot = useRef<HTMLDivElement>(null);
  const newestId = chat.at(-1)?.id ?? 0;
  useEffect(
    () => (foot.current ? whileInSight(foot.current, () => setLastRead(newestId)) : undefined),
    [newestId, setLastRead],
  );
  useLayoutEffect(() => {
    const field = foot.current?.querySelector('input');
    if (interruptedIn === gameId && unsentLine(gameId) !== '') field?.focus();
    return (): void => {
      interruptedIn = document.activeElement === field ? gameId : undefined;
    };
  }, [gameId]);
  const send = (): void => {
    if (text.trim() === '') return;
    run(async () => {
      await live.client.say(gameId, { text });
      // What has been typed since is the start of the next message.
      const now = unsentLine(gameId);
      if (now.startsWith(text)) setText(now.slice(text.length));
    });
  };
  return (
    <div class="chat stack">
      <Scroller label="Messages">
        {chat.length === 0 && <p class="note">Nothing has been said yet.</p>}
        {chat.map(({ id, name, text: said }) => (
          <p key={id}>
            <b>
              <bdi>{name}</bdi>
            </b>{' '}
            <bdi>{said}</bdi>
          </p>
        ))}
      </Scroller>
      <div ref={foot}>
        <Form class="line" onSubmit={send}>
          <TextField label="Message" value={text} onChange={setText} />
          <button>Send</button>
        </Form>
      </div>
      <ErrorMessage text={error} />
    </div>
  );
}

export function ChatPanel(props: GameProps): JSX.Element {
  return useIsChatOff() ? (
    <p class="note">Chat is off in this tournament, by the director's choice.</p>
  ) : (
    <Chat {...props} />
  );
}
