import type { Logger } from '../util/log';
import { WorkerPool } from '../workers/pool/pool';
import type { Settings } from './settings';

/** No job takes nearly this much longer than it was allowed, unless it is stuck. */
const MAX_OVERRUN_MS = 30_000;

export function startWorkers({ workerCount, limits }: Settings, { warn }: Logger): WorkerPool {
  return new WorkerPool(workerCount, { queueLimit: limits.queuedSearches, maxOverrunMs: MAX_OVERRUN_MS, warn });
}
