const SHARE_OF_CLOCK = 1 / 20;
const SHARE_OF_TIMEOUT = 1 / 3;

/** What a move may take of the time left on its clock, and of the time until its seat would lose. */
export function maxThinkMsFor(clockMs: number, untilTimeoutMs: number): number {
  return Math.min(clockMs * SHARE_OF_CLOCK, untilTimeoutMs * SHARE_OF_TIMEOUT);
}
