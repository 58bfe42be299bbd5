import { constants } from 'node:os';

/** Has the process tidy up before a signal ends it. A second signal ends it at once. */
export function beforeBeingStopped(tidy: () => Promise<void>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => void tidy().finally(() => process.exit(128 + constants.signals[signal])));
  }
}
