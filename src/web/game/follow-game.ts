/** Decides how a tab keeps up with its game: by a stream, by asking now and then, or not at all. */
import type { LiveGame } from '../../client/live-game';
import { currentToken } from '../connection';
import { GAME_STREAMS, StreamQuota } from '../stream-quota';

/** A hidden table asks only so that its tab's title can say whose turn it is. */
const POLL_MS = { stream: undefined, 'poll-in-sight': 1000, 'poll-hidden': 5000 };

type Mode = keyof typeof POLL_MS | 'rest';

export function followGame(live: LiveGame, signal: AbortSignal): void {
  let mode: Mode | undefined;
  const wantedMode = (): Mode => {
    const { game, failure } = live.state;
    if (failure !== undefined) return 'rest';
    if (!document.hidden) return quota.isGranted ? 'stream' : 'poll-in-sight';
    return game && (!game.shared || game.status === 'finished') ? 'rest' : 'poll-hidden';
  };
  const restart = (): void => {
    mode = wantedMode();
    if (mode === 'rest') live.stop();
    else live.start({ pollMs: POLL_MS[mode] });
  };
  const adjust = (): void => {
    if (mode !== wantedMode()) restart();
  };
  const quota = new StreamQuota(GAME_STREAMS, adjust);
  const askForStream = (): void => {
    if (document.hidden) quota.release();
    else quota.claim();
    adjust();
  };

  for (const type of ['visibilitychange', 'pointerdown', 'keydown']) {
    document.addEventListener(type, askForStream, { signal, capture: true });
  }
  // A stream whose network has gone only falls silent, but a new one fails at once.
  for (const type of ['online', 'offline']) addEventListener(type, restart, { signal });
  // Another tab may have joined this table or signed in, and a stream keeps the token that it began with.
  signal.addEventListener('abort', currentToken.subscribe(restart));
  const unsubscribe = live.subscribe(adjust);
  signal.addEventListener('abort', () => {
    unsubscribe();
    quota.close();
    live.stop();
  });
  askForStream();
}
