import type { Standing, Tournament } from './api';
import type { TournamentEvent } from './events';
import { followStream } from './follow-stream';
import type { FollowOptions } from './live-game';
import type { TournamentClient } from './tournament-client';

export interface TournamentState {
  readonly tournament: Tournament;
  readonly standings: readonly Standing[];
}

export interface TournamentOptions extends FollowOptions {
  readonly signal: AbortSignal;
  /** It gets the whole tournament each time, and may get a version twice. The next change waits for it. */
  readonly onChange: (state: TournamentState) => unknown;
  /** Gets true when the stream breaks, and false when it is back. */
  readonly onOffline?: (isOffline: boolean) => void;
}

function merged<Item extends { number: number }>(known: readonly Item[] = [], changed: readonly Item[]): Item[] {
  const all = [...known];
  for (const item of changed) all[item.number - 1] = item;
  return all;
}

/**
 * Follows a tournament through lost connections and restarts of the server. It resolves when the signal aborts, and rejects
 * with 404 `not-found` if the tournament has been deleted.
 */
export function followTournament(
  client: TournamentClient,
  id: string,
  { signal, pollMs, onChange, onOffline }: TournamentOptions,
): Promise<void> {
  let tournament: Tournament | undefined;
  let standings: readonly Standing[] = [];
  return followStream<TournamentEvent>(client.keyring, {
    signal,
    pollMs,
    onOffline,
    open(_lastEventId, query) {
      tournament = undefined;
      return client.tournamentEvents(id, signal, query);
    },
    async receive({ name, data }) {
      if (name === 'standings') standings = data.items;
      if (name !== 'update') return;
      const { rounds, acts } = data.tournament;
      tournament = {
        ...data.tournament,
        rounds: merged(tournament?.rounds, rounds),
        acts: merged(tournament?.acts, acts),
      };
      await onChange({ tournament, standings });
    },
  });
}
