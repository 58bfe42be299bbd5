import { Webhook } from 'standardwebhooks';
import type { Time } from '../../../util/time';
import type { Address, Channel, Outcome } from '../channel';
import type { Notification } from '../notification';
import { post } from '../post';
import type { WebhookSettings } from '../settings';
import { payloadOf } from './payload';

const ADDRESSES: readonly Address[] = [{ receiver: 'webhook', tokenId: null }];
const GONE = 410;

/** Sends every player's notifications to the operator's URL, signed as Standard Webhooks says. */
export class WebhookChannel implements Channel {
  private readonly signer: Webhook;

  constructor(
    private readonly time: Time,
    private readonly settings: WebhookSettings,
  ) {
    this.signer = new Webhook(settings.secret);
  }

  addressesOf(): Promise<readonly Address[]> {
    return Promise.resolve(ADDRESSES);
  }

  serves({ tokenId }: Address): boolean {
    return tokenId === null;
  }

  /** Any refusal but 410 is tried again, since the operator may yet mend a wrong secret or path. */
  async send(notification: Notification, _address: Address, signal: AbortSignal): Promise<Outcome> {
    const [id, now, body] = [`msg_${notification.id}`, this.time.now(), payloadOf(notification)];
    const headers = {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now / 1000)),
      'webhook-signature': this.signer.sign(id, new Date(now), body),
    };
    const { status, failure } = await post(this.settings.url, headers, body, signal, () => this.time.now());
    return failure ? { ...failure, isFinal: status === GONE } : { type: 'delivered' };
  }
}
