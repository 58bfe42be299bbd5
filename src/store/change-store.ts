import type { GameRow } from './game-store';

export interface ChangeRow {
  readonly number: number;
  readonly gameId: string;
  /** Left out if the game has been deleted, or is no longer the player's. */
  readonly game?: GameRow;
}

/** Numbers the changes to each player's games in the order of their commits, and keeps the newest of each game. */
export interface ChangeStore {
  /** No other transaction can change these players' games or ratings until this one ends. Name them all in one call. */
  lockPlayers(playerIds: readonly string[]): Promise<void>;
  /** Gives the change's number. The player must be locked. */
  add(playerId: string, gameId: string, isRemoval: boolean, at: number): Promise<number>;
  /** 0 if there is none. */
  lastNumber(playerId: string): Promise<number>;
  /** Oldest first. */
  after(playerId: string, number: number, limit: number): Promise<ChangeRow[]>;
  deleteRemovalsBefore(time: number, limit: number): Promise<void>;
}
