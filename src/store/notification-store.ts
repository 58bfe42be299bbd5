export interface NewNotification {
  readonly id: string;
  readonly gameId: string;
  /** The queue that it waits in. */
  readonly receiver: string;
  /** The device to push to. Null for the webhook. */
  readonly tokenId: string | null;
  readonly type: string;
  readonly playerId: string;
  readonly fromId: string | null;
  readonly turnCount: number;
  readonly createdAt: number;
}

export interface NotificationRow extends NewNotification {
  /** With the one in hand. */
  readonly attempts: number;
}

export interface ReceiverQueue {
  readonly receiver: string;
  /** Of its earliest notification. */
  readonly dueAt: number;
}

/** The notifications that have yet to be delivered, which go when their game does. Its times are dates. */
export interface NotificationStore {
  /** It is due at once, and replaces any other for the same game and device. */
  add(notification: NewNotification): Promise<void>;
  /** Those that are not empty. */
  queues(): Promise<ReceiverQueue[]>;
  /** Takes up to `limit` that are due, and puts them off until `until`, so that no other server takes them meanwhile. */
  lease(receiver: string, now: number, until: number, limit: number): Promise<NotificationRow[]>;
  /** It does nothing if the row has been leased again since. */
  putOff(leased: NotificationRow, until: number): Promise<void>;
  delete(id: string): Promise<void>;
}
