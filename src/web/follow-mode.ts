/** Decides how a tab keeps up with a game or a tournament: by a stream, by asking now and then, or not at all. */
import type { FollowOptions } from '../client/live-game';
import { currentToken } from './connection';
import { GAME_STREAMS, StreamQuota } from './stream-quota';

/** A hidden tab asks only so that its title can say that the player is awaited. */
const POLL_MS = { stream: undefined, 'poll-in-sight': 1000, 'poll-hidden': 5000 };

type Mode = keyof typeof POLL_MS | 'rest';

export interface Followed {
  /** Takes the place of any earlier start. */
  start(options: FollowOptions): void;
  stop(): void;
  hasFailed(): boolean;
  mattersWhileHidden(): boolean;
}

/** Gives a function to call whenever the answers of `followed` may have changed. */
export function keepFollowing(followed: Followed, signal: AbortSignal): () => void {
  let mode: Mode | undefined;
  const wantedMode = (): Mode => {
    if (followed.hasFailed()) return 'rest';
    if (!document.hidden) return quota.isGranted ? 'stream' : 'poll-in-sight';
    return followed.mattersWhileHidden() ? 'poll-hidden' : 'rest';
  };
  const restart = (): void => {
    mode = wantedMode();
    if (mode === 'rest') followed.stop();
    else followed.start({ pollMs: POLL_MS[mode] });
  };
  const adjust = (): void => {
    if (!signal.aborted && mode !== wantedMode()) restart();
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
  // Another tab may have joined or signed in, and a stream keeps the token that it began with.
  signal.addEventListener('abort', currentToken.subscribe(restart));
  signal.addEventListener('abort', () => {
    quota.close();
    followed.stop();
  });
  askForStream();
  return adjust;
}
