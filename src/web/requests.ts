/** Hooks for talking to the server from a component. */
import { useCallback, useEffect, useState } from 'preact/hooks';
import { ConnectionError, isTemporary } from '../client/errors';
import { pause, persist } from '../client/retry';
import { explain, type FieldNames } from './refusals';

export interface QueryState<Data> {
  /** The newest to have come, which may be to an earlier question. */
  readonly data?: Data;
  /** Why the newest try failed, whether or not another is to follow. */
  readonly error?: string;
  /** The server is out of reach, and is being tried again. */
  readonly isOffline?: boolean;
  readonly isCurrent: boolean;
}

export interface RefreshableQuery<Data> extends QueryState<Data> {
  readonly refresh: () => void;
}

export interface MutationState {
  readonly isBusy: boolean;
  readonly error?: string;
  /** Does nothing while another is under way. */
  readonly run: (act: () => Promise<unknown>) => void;
  readonly setError: (error?: string) => void;
}

export const UNREACHABLE = 'The server cannot be reached. Trying again…';

interface Answer<Data> extends Omit<QueryState<Data>, 'isCurrent'> {
  /** The question that the data, or a refusal, is to. */
  readonly to?: unknown;
}

/** Never ends if the signal aborts first. */
function untilVisible(signal: AbortSignal): Promise<unknown> {
  if (!document.hidden) return Promise.resolve();
  return new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true, signal }));
}

/**
 * Reads from the server whenever `ask` changes. For as long as the server is out of reach it says so, keeps the data that
 * it has, and tries again. With `refreshMs` it keeps reading, until it has data that `mayChange` says is final.
 * The signal aborts once the answer is no longer wanted.
 */
export function useQuery<Data>(
  ask: (signal: AbortSignal) => Promise<Data>,
  refreshMs?: number,
  mayChange?: (data: Data) => boolean,
): QueryState<Data> {
  const [answer, setAnswer] = useState<Answer<Data>>({});
  useEffect(() => {
    const interest = new AbortController();
    const { signal } = interest;
    const report = (cause: unknown): never => {
      const isOffline = cause instanceof ConnectionError;
      const error = isOffline ? UNREACHABLE : explain(cause);
      if (!signal.aborted && isTemporary(cause)) setAnswer((known) => ({ ...known, error, isOffline }));
      throw cause;
    };
    let isFinal = false;
    const read = async (): Promise<void> => {
      try {
        const data = await persist(() => ask(signal).catch(report), signal);
        isFinal = mayChange?.(data) === false;
        if (!signal.aborted) setAnswer({ data, to: ask });
      } catch (cause) {
        if (signal.aborted) return;
        setAnswer(({ data, to }) => ({ data: to === ask ? data : undefined, error: explain(cause), to: ask }));
      }
    };
    const keepFresh = async (): Promise<void> => {
      do {
        await read();
        if (refreshMs === undefined || isFinal) return;
        await pause(refreshMs, signal);
        await untilVisible(signal);
      } while (!signal.aborted);
    };
    void keepFresh();
    return (): void => interest.abort();
  }, [ask, refreshMs, mayChange]);
  const { to, ...state } = answer;
  return { ...state, isCurrent: to === ask };
}

/** `useQuery`, for what the player's own actions change. */
export function useRefreshableQuery<Data>(ask: () => Promise<Data>): RefreshableQuery<Data> {
  // An object, so that a copy of it asks the server again.
  const [question, setQuestion] = useState({ ask });
  const query = useQuery(useCallback(() => question.ask(), [question]));
  return { ...query, refresh: useCallback(() => setQuestion({ ask }), [ask]) };
}

/** Something that the player asks for, once. */
export function useMutation(fieldNames?: FieldNames): MutationState {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const run = (act: () => Promise<unknown>): void => {
    if (isBusy) return;
    setBusy(true);
    setError(undefined);
    act()
      .catch((cause: unknown) => setError(explain(cause, fieldNames)))
      .finally(() => setBusy(false));
  };
  return { isBusy, error, run, setError };
}
