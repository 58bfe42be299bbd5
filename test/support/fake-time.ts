import { setImmediate as nextTick } from 'node:timers/promises';
import type { Time } from '../../src/util/time';

/** Time that moves only when a test moves it. */
export class FakeTime implements Time {
  /** What has been committed reaches the timers through the outbox, a tick later. */
  static settle = async () => {
    await nextTick();
    await nextTick();
  };

  private ms = 0;
  private timers = new Set<{ at: number; work: () => void }>();

  /** With `runsDueTimers` off, even a timer for now waits for `advance`. */
  constructor(private readonly runsDueTimers = true) {}

  now() {
    return Date.UTC(2030, 0, 1) + this.ms;
  }

  monotonic() {
    return this.ms;
  }

  after(ms: number, work: () => void) {
    const timer = { at: this.ms + ms, work };
    this.timers.add(timer);
    if (ms === 0 && this.runsDueTimers) setImmediate(() => this.timers.delete(timer) && work());
    return () => void this.timers.delete(timer);
  }

  get timerCount() {
    return this.timers.size;
  }

  /** Runs the timers that come due, in order. */
  async advance(ms: number) {
    const end = this.ms + ms;
    for (;;) {
      await FakeTime.settle();
      const [next] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!next) break;
      this.ms = Math.max(this.ms, next.at);
      this.timers.delete(next);
      next.work();
    }
    this.ms = end;
  }

  /** Moves on with no timer run, as when the process is too busy to run them. */
  jump(ms: number) {
    this.ms += ms;
  }

  /** Forgets every timer, as a crash does. */
  dropTimers() {
    this.timers.clear();
  }
}
