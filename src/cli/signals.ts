import { constants } from 'node:os';

/** Has the process tidy up before a signal ends it, and gives the same work for other endings. It is done once. */
export function onShutdown(work: () => Promise<void> | void): () => Promise<void> {
  let tidying: Promise<void> | undefined;
  const tidy = (): Promise<void> => (tidying ??= Promise.resolve(work()));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) {
    process.once(signal, () => void tidy().finally(() => process.exit(128 + constants.signals[signal])));
  }
  // A window that closes sends its signal twice. And Node aborts if it exits with its terminal gone, so the signal ends it.
  process.on(
    'SIGHUP',
    () => void tidy().finally(() => process.removeAllListeners('SIGHUP').kill(process.pid, 'SIGHUP')),
  );
  return tidy;
}
