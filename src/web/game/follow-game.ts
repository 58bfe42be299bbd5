import type { LiveGame } from '../../client/live-game';
import { keepFollowing } from '../follow-mode';

export function followGame(live: LiveGame, signal: AbortSignal): void {
  const adjust = keepFollowing(
    {
      start: (options) => live.start(options),
      stop: () => live.stop(),
      hasFailed: () => live.state.failure !== undefined,
      mattersWhileHidden() {
        const { game } = live.state;
        return !game || (game.shared && game.status !== 'finished');
      },
    },
    signal,
  );
  signal.addEventListener('abort', live.subscribe(adjust));
}
