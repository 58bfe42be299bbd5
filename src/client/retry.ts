import { ApiError, isRefusal, isTemporary } from './errors';

const FIRST_DELAY_MS = 200;
const LONGEST_DELAY_MS = 3000;
/** A fault in the server that comes back this often will not go away. */
const MAX_FAULTS = 3;

/** Ends early, and quietly, if the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    };
    const timer = setTimeout(end, signal?.aborted ? 0 : ms);
    signal?.addEventListener('abort', end);
  });
}

/** It is spread at random, so that the clients of a server that restarts do not all come back at once. */
export function delayAfter(error: unknown, failures: number): number {
  const delay = Math.min(FIRST_DELAY_MS * 2 ** failures, LONGEST_DELAY_MS) * (0.5 + Math.random() / 2);
  return Math.max(delay, error instanceof ApiError ? error.retryAfterMs : 0);
}

/** Tries until the server answers for good. An action keeps its key from one try to the next. */
export async function persist<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let failures = 0, faults = 0; ; failures++) {
    try {
      return await request();
    } catch (error) {
      if (!isTemporary(error) || (isRefusal(error, 'internal') && ++faults === MAX_FAULTS)) throw error;
      await pause(delayAfter(error, failures), signal);
      signal?.throwIfAborted();
    }
  }
}
