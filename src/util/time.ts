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

export function sleep(time: Time, ms: number): Promise<void> {
  return new Promise((resolve) => time.after(ms, resolve));
}

export function every(time: Time, ms: number, work: () => void): Cancel {
  const tick = (): void => {
    cancel = time.after(ms, tick);
    work();
  };
  let cancel = time.after(ms, tick);
  return () => cancel();
}
