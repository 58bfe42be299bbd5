/** Keeps a stream open: when it breaks, it is opened again after the last event that was received. */
import { ApiError, isTemporary, SIGNED_OUT } from './errors';
import { delayAfter, pause } from './retry';
import type { Keyring } from './transport';

interface Stream<Event> {
  readonly signal: AbortSignal;
  /** Asks for news this often, and holds no connection in between. */
  readonly pollMs?: number;
  open(lastEventId: string | undefined, query: { once?: boolean }): AsyncIterable<Event>;
  /** `isFresh` holds until an event with an id has been received. If this throws, the connection counts as failed. */
  receive(event: Event, isFresh: boolean): Promise<void>;
  onBreak?(): void;
  /** Gets true when the stream breaks, and false when it is back. */
  readonly onOffline?: (isOffline: boolean) => void;
}

/** Resolves once the signal has aborted. It rejects on an error that another try would not mend. */
export async function followStream<Event extends { id?: string }>(
  keyring: Keyring,
  stream: Stream<Event>,
): Promise<void> {
  const { signal, pollMs } = stream;
  const query = pollMs === undefined ? {} : { once: true };
  const isStopped = (): boolean => signal.aborted;
  let wasOffline = false;
  const report = (isOffline: boolean): void => {
    if (isOffline !== wasOffline) stream.onOffline?.(isOffline);
    wasOffline = isOffline;
  };
  let last: { id?: string; token?: string } = {};
  for (let failures = 0; !isStopped(); failures++) {
    // With no token, a player's stream would go on as a spectator's.
    if (last.token && !keyring.token)
      throw new ApiError({ status: 401, code: 'unauthorized', title: 'Signed out', detail: SIGNED_OUT });
    // What another player has seen says nothing of what this one has missed.
    if (keyring.token !== last.token) last = {};
    let cause: unknown;
    let opened: Keyring | undefined;
    try {
      for await (const event of stream.open(last.id, query)) {
        if (isStopped()) return;
        // It is read only now, since a custom `fetch` may have put another token in the place of a refused one.
        opened ??= { token: keyring.token };
        report(false);
        await stream.receive(event, last.id === undefined);
        last = { id: event.id ?? last.id, token: opened.token };
        failures = 0;
      }
    } catch (error) {
      if (!isStopped() && !isTemporary(error)) throw error;
      cause = error;
    }
    if (isStopped()) return;
    if (cause !== undefined || pollMs === undefined) {
      stream.onBreak?.();
      report(true);
    }
    await pause(Math.max(delayAfter(cause, failures), pollMs ?? 0), signal);
  }
}
