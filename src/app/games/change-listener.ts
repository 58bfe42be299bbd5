import type { Stores } from '../../store/database';
import type { Game, LoggedEvent } from './game';

export interface StoredChange {
  readonly stores: Stores;
  /** Left out for a new game. */
  readonly before?: Game;
  readonly game: Game;
  /** Empty for a new game. */
  readonly events: readonly LoggedEvent[];
  readonly now: number;
  readonly uptime: number;
  /** The player whose request made the change. Left out for the server's own acts. */
  readonly actorId?: string;
}

/** It runs in the transaction of every change to a game, so what it writes stands or falls with the change. */
export type ChangeListener = (change: StoredChange) => Promise<void> | void;
