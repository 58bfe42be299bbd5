import type { Integer, Level, Square, Variant, Warning } from './common';
import type { Rules } from './rules';
import type { Turn } from './turn';

/** The account that holds a seat. */
export interface SeatPlayer {
  id: string;
  handle: string;
}

export interface SeatSummary {
  kind: 'human' | 'computer' | 'open';
  /** Null for an open seat. */
  name: string | null;
  level?: Level;
  /** A `human` seat whose player joined as a program. */
  bot?: boolean;
  /** Null for a guest, a computer, an open seat and a player who has been deleted. */
  player: SeatPlayer | null;
  /** The open seat is kept for someone. */
  reserved: boolean;
  /** The handle that the seat is kept for. Null for a guest, and to anyone with no part in the game. */
  invite: string | null;
  /** The seat is kept for the caller, who may `/join` or `/decline`. */
  invitesMe: boolean;
  /** Once a rated game has finished: what it added to the player's rating. */
  ratingChange?: number;
  /** The caller holds this seat. */
  mine: boolean;
  ready: boolean;
  score: Integer;
  /** The seat has resigned, run out of time, or lost the game by a challenge. */
  out: boolean;
  /** The score of this seat's newest turn, adjustments aside. 0 for a play that was withdrawn. */
  lastScore: Integer | null;
}

export interface Seat extends SeatSummary {
  rackCount: Integer;
  /** Null where hidden. `?` is a blank. In a manual game it has only the tiles that are known, so none between turns. */
  rack: string[] | null;
  /** Where an imported file named only part of `rack`: that part. The other tiles were drawn at random. */
  recordedRack?: string[];
  /** The turns that this seat will lose, when they come, for failed challenges. */
  turnsToLose: Integer;
  /** With a clock: the time left when this answer was made. Negative in overtime. */
  clockMs?: Integer;
}

export interface Result {
  /** `forfeit` and `adjudication` end a tournament's game as it stands, so its winner may not have the higher score. */
  reason:
    'out' | 'bag-empty' | 'stalemate' | 'no-room' | 'resignation' | 'time' | 'challenge' | 'forfeit' | 'adjudication';
  /** The seats that won: several for a tie, and none if a lone player resigned or both forfeited. */
  winners: Integer[];
}

/** How a shared game was set up. */
export interface Table {
  /** Shown to strangers while it has a free seat. */
  listed: boolean;
  needsJoinCode: boolean;
  /** The seats that must be filled before it starts. */
  minSeats: Integer;
  /** Seats are dealt at random when it starts. */
  randomOrder: boolean;
}

/** The tournament that a game is part of. */
export interface GameTournament {
  id: string;
  /** As it was when the round was paired. */
  name: string;
  /** Counts from 1. */
  round: Integer;
  /** The caller is its director. */
  directing: boolean;
}

export interface BoardSize {
  rows: Integer;
  cols: Integer;
}

export interface FailedChallenge {
  /** The number of the play that was challenged. */
  turn: Integer;
  /** The seat that challenged it. */
  challenger: Integer;
  /** The words that were doubted, as the play's `words` spells them. */
  words: string[];
}

export interface GameFacts {
  id: string;
  status: 'waiting' | 'active' | 'finished';
  /** Rises with every change but chat and presence. Send it back as `expectedVersion` to make a retry safe. */
  version: Integer;
  /** @format date-time */
  createdAt: string;
  /** The caller made this game. */
  owned: boolean;
  /** The game began with an open seat. It gives no hints, and no export until it has finished. */
  shared: boolean;
  /** Null unless the game is shared. */
  table: Table | null;
  /** Null unless a tournament made this table. */
  tournament: GameTournament | null;
  /** The tournament's director has paused the game. No time runs, and it takes no moves. */
  paused: boolean;
  variant: Variant;
  lexicon: string;
  tileSet: string;
  /** The seat on turn. Null unless the game is active. */
  toMove: Integer | null;
  bagCount: Integer;
  result: Result | null;
  rules: Rules;
  /** The title that the game was made with, or that of an imported record. */
  title: string | null;
  /** The game keeps the score of one on a real board. The server deals nothing. */
  manual: boolean;
  /** The result changes both players' ratings. */
  rated: boolean;
  /** Until the game ends, the server gives no CGP line of it, and no analysis of its board. */
  fairPlay: boolean;
  /** The id of the last rematch that was made, which its owner may have deleted. Null to anyone with no part in the game. */
  rematchId: string | null;
  /**
   * It is the caller's move, or the caller is invited, or the table has enough players and needs the caller's `ready`, or
   * a computer waits for the caller's `/computer-move`.
   */
  waitingForMe: boolean;
  /**
   * When the seat on turn runs out of time, by its clock or by `idleLimitMs`. Null if no time is running, as on a
   * computer's turn. Time stands still while the server is down, which puts this off. At a tournament's table that
   * still waits, it is when those who are not ready forfeit.
   * @format date-time
   */
  deadline: string | null;
}

/** A game in a list, without its board or racks. */
export interface GameSummary extends GameFacts {
  /** @format date-time */
  updatedAt: string;
  turnCount: Integer;
  boardSize: BoardSize;
  seats: SeatSummary[];
}

/** A number for each tile, keyed by its letter. `?` is the blank. */
export interface TileNumbers {
  [tile: string]: Integer;
}

/** A game as the caller may see it. */
export interface Game extends GameFacts {
  /** Computer seats move by themselves. If not, `/computer-move` moves them. */
  autoplay: boolean;
  /** The caller has a turn that `/undo` would take back. */
  canUndo: boolean;
  /** The revision of the lexicon that the game began with, for its `words.txt`. */
  lexiconRevision: string;
  rackSize: Integer;
  /** Rows of premiums: `""`, `"2L"`, `"3W"` and so on. */
  layout: string[][];
  /** Null on a strip. */
  start: Square | null;
  /** On a strip, each square's letter multiplier. */
  multipliers?: Integer[];
  /** Rows of tiles, with null for an empty square. A blank is the lower-case form of its letter. */
  board: (string | null)[][];
  tileValues: TileNumbers;
  seats: Seat[];
  /** The tiles in the bag and in racks hidden from the caller, leaving out any with none. Null for a spectator. */
  unseen: TileNumbers | null;
  /** The owner gave `seed` or `bag`, or imported or forked the game, and so may know the draws. */
  fixedDraw: boolean;
  /** The newest play on the board: what a client highlights. */
  lastPlay: Turn | null;
  /** The count that `rules.passLimit` limits. */
  passesInARow: Integer;
  /** The count that `rules.scorelessLimit` limits. */
  scorelessInARow: Integer;
  /** The last play is open to a challenge by any other seat. */
  challengeable: boolean;
  /** The seat that challenged the newest play, if that challenge failed. */
  failedChallenger: Integer | null;
  /** Every challenge that has failed, oldest first. One that succeeds is a `withdrawn` turn. */
  failedChallenges: FailedChallenge[];
  /** While the computer on turn waits for people to challenge: the time left of that. No clock runs meanwhile. */
  challengeWindowMs?: Integer;
  /** With `rules.idleLimitMs`, in an active game: the time left of this turn when this answer was made. */
  turnLeftMs?: Integer;
  /** At a tournament's table that waits with a `deadline`: the time left to get ready when this answer was made. */
  readyLeftMs?: Integer;
  /** The last play ends the game unless it is challenged off. The seat on turn may only pass, challenge or resign. */
  outPlayWaits: boolean;
  /** The description of an imported record. It may tell of racks, so it is null unless the caller may export the game. */
  description: string | null;
  /** The lines of comment in an imported `.scrabble` file. Empty unless the caller may export the game. */
  comments: string[];
}

export interface GamePage {
  items: GameSummary[];
  /** Send it as `cursor` for the next page. Null on the last. */
  nextCursor: string | null;
}

/** The game after an action, and the turns that the action added. */
export interface Update {
  game: Game;
  turns: Turn[];
  /** The length of the history, which ends with `turns`. After an undo, drop any other turns that you have past it. */
  turnCount: Integer;
}

export interface CreatedGame {
  game: Game;
  /** The caller's token: the one that was sent, or a new player's. */
  token: string;
}

export interface ImportedGame extends CreatedGame {
  warnings: Warning[];
}
