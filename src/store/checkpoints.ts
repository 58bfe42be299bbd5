/**
 * A checkpoint copies the write-ahead log into the database and waits for the disk, at times for hundreds of
 * milliseconds. SQLite would do that inside somebody's move, so a thread does it first, and leaves SQLite next to nothing.
 */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../core/package-path';
import { IN_MEMORY } from './store';

/** Gives a function that stops the thread, and resolves once it has let go of the database. */
export function checkpointInBackground(path: string, reportFault: (error: unknown) => void): () => Promise<void> {
  if (path === IN_MEMORY) return () => Promise.resolve();
  const thread = new Worker(packagePath('dist', 'store', 'checkpoint-thread.js'), { workerData: path });
  const exited = once(thread.on('message', reportFault), 'exit').catch(reportFault);
  return async () => {
    thread.postMessage('stop');
    await exited;
  };
}
