import { setTimeout as sleep } from 'node:timers/promises';
import type { Workers } from './pool';

export interface HelpPlan {
  /** Most searches are over by then, and need no help. */
  readonly afterMs: number;
  /** Runs a helper as a background job: it then gives way to any caller. */
  readonly help: (signal: AbortSignal) => Promise<unknown>;
}

/** Runs a search while the other workers help, if they are idle. A helper that fails or is stopped spoils no answer. */
export async function withIdleHelpers<Result>(
  workers: Workers,
  { afterMs, help }: HelpPlan,
  search: () => Promise<Result>,
): Promise<Result> {
  const done = new AbortController();
  const { signal } = done;
  const helpIfIdle = async (): Promise<void> => {
    await sleep(afterMs, undefined, { signal });
    if (workers.stats.jobsWaiting === 0) await help(signal);
  };
  void Promise.allSettled(Array.from({ length: workers.size - 1 }, helpIfIdle));
  try {
    return await search();
  } finally {
    done.abort();
  }
}
