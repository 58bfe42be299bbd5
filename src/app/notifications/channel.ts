import type { Stores } from '../../store/database';
import type { NewNotification } from '../../store/notification-store';
import type { Notification } from './notification';

export type Address = Pick<NewNotification, 'receiver' | 'tokenId'>;

export type Outcome =
  | { readonly type: 'delivered' }
  /** There is no longer anyone to tell, or anything to tell them. */
  | { readonly type: 'dropped' }
  | Failure;

export interface Failure {
  readonly type: 'failed';
  /** For the operator. It holds no URL, which is a secret. */
  readonly cause: string;
  /** Another attempt would fail too. */
  readonly isFinal?: boolean;
  /** The date before which the receiver wants no more. */
  readonly retryAt?: number;
}

/** One way to reach players. */
export interface Channel {
  /** It runs in the transaction of a move. */
  addressesOf(stores: Stores, playerId: string): Promise<readonly Address[]>;
  /** Whether that is one of its addresses. */
  serves(address: Address): boolean;
  send(notification: Notification, address: Address, signal: AbortSignal): Promise<Outcome>;
}
