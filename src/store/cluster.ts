/** What the servers on one database need in order to work together. */
import type { Stores } from './database';

export interface PlayerInGame {
  readonly gameId: string;
  readonly playerId: string;
}

/** Who has a stream open on which server. */
export interface PresenceStore {
  /** These two are for this server's streams. */
  add(players: readonly PlayerInGame[]): Promise<void>;
  remove(players: readonly PlayerInGame[]): Promise<void>;
  /** The players who are connected to the game through other servers. */
  playersElsewhere(gameId: string): Promise<string[]>;
  hasLostServers(): Promise<boolean>;
  /** Forgets the servers that have lost their connection, and gives the games in which they had players. */
  removeLostServers(): Promise<string[]>;
}

export interface ClusterStores extends Stores {
  readonly presence: PresenceStore;
}

export type ReleaseClaim = () => void;

export interface Cluster {
  readonly stores: ClusterStores;
  /** When this rises, the server may have missed outbox rows, and the others may have forgotten its presence. */
  readonly reconnectCount: number;
  transaction<Result>(work: (stores: ClusterStores) => Promise<Result>): Promise<Result>;
  /** Reserves the searches of a game or a review for this server, until it releases them or dies. Undefined if another has them. */
  claim(subject: string): Promise<ReleaseClaim | undefined>;
  /** The uptime now, as far as the other servers' saves show it. */
  readUptime(): Promise<number>;
  /** Saves this server's uptime, and gives the site's. The others count on from it only if it `isRunning`. */
  saveUptime(ms: number, isRunning: boolean): Promise<number>;
}
