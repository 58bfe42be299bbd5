import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeChanges } from '../../client/changes';
import { LiveGame, type LiveState, type LoadedState } from '../../client/live-game';
import { client } from '../connection';

/** What every part of a game's screen is given. */
export interface GameProps {
  readonly live: LiveGame;
  readonly state: LoadedState;
}

export interface LiveGameHandle {
  readonly live: LiveGame;
  readonly state: LiveState;
  /** The newest sentences, each under its number, for a screen reader. */
  readonly news: readonly (readonly [number, string])[];
}

const NEWS_KEPT = 12;
/** A phone that has slept for this long has probably lost its connection, without knowing it yet. */
const LONG_AWAY_MS = 20_000;

/** A browser has six connections to a server, so out of sight only a table that is still in play keeps its stream. */
function followWhileWanted(live: LiveGame, signal: AbortSignal): void {
  let hiddenAt = 0;
  const restart = (): void => {
    if (live.state.failure === undefined) live.start();
  };
  const restIfUnwanted = (): void => {
    const { game } = live.state;
    if (document.hidden && game && (!game.shared || game.status === 'finished')) live.stop();
  };
  const onVisibility = (): void => {
    restIfUnwanted();
    if (document.hidden) hiddenAt = Date.now();
    else if (!live.isFollowing || Date.now() - hiddenAt > LONG_AWAY_MS) restart();
  };
  document.addEventListener('visibilitychange', onVisibility, { signal });
  addEventListener('online', restart, { signal });
  signal.addEventListener('abort', live.subscribe(restIfUnwanted));
  signal.addEventListener('abort', () => live.stop());
  live.start();
}

export function useLiveGame(id: string): LiveGameHandle {
  const live = useMemo(() => new LiveGame(client, id), [id]);
  const [seen, setSeen] = useState<Omit<LiveGameHandle, 'live'>>({ state: live.state, news: [] });
  useEffect(() => {
    const interest = new AbortController();
    let count = 0;
    const unsubscribe = live.subscribe((before, state) => {
      const fresh = describeChanges(before, state).map((text) => [count++, text] as const);
      setSeen(({ news }) => ({ state, news: [...news, ...fresh].slice(-NEWS_KEPT) }));
    });
    followWhileWanted(live, interest.signal);
    return (): void => {
      unsubscribe();
      interest.abort();
    };
  }, [live]);
  return { live, ...seen };
}
