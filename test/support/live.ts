import type { ScrabbleClient } from '../../src/client/client';
import { LiveGame } from '../../src/client/live-game';

/** Gives a function that follows a game until the test has ended, however it ends. */
export function useLiveGames() {
  const followed: LiveGame[] = [];
  afterEach(() => followed.splice(0).forEach((live) => live.stop()));
  return (client: ScrabbleClient, id: string) => {
    const live = new LiveGame(client, id).start();
    followed.push(live);
    return live;
  };
}
