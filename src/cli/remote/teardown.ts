import { setTimeout as sleep } from 'node:timers/promises';
import { onShutdown } from '../signals';

/** Adds a step to the tidying up. The steps run last first, and a failed one does not stop the rest. */
export type Defer = (step: () => unknown) => void;

/** Tidies up once, whether the work ends, throws or is cut short by a signal. */
export async function withTeardown(work: (defer: Defer) => Promise<void>): Promise<void> {
  const steps: (() => unknown)[] = [];
  const unwind = async (): Promise<void> => {
    const step = steps.pop();
    if (!step) return;
    try {
      await step();
    } finally {
      await unwind();
    }
  };
  const tidy = onShutdown(unwind);
  try {
    await work((step) => void steps.push(step));
  } finally {
    await tidy();
  }
}

const SHUTDOWN_MS = 5000;

/** For a last request, which must not keep a user waiting on a server that is down. Gives whether it succeeded. */
export function atShutdown(request: Promise<unknown>): Promise<boolean> {
  const succeeded = request.then(
    () => true,
    () => false,
  );
  return Promise.race([succeeded, sleep(SHUTDOWN_MS, false, { ref: false })]);
}
