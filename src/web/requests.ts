/** Hooks for talking to the server from a component. */
import { useEffect, useState } from 'preact/hooks';
import { ConnectionError, isRefusal, messageOf } from '../client/errors';
import { pause, persist } from '../client/retry';

export interface QueryState<Data> {
  /** The newest to have come, which may be to an earlier question. */
  readonly data?: Data;
  readonly error?: string;
  readonly isCurrent: boolean;
}

export interface MutationState {
  readonly isBusy: boolean;
  readonly error?: string;
  /** Does nothing while another is under way. */
  readonly run: (act: () => Promise<unknown>) => void;
  readonly setError: (error?: string) => void;
}

function explain(error: unknown): string {
  if (error instanceof ConnectionError) return 'The server cannot be reached. Try again in a moment.';
  return isRefusal(error, 'stale-version') ? 'The game has just moved on. Look, and try again.' : messageOf(error);
}

/** Reads from the server whenever `ask` changes, and tries again for as long as it is out of reach. */
export function useQuery<Data>(ask: () => Promise<Data>, refreshMs?: number): QueryState<Data> {
  const [answer, setAnswer] = useState<{ data?: Data; error?: string; to?: unknown }>({});
  useEffect(() => {
    const interest = new AbortController();
    const { signal } = interest;
    const read = async (): Promise<void> => {
      const outcome = await persist(ask, signal).then(
        (data) => ({ data }),
        (error: unknown) => ({ error: explain(error) }),
      );
      if (!signal.aborted) setAnswer({ ...outcome, to: ask });
    };
    const keepFresh = async (): Promise<void> => {
      await read();
      while (refreshMs !== undefined && !signal.aborted) {
        await pause(refreshMs, signal);
        if (!document.hidden && !interest.signal.aborted) await read();
      }
    };
    void keepFresh();
    return (): void => interest.abort();
  }, [ask, refreshMs]);
  return { data: answer.data, error: answer.error, isCurrent: answer.to === ask };
}

/** Something that the player asks for, once. */
export function useMutation(): MutationState {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const run = (act: () => Promise<unknown>): void => {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    act()
      .catch((cause: unknown) => setError(explain(cause)))
      .finally(() => setBusy(false));
  };
  return { isBusy, error, run, setError };
}
