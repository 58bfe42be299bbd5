import { useEffect, useState } from 'preact/hooks';
import { followTournament, type TournamentState } from '../../client/follow-tournament';
import { client } from '../connection';
import { keepFollowing, type Followed } from '../follow-mode';
import { explain } from '../refusals';

export interface LiveTournament {
  /** It stays while the connection is lost, and while a new token is being followed. */
  readonly state?: TournamentState;
  readonly isOffline: boolean;
  /** Why it cannot be followed any more, as when it has been deleted. */
  readonly failure?: string;
}

/** The id must not change while the component lives. */
export function useTournament(id: string): LiveTournament {
  const [shown, setShown] = useState<LiveTournament>({ isOffline: false });
  useEffect(() => {
    const interest = new AbortController();
    let connection: AbortController | undefined;
    let live: LiveTournament = { isOffline: false };
    const update = (change: Partial<LiveTournament>): void => {
      live = { ...live, ...change };
      setShown(live);
      adjust();
    };
    const followed: Followed = {
      start({ pollMs }) {
        connection?.abort();
        connection = new AbortController();
        followTournament(client, id, {
          signal: connection.signal,
          pollMs,
          onChange: (state) => update({ state, isOffline: false }),
          onOffline: (isOffline) => update({ isOffline }),
        }).catch((cause: unknown) => update({ failure: explain(cause) }));
      },
      stop: () => connection?.abort(),
      hasFailed: () => live.failure !== undefined,
      mattersWhileHidden() {
        const tournament = live.state?.tournament;
        return !tournament || (tournament.myEntrantId !== null && tournament.status !== 'finished');
      },
    };
    const adjust = keepFollowing(followed, interest.signal);
    return (): void => interest.abort();
  }, [id]);
  return shown;
}
