import { useEffect, useMemo, useState } from 'preact/hooks';
import { describeChanges } from '../../client/changes';
import { LiveGame, type LiveState, type LoadedState } from '../../client/live-game';
import { client } from '../connection';
import { followGame } from './follow-game';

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
    followGame(live, interest.signal);
    return (): void => {
      unsubscribe();
      interest.abort();
    };
  }, [live]);
  return { live, ...seen };
}
