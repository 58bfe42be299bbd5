/** Both are base64url. */
export interface VapidKeys {
  readonly publicKey: string;
  readonly privateKey: string;
}

export interface SubscriptionRow {
  readonly tokenId: string;
  readonly endpoint: string;
  /** The browser's public key and its secret, as base64url. */
  readonly p256dh: string;
  readonly auth: string;
}

/** The server's keys for Web Push, and the browsers' subscriptions, which go when their tokens do. */
export interface PushStore {
  keys(): Promise<VapidKeys | undefined>;
  /** It does nothing if there are keys already. */
  addKeys(keys: VapidKeys): Promise<void>;
  /** Replaces the token's subscription, and takes the endpoint from any other token. False if the token has gone. */
  subscribe(subscription: SubscriptionRow): Promise<boolean>;
  unsubscribe(tokenId: string): Promise<void>;
  deleteEndpoint(endpoint: string): Promise<void>;
  subscriptionsOf(playerId: string): Promise<SubscriptionRow[]>;
}
