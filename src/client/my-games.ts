import type { ScrabbleClient } from './client';
import type { PlayerEvent } from './events';
import { followStream } from './follow-stream';
import type { FollowOptions } from './live-game';

export interface MyGamesOptions extends FollowOptions {
  readonly signal: AbortSignal;
  /** The next event waits for it. At a `caught-up` that is not `resumed`, list the games: nothing can then be missed. */
  readonly onEvent: (event: PlayerEvent) => unknown;
  /** Gets true when the stream breaks, and false when it is back. */
  readonly onOffline?: (isOffline: boolean) => void;
}

/**
 * Follows all of a player's games and invitations on one stream, through lost connections and restarts of the server.
 * It resolves when the signal aborts, and rejects with 401 `unauthorized` once the player is signed out.
 */
export function followMyGames(
  client: ScrabbleClient,
  { signal, pollMs, onEvent, onOffline }: MyGamesOptions,
): Promise<void> {
  return followStream<PlayerEvent>(client.keyring, {
    signal,
    pollMs,
    open: (lastEventId, query) => client.myEvents(signal, lastEventId, query),
    async receive(event) {
      await onEvent(event);
    },
    onOffline,
  });
}
