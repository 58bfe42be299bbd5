import { HOUR_MS } from '../../util/durations';
import { Refusal } from '../../util/refusal';
import { plural } from '../../util/text';
import type { Time } from '../../util/time';

/** One request can make many games, or none may be needed, so tables count against their director's address here. */
export class TableAllowance {
  private readonly used = new Map<number, { count: number; endsAt: number }>();

  constructor(
    private readonly time: Time,
    private readonly tablesPerHour: number | null,
  ) {}

  /** A round is paired whole, so it may pass the limit. */
  require(addressGroup: number): void {
    const { count, endsAt } = this.hourOf(addressGroup);
    if (this.tablesPerHour === null || count < this.tablesPerHour) return;
    const retryAfterSeconds = Math.ceil((endsAt - this.time.now()) / 1000);
    const limit = `The tournaments of one address may make ${plural(this.tablesPerHour, 'table')} an hour.`;
    throw new Refusal('rate-limited', `${limit} Wait ${plural(retryAfterSeconds, 'second')}.`, { retryAfterSeconds });
  }

  spend(addressGroup: number, tableCount: number): void {
    const { count, endsAt } = this.hourOf(addressGroup);
    if (this.tablesPerHour !== null) this.used.set(addressGroup, { count: count + tableCount, endsAt });
  }

  private hourOf(addressGroup: number): { count: number; endsAt: number } {
    const [hour, now] = [this.used.get(addressGroup), this.time.now()];
    return hour && now < hour.endsAt ? hour : { count: 0, endsAt: now + HOUR_MS };
  }
}
