export interface PushKey {
  /** The server's VAPID key, as base64url. Give it to `pushManager.subscribe` as `applicationServerKey`. */
  publicKey: string;
}

export interface PushSubscriptionKeys {
  /** The browser's public key: a P-256 point of 65 bytes, as base64url. */
  p256dh: string;
  /** The browser's secret: 16 bytes, as base64url. */
  auth: string;
}

/** What a browser's `PushSubscription.toJSON()` gives. */
export interface PushSubscriptionRequest {
  /** A URL of at most 2,048 characters, at a browser's push service or a host that the operator has listed. */
  endpoint: string;
  /** It is ignored: the push service says when a subscription has ended. */
  expirationTime?: number | null;
  keys: PushSubscriptionKeys;
}
