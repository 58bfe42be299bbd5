import type { LogRow } from './game-store';

export interface TournamentChange {
  readonly tournamentId: string;
  /** 1 for a new tournament. */
  readonly version: number;
  /** This and the next are JSON. The store does not look inside them. */
  readonly events: string;
  readonly summary: string;
  readonly isDue: boolean;
  readonly joinedIds: readonly string[];
  readonly leftIds: readonly string[];
  readonly at: number;
}

export interface TournamentRow {
  /** Rises with each new tournament. */
  readonly key: number;
  readonly id: string;
  readonly version: number;
  readonly summary: string;
  readonly createdAt: number;
}

export interface TournamentStore {
  versionOf(id: string): Promise<number | undefined>;
  /** Gives the version too. Lock a tournament after its games, and before any player. */
  lock(id: string): Promise<number | undefined>;
  readLog(id: string, afterVersion: number, lastVersion: number): Promise<LogRow[]>;
  /** A tournament that is not new must be locked. */
  save(change: TournamentChange): Promise<void>;
  delete(id: string): Promise<void>;
  /** Newest first. */
  ofPlayer(playerId: string, beforeKey: number, limit: number): Promise<TournamentRow[]>;
  dueIds(): Promise<string[]>;
  idsUnchangedSince(time: number): Promise<string[]>;
}
