import type { PushHost } from './push/hosts';

export interface PushSettings {
  /** The only places that a push message may be sent to. */
  readonly hosts: readonly PushHost[];
  /** How a push service can reach the operator: a `mailto:` or `https:` URL. */
  readonly contact: string;
}

export interface WebhookSettings {
  readonly url: string;
  readonly secret: string;
}

/** What is undefined is turned off. */
export interface NotificationSettings {
  readonly push: PushSettings | undefined;
  readonly webhook: WebhookSettings | undefined;
}
