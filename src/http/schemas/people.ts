import type { Integer } from './common';
import type { GameSummary } from './game';
import type { Deleted } from './table';

export interface NewPlayerRequest {
  /** `Player` by default. */
  name?: string;
}

export interface Player {
  id: string;
  /** What the player goes by at a table, unless they give another name there. */
  name: string;
  /** Null for a guest. */
  handle: string | null;
}

export interface NewPlayer extends Player {
  /** Send it as `Authorization: Bearer TOKEN`. Keep it: the server cannot look it up for you. */
  token: string;
}

export interface SignedIn {
  player: Player;
  /** Send it as `Authorization: Bearer TOKEN`. It works until it is revoked. */
  token: string;
}

export interface NewAccountRequest {
  /**
   * 2 to 30 letters or digits of any script, with `_`, `-` or `.` between them. Handles that differ only in case or
   * Unicode form are the same.
   */
  handle: string;
  /** 8 to 200 characters. */
  password: string;
  /** What the list of devices calls this one. */
  device?: string;
}

/** Either `handle` and `password`, or `code`. */
export interface SignInRequest {
  handle?: string;
  password?: string;
  /** A link code from another device, or a recovery code from the operator. Case, spaces and dashes do not matter. */
  code?: string;
  /** What the list of devices calls this one. */
  device?: string;
}

/** One token, which is never shown. */
export interface Device {
  id: string;
  /** The `device` that it was given when it signed in. */
  name: string | null;
  /** It is the token of this request. */
  current: boolean;
  /** It came from a recovery code, and may still set a password without the old one. */
  mayResetPassword: boolean;
  /** @format date-time */
  createdAt: string;
  /**
   * To within an hour.
   * @format date-time
   */
  lastUsedAt: string;
}

export interface DevicePage {
  items: Device[];
  nextCursor: string | null;
}

export interface LinkCode {
  /** Such as `7G4K-Q2MX-9TBD`. Whoever has it can become this player, once. */
  code: string;
  /** @format date-time */
  expiresAt: string;
}

export interface PlayerChanges {
  /** For the games that you sit down at from now on. */
  name?: string;
}

export interface PasswordRequest {
  /** A token from a recovery code may leave it out, once. */
  oldPassword?: string;
  /** 8 to 200 characters. */
  password: string;
}

export interface DeletePlayerRequest {
  /** An account must give it. */
  password?: string;
}

export interface BlockedPlayer {
  handle: string;
  /** @format date-time */
  blockedAt: string;
}

export interface BlockPage {
  items: BlockedPlayer[];
  nextCursor: string | null;
}

/** A Glicko-2 rating. A new account has 1500, with a deviation of 350. */
export interface Rating {
  value: number;
  /** The player's strength is most likely within twice this of `value`. */
  deviation: number;
  /** The rated games that it rests on. */
  games: Integer;
}

/** Of rated games. */
export interface WinRecord {
  wins: Integer;
  losses: Integer;
  ties: Integer;
}

/** What anyone may know of an account. */
export interface Profile {
  id: string;
  handle: string;
  name: string;
  rating: Rating;
  record: WinRecord;
}

export interface RankedProfile extends Profile {
  /** From 1. */
  rank: Integer;
}

export interface Leaderboard {
  items: RankedProfile[];
  nextCursor: string | null;
}

/** A rating, just after a game. */
export interface PastRating extends Rating {
  /** @format date-time */
  at: string;
  /** Null once the game has expired. */
  gameId: string | null;
}

export interface RatingPage {
  items: PastRating[];
  nextCursor: string | null;
}

export interface GameChanged {
  game: GameSummary;
}

export interface CaughtUp {
  /** False for a stream that began with no `Last-Event-ID`. Its reader should list its games now. */
  resumed: boolean;
}

/** The JSON `data` of each event of a player's stream, by the event's name. */
export interface PlayerStreamEvents {
  game?: GameChanged;
  removed?: Deleted;
  'caught-up'?: CaughtUp;
}
