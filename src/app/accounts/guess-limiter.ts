import { LRUCache } from 'lru-cache';
import { adjustCount } from '../../util/counts';
import { HOUR_MS, MINUTE_MS } from '../../util/durations';
import { KeyedMutex } from '../../util/keyed-mutex';
import { Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import type { Time } from '../../util/time';

interface Failures {
  readonly count: number;
  readonly at: number;
}

/** Failures are forgotten one at a time, at this pace. */
interface Allowance {
  readonly free: number;
  readonly forgetEachMs: number;
}

const FROM_AN_ADDRESS: Allowance = { free: 30, forgetEachMs: 10_000 };
const AT_A_HANDLE: Allowance = { free: 20, forgetEachMs: 5 * MINUTE_MS };
/** For one address at one handle. The wait doubles with each further failure. */
const USUAL_BACK_OFF = { free: 5, firstMs: 1000, longestMs: 5 * MINUTE_MS };
const BACK_OFF_UNDER_ATTACK = { free: 1, firstMs: MINUTE_MS, longestMs: 15 * MINUTE_MS };

const MAX_WAITING_FROM_AN_ADDRESS = 100;
const KEPT_COUNTS = 50_000;

export function badCredentials(): Refusal {
  return new Refusal('bad-credentials', 'That is not a valid handle and password, or a code that is still good.');
}

/**
 * Slows the guessing of passwords and codes. Only an address that has failed ever waits: many failures at one handle
 * lengthen the waits of those who fail there, so a stranger elsewhere cannot lock its owner out.
 */
export class GuessLimiter {
  private readonly failures = new LRUCache<string, Failures>({ max: KEPT_COUNTS });
  private readonly queues = new KeyedMutex();
  private readonly waiting = new Map<string, number>();

  constructor(private readonly time: Time) {}

  /** An address hashes one password at a time, so it cannot crowd out others, nor outrun its count of failures. */
  async inTurn<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    if ((this.waiting.get(address) ?? 0) >= MAX_WAITING_FROM_AN_ADDRESS) {
      throw new Refusal('rate-limited', 'Too many passwords from your address are being checked. Try again shortly.');
    }
    adjustCount(this.waiting, address, 1);
    return this.queues.run(address, work).finally(() => adjustCount(this.waiting, address, -1));
  }

  /** `check` gives undefined for a wrong password. `subject` is what is being guessed at, such as a handle. */
  tryPassword<Result>(address: string, subject: string, check: () => Promise<Result | undefined>): Promise<Result> {
    const [byAddress, bySubject, byBoth] = [`address ${address}`, `subject ${subject}`, `both ${address} ${subject}`];
    return this.inTurn(address, async () => {
      const isUnderAttack = this.waitFor(bySubject, AT_A_HANDLE) > 0;
      this.requireNoWait(Math.max(this.waitFor(byAddress, FROM_AN_ADDRESS), this.backOffFor(byBoth, isUnderAttack)));
      const result = await check();
      if (result !== undefined) {
        this.failures.delete(byBoth);
        return result;
      }
      this.addFailure(byAddress, FROM_AN_ADDRESS);
      this.addFailure(bySubject, AT_A_HANDLE);
      this.failures.set(byBoth, { count: (this.recent(byBoth)?.count ?? 0) + 1, at: this.time.monotonic() });
      throw badCredentials();
    });
  }

  /** Codes are counted apart, so they still let an owner in from an address that a guesser shares. */
  tryCode<Result>(address: string, check: () => Promise<Result | undefined>): Promise<Result> {
    const key = `codes ${address}`;
    return this.inTurn(key, async () => {
      this.requireNoWait(this.waitFor(key, FROM_AN_ADDRESS));
      const result = await check();
      if (result !== undefined) return result;
      this.addFailure(key, FROM_AN_ADDRESS);
      throw badCredentials();
    });
  }

  private countOf(key: string, { forgetEachMs }: Allowance): number {
    const { count, at } = this.failures.get(key) ?? { count: 0, at: 0 };
    return Math.max(count - (this.time.monotonic() - at) / forgetEachMs, 0);
  }

  private addFailure(key: string, allowance: Allowance): void {
    this.failures.set(key, { count: this.countOf(key, allowance) + 1, at: this.time.monotonic() });
  }

  private waitFor(key: string, allowance: Allowance): number {
    return (this.countOf(key, allowance) + 1 - allowance.free) * allowance.forgetEachMs;
  }

  private recent(key: string): Failures | undefined {
    const failures = this.failures.get(key);
    return failures && this.time.monotonic() - failures.at < HOUR_MS ? failures : undefined;
  }

  private backOffFor(key: string, isUnderAttack: boolean): number {
    const { free, firstMs, longestMs } = isUnderAttack ? BACK_OFF_UNDER_ATTACK : USUAL_BACK_OFF;
    const failures = this.recent(key);
    if (!failures || failures.count < free) return 0;
    return failures.at + Math.min(firstMs * 2 ** (failures.count - free), longestMs) - this.time.monotonic();
  }

  private requireNoWait(waitMs: number): void {
    if (waitMs <= 0) return;
    const retryAfterSeconds = Math.ceil(waitMs / 1000);
    const detail = `There have been too many wrong tries from your address. Wait ${plural(retryAfterSeconds, 'second')}.`;
    throw new Refusal('rate-limited', detail, { retryAfterSeconds });
  }
}
