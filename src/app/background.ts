/** What the work that no request waits for has in common. */
import type { Database } from '../store/database';
import { isRefusal } from '../util/refusal';
import { every, type Cancel, type Time } from '../util/time';

export interface BackgroundDependencies {
  readonly database: Database;
  readonly time: Time;
  readonly reportError: (error: unknown) => void;
}

/** The database has told the operator of an outage already. */
export function reportUnlessBusy({ reportError }: BackgroundDependencies): (error: unknown) => void {
  return (error) => {
    if (!isRefusal(error, 'busy')) reportError(error);
  };
}

/** Runs `work` at that interval. It skips a turn while the last run is still going, and a failure does not end it. */
export function repeat(dependencies: BackgroundDependencies, intervalMs: number, work: () => Promise<void>): Cancel {
  let isRunning = false;
  return every(dependencies.time, intervalMs, () => {
    if (isRunning) return;
    isRunning = true;
    void work()
      .catch(reportUnlessBusy(dependencies))
      .finally(() => (isRunning = false));
  });
}
