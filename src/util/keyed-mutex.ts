import { Mutex } from 'async-mutex';

/** Runs the work for each key one at a time, in order, and keeps nothing for a key that has none. */
export class KeyedMutex {
  private readonly mutexes = new Map<string, Mutex>();

  async run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const mutex = this.mutexes.get(key) ?? new Mutex();
    this.mutexes.set(key, mutex);
    const release = await mutex.acquire();
    try {
      return await work();
    } finally {
      release();
      if (!mutex.isLocked()) this.mutexes.delete(key);
    }
  }
}
