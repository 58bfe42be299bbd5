import type { Integer, Level } from './common';
import type { GameSetupRequest } from './requests';
import type { Rules } from './rules';
import type { Deleted } from './table';

/**
 * In a `round-robin` everyone meets everyone. A `swiss` pairs level records, and avoids repeats. `king-of-the-hill` pairs
 * first with second, third with fourth and so on, repeats or not.
 */
export type TournamentFormat = 'round-robin' | 'swiss' | 'king-of-the-hill';

/** The options of each of a tournament's games. */
export interface TournamentGameRequest extends GameSetupRequest {
  /** True by default. Turn it off for a contest of bots that use the analysis routes. */
  fairPlay?: boolean;
  /** Makes the pairings, and each table's own draw, repeatable. Whoever knows it can work out the racks. */
  seed?: Integer;
}

/** What a director may change at any time. */
export interface TournamentChanges {
  name?: string;
  /**
   * By default a round robin is one whole cycle, and the other formats have enough rounds to find a winner. Lower it to the
   * rounds that have been paired to end early, or raise it to play on.
   */
  rounds?: Integer;
  /** A word that entering needs. Null takes it away. */
  joinCode?: string | null;
  /** Whoever is not ready this long after the pairing forfeits. By default, or with null, only the director can say so. */
  noShowMs?: Integer | null;
  /** Each round after the first pairs itself, once the last one has its results. */
  autoPair?: boolean;
  /** True by default. False bars chat in all the tournament's games. */
  chat?: boolean;
}

export interface NewTournamentRequest extends TournamentChanges {
  name: string;
  format: TournamentFormat;
  /** The games are played on real boards. No tables are made, and the director enters the scores. */
  overTheBoard?: boolean;
  game?: TournamentGameRequest;
}

export interface EntryRequest {
  /** Unique in the tournament, whatever its case. A player with a name of their own may leave it out. */
  name?: string;
  /** In either case. */
  joinCode?: string;
  /** Tells the others that this entrant is a program. */
  bot?: boolean;
  /** From the director: enters a computer. */
  level?: Level;
  /** From the director: enters the director, and not someone else. */
  self?: boolean;
  /** A code from the director, in place of a name. The caller takes over its entry. */
  code?: string;
}

export interface ResultRequest {
  /** In the order of the pairing's `entrants`. */
  scores?: Integer[];
  /** In place of `scores`: the loser's id. If neither turned up, a list of both. */
  forfeit?: string | string[];
  /** The pairing's `entrants`, as you last saw them. If a redo has put others at that index, you get `not-found`. */
  entrants?: string[];
}

/** With neither field, every pairing that has not begun is redone. */
export interface RedoRequest {
  /** The pairings to redo. An empty list only pairs the byes and the late entrants. */
  indexes?: Integer[];
  /** Pairings of the director's own: two entrants' ids in the order of play, or one for a bye. Theirs are redone too. */
  pairs?: string[][];
}

export interface Entrant {
  id: string;
  name: string;
  kind: 'human' | 'computer';
  /** A computer's. */
  level: Level | null;
  bot: boolean;
  withdrawn: boolean;
  /** The director made this entry, and nobody has used a code for it. At a table, its seat waits until someone does. */
  unclaimed: boolean;
}

export interface Pairing {
  index: Integer;
  /** The entrants' ids, in the order of play. A bye has one. Every other list here has the same order. */
  entrants: string[];
  /** The id of its table. Null for a bye, and over the board. */
  game: string | null;
  /** Over the board, a pairing is `waiting` until it has its result. */
  status: 'waiting' | 'playing' | 'finished';
  paused: boolean;
  /** Who is ready at the table, or was when the game started. Null with no table. */
  ready: boolean[] | null;
  /** No game has started, and no score has been entered, so the director can redo it while its round is the last. */
  canRedo: boolean;
  /**
   * The scores that count, or null until there is a result. After a forfeit, a resignation or a loss on time, the winner's
   * is raised to 50 more than the loser's, if it was less.
   */
  scores: Integer[] | null;
  /** 1 for a win, 0.5 for a tie and 0 for a loss. */
  wins: number[] | null;
  spreads: Integer[] | null;
  /** How it ended. `forfeit` includes a missed deadline, and `withdrawal` is one before the game had begun. */
  outcome?: 'played' | 'bye' | 'resignation' | 'time' | 'forfeit' | 'withdrawal' | 'adjudication';
  /** The director has replaced an earlier result. Its game keeps its own. */
  corrected: boolean;
}

export interface Round {
  /** Counts from 1. */
  number: Integer;
  /** The director has paused the whole round. Single games may have been resumed since. */
  paused: boolean;
  pairings: Pairing[];
}

/** Something that the director did. */
export interface DirectorAct {
  /** Counts from 1. */
  number: Integer;
  type:
    | 'entrant-added'
    | 'entrant-removed'
    | 'code-issued'
    | 'entry-claimed'
    | 'round-redone'
    | 'round-paused'
    | 'round-resumed'
    | 'game-paused'
    | 'game-resumed'
    | 'result-corrected'
    | 'result-adjudicated'
    | 'forfeit-declared'
    | 'chat-off'
    | 'chat-on'
    | 'rounds-changed'
    | 'deadline-changed';
  /** @format date-time */
  at: string;
  round: Integer | null;
  /** The ids of those whom it concerns. Empty if that is everyone. */
  entrants: string[];
  /** A sentence for people. It holds names, so show it as text. The wording may change. */
  text: string;
}

export interface TournamentSummary {
  id: string;
  /** Rises with every change. */
  version: Integer;
  /** @format date-time */
  createdAt: string;
  name: string;
  format: TournamentFormat;
  overTheBoard: boolean;
  /** `open` until the first round is paired, and `finished` once the last has all its results. */
  status: 'open' | 'running' | 'finished';
  /** The number of the last round that has been paired, or 0. */
  round: Integer;
  /** Those who have not withdrawn. */
  entrantCount: Integer;
  /** The caller is the director. */
  directing: boolean;
}

export interface Tournament extends TournamentSummary {
  /** The caller's own entry. */
  myEntrantId: string | null;
  /** How many rounds there will be. In a round robin with no `rounds`, entries and withdrawals change it. */
  roundCount: Integer;
  needsJoinCode: boolean;
  noShowMs: Integer | null;
  autoPair: boolean;
  chat: boolean;
  lexicon: string;
  rules: Rules;
  fairPlay: boolean;
  /** The director gave `seed` or `bag`, and so may know the draws. */
  fixedDraw: boolean;
  /** In the order of entry. Whoever withdraws without having been paired is left out. */
  entrants: Entrant[];
  /** Those that have been paired. */
  rounds: Round[];
  /** Oldest first. */
  acts: DirectorAct[];
}

export interface TournamentPage {
  items: TournamentSummary[];
  /** Send it as `cursor` for the next page. Null on the last. */
  nextCursor: string | null;
}

export interface CreatedTournament {
  tournament: Tournament;
  /** The director's token: the one that was sent, or a new player's. */
  token: string;
}

export interface CreatedEntry {
  entrant: Entrant;
  /** The caller's token: the one that was sent, or a new player's. */
  token: string;
}

export interface EntryCode {
  /** It works once, in either case and with or without its dashes. */
  code: string;
  /** @format date-time */
  expiresAt: string;
}

export interface Standing {
  /** By wins, then spread. Entrants who are level in both share a rank. */
  rank: Integer;
  entrant: Entrant;
  /** A tie is half a win and half a loss. */
  wins: number;
  losses: number;
  spread: Integer;
}

export interface Standings {
  /** All of them, best first. */
  items: Standing[];
}

export interface TournamentUpdate {
  /** After the stream's first, its `rounds` are only those that have changed, and its `acts` only the new ones. */
  tournament: Tournament;
}

/** The JSON `data` of each server-sent event, by the event's name. */
export interface TournamentStreamEvents {
  standings?: Standings;
  update?: TournamentUpdate;
  deleted?: Deleted;
}
