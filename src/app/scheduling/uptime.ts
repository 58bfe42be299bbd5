import type { Store } from '../../store/game-store';

export type Cancel = () => void;

/** All that the server knows of time. Tests bring their own. */
export interface Time {
  /** The date, in milliseconds since 1970. */
  now(): number;
  /** Milliseconds from any fixed point. Setting the date does not move it. */
  monotonic(): number;
  /** A very long wait may end early. */
  after(ms: number, work: () => void): Cancel;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export const systemTime: Time = {
  now: () => Date.now(),
  monotonic: () => performance.now(),
  after(ms, work) {
    const timer = setTimeout(work, Math.min(ms, LONGEST_TIMER_MS));
    return () => clearTimeout(timer);
  },
};

export function every(time: Time, ms: number, work: () => void): Cancel {
  const tick = (): void => {
    cancel = time.after(ms, tick);
    work();
  };
  let cancel = time.after(ms, tick);
  return () => cancel();
}

/** Time that passes only while a server runs on this database. Game clocks go by it, so nobody pays for an outage. */
export class Uptime {
  private offset: number;
  private stoppedAt: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly time: Time,
  ) {
    this.offset = store.readUptime() - Math.floor(time.monotonic());
  }

  now(): number {
    return this.stoppedAt ?? this.offset + Math.floor(this.time.monotonic());
  }

  /** A server that is stopping, or cannot save a move, is down as far as the clocks go. */
  stop(): void {
    this.stoppedAt = this.now();
  }

  resume(): void {
    if (this.stoppedAt === undefined) return;
    this.offset = this.stoppedAt - Math.floor(this.time.monotonic());
    this.stoppedAt = undefined;
  }

  /** After a restart, time goes on from the last save. */
  save(): void {
    this.store.saveUptime(this.now());
  }
}
