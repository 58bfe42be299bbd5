import { LRUCache } from 'lru-cache';
import type { Database } from '../../../store/database';
import type { VapidKeys } from '../../../store/push-store';
import { HOUR_MS } from '../../../util/durations';
import type { Time } from '../../../util/time';
import { loadWebPush } from './load-web-push';

const CACHED_HEADERS = 100;
/** A signed token is good for 12 hours, and Apple asks for a new one no more than once an hour. */
const REUSE_MS = 2 * HOUR_MS;

/** How the server proves to a push service that it is the one that the browser subscribed to (RFC 8292). */
export class Vapid {
  private readonly headers = new LRUCache<string, { text: string; madeAt: number }>({ max: CACHED_HEADERS });
  private knownKeys: VapidKeys | undefined;

  constructor(
    private readonly database: Database,
    private readonly time: Time,
  ) {}

  async keys(): Promise<VapidKeys> {
    return (this.knownKeys ??= (await this.database.stores.push.keys()) ?? (await this.makeKeys()));
  }

  /** The `Authorization` header for the push service at that origin. */
  async authorization(origin: string, contact: string): Promise<string> {
    const [{ publicKey, privateKey }, { getVapidHeaders }] = [await this.keys(), await loadWebPush()];
    const [cached, now] = [this.headers.get(origin), this.time.now()];
    if (cached && Math.abs(now - cached.madeAt) < REUSE_MS) return cached.text;
    const text = getVapidHeaders(origin, contact, publicKey, privateKey, 'aes128gcm').Authorization;
    this.headers.set(origin, { text, madeAt: now });
    return text;
  }

  /** Of servers that make keys at the same moment, all use those of the first. */
  private async makeKeys(): Promise<VapidKeys> {
    const made = (await loadWebPush()).generateVAPIDKeys();
    return this.database.transaction(async ({ push }) => {
      await push.addKeys(made);
      return (await push.keys()) ?? made;
    });
  }
}
