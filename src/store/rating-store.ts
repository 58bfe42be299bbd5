import type { GameRow } from './game-store';

export interface RatingRow {
  readonly value: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly wins: number;
  readonly losses: number;
  readonly ties: number;
}

export interface RatedPlayerRow extends RatingRow {
  readonly id: string;
  readonly handle: string;
  readonly name: string;
}

export interface PastRatingRow {
  /** Counts the player's rated games, from 1. */
  readonly number: number;
  readonly gameId: string | null;
  readonly value: number;
  readonly deviation: number;
  readonly at: number;
}

export interface RatingStore {
  find(playerId: string): Promise<RatingRow | undefined>;
  /** Sets the rating that the game has led to. It throws if that game has been counted for the player before. */
  save(playerId: string, rating: RatingRow, gameId: string, at: number): Promise<void>;
  /** Players in good standing, highest first. */
  ranking(offset: number, limit: number): Promise<RatedPlayerRow[]>;
  /** These two give the newest first. */
  pastRatings(playerId: string, beforeNumber: number, limit: number): Promise<PastRatingRow[]>;
  games(playerId: string, beforeNumber: number, limit: number): Promise<(GameRow & { number: number })[]>;
  deleteAllOf(playerId: string): Promise<void>;
}
