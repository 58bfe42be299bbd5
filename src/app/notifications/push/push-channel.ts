import { createHmac } from 'node:crypto';
import type { Database, Stores } from '../../../store/database';
import type { SubscriptionRow } from '../../../store/push-store';
import { DAY_MS } from '../../../util/durations';
import type { Time } from '../../../util/time';
import type { Address, Channel, Outcome } from '../channel';
import type { Notification } from '../notification';
import { post } from '../post';
import type { PushSettings } from '../settings';
import { wordingOf } from '../wording';
import { pushServiceOf } from './hosts';
import { loadWebPush } from './load-web-push';
import type { Vapid } from './vapid';

/** How long a push service keeps a message for a device that is off. */
const LONGEST_TTL_MS = 7 * DAY_MS;
const TOPIC_LENGTH = 32;
const SUBSCRIPTION_GONE = [404, 410];

function isWorthRetrying(status: number | undefined): boolean {
  return status === undefined || status === 408 || status === 429 || status >= 500;
}

/** A message replaces any that waits under the same topic. The service can read it, and a game's id lets anyone watch. */
function topicOf(gameId: string, { auth }: SubscriptionRow): string {
  return createHmac('sha256', auth).update(gameId).digest('base64url').slice(0, TOPIC_LENGTH);
}

/** Sends Web Push messages (RFC 8030), which only the subscribed browser can decrypt (RFC 8291). */
export class PushChannel implements Channel {
  constructor(
    private readonly database: Database,
    private readonly time: Time,
    private readonly vapid: Vapid,
    private readonly settings: PushSettings,
  ) {}

  async addressesOf({ push }: Stores, playerId: string): Promise<Address[]> {
    return (await push.subscriptionsOf(playerId)).flatMap(({ tokenId, endpoint }) => {
      const receiver = pushServiceOf(endpoint, this.settings.hosts);
      return receiver === undefined ? [] : { receiver, tokenId };
    });
  }

  serves({ tokenId }: Address): boolean {
    return tokenId !== null;
  }

  async send(notification: Notification, { tokenId }: Address, signal: AbortSignal): Promise<Outcome> {
    if (notification.isStale) return { type: 'dropped' };
    const subscriptions = await this.database.stores.push.subscriptionsOf(notification.playerId);
    const subscription = subscriptions.find((each) => each.tokenId === tokenId);
    // The list of hosts may have changed since the browser subscribed.
    if (!subscription || !pushServiceOf(subscription.endpoint, this.settings.hosts)) return { type: 'dropped' };

    const { endpoint, p256dh, auth } = subscription;
    const message = { type: notification.type, gameId: notification.game.id, ...wordingOf(notification) };
    const { cipherText } = (await loadWebPush()).encrypt(p256dh, auth, JSON.stringify(message), 'aes128gcm');
    const headers = await this.headersFor(notification, subscription);
    const { status, failure } = await post(endpoint, headers, cipherText, signal, () => this.time.now());
    if (!failure) return { type: 'delivered' };
    if (!SUBSCRIPTION_GONE.includes(status ?? 0)) return { ...failure, isFinal: !isWorthRetrying(status) };
    await this.database.transaction(({ push }) => push.deleteEndpoint(endpoint));
    return { type: 'dropped' };
  }

  private async headersFor(
    { type, game, deadline }: Notification,
    subscription: SubscriptionRow,
  ): Promise<Record<string, string>> {
    const isAwaited = type === 'your-move' || type === 'deadline-near' || type === 'ready-needed';
    const ttlMs = Math.min(isAwaited && deadline ? deadline.inMs : Infinity, LONGEST_TTL_MS);
    return {
      authorization: await this.vapid.authorization(new URL(subscription.endpoint).origin, this.settings.contact),
      'content-type': 'application/octet-stream',
      'content-encoding': 'aes128gcm',
      ttl: String(Math.max(Math.ceil(ttlMs / 1000), 0)),
      topic: topicOf(game.id, subscription),
      // A dozing phone gets other messages only when it next wakes.
      urgency: isAwaited && deadline ? 'high' : 'normal',
    };
  }
}
