import type { Direction, Integer, Level, Square, Tiles, Variant } from './common';
import type { TileNumbers } from './game';
import type { RuleChoices } from './rules';

export interface SeatRequest {
  /** An `open` seat is for another player to join, and makes the game a shared table. */
  kind: 'human' | 'computer' | 'open';
  name?: string;
  level?: Level;
  /** Keeps an `open` seat for the account with this handle. The table waits for them to join or decline. */
  invite?: string;
}

/** What a game is played with, and by which rules. */
export interface GameSetupRequest {
  rules?: RuleChoices;
  variant?: Variant;
  /** For a strip: each square's letter multiplier. By default there are 15 squares. */
  multipliers?: Integer[];
  /** `english` by default, or a lexicon for the `tileSet` that is named. */
  lexicon?: string;
  /** The lexicon's by default. `english-super` has the 200 tiles of the `super` layout. */
  tileSet?: string;
  /** Overrides the values of the tiles that it names. */
  tileValues?: TileNumbers;
  rackSize?: Integer;
  /** `standard` (the default), `super`, another of `/v1/layouts`, or rows of premiums as in a game's `layout`. */
  layout?: string | string[][];
  /** The centre by default. */
  start?: Square;
  /** All the game's tiles, first drawn first. Seat 0 draws a whole rack, then seat 1, and so on. */
  bag?: Tiles;
}

/** Every field is optional. */
export interface NewGameRequest extends GameSetupRequest {
  /** `human-vs-computer` by default, where the human is seat 0 and starts. The others have one seat. */
  mode?: 'human-vs-computer' | 'human' | 'computer';
  /** One to four seats, instead of `mode`. Seat 0 starts, and the caller holds every human seat. */
  seats?: SeatRequest[];
  /** The caller's name. */
  name?: string;
  /** The level of the computer seats. */
  level?: Level;
  /** Computer seats move by themselves. By default they do so only at a table. */
  autoplay?: boolean;
  /**
   * Keeps the score of a game on a real board. It has two human seats by default, and no clock. Unless `rules` has a
   * `preset` or `invalidWord`, a word that is not in the list stands until it is challenged.
   */
  manual?: boolean;
  /** Shows the table to strangers, under `?open=true`. It then takes no `seed` or `bag`. */
  listed?: boolean;
  /** A word that joining the table needs. */
  joinCode?: string;
  /** Shown in lists, and to anyone who opens the game. */
  title?: string;
  /** For a table of two accounts, with no `seed` or `bag`. It is played under `fairPlay`. */
  rated?: boolean;
  /** For a table. Until the game ends, the server gives no CGP line of it, and no analysis of its board. */
  fairPlay?: boolean;
  minSeats?: Integer;
  /** Deals the seats at random when the game starts. */
  randomOrder?: boolean;
  /** The same seed and the same actions give the same game. Leave it out for a game that nobody can foresee. */
  seed?: Integer;
}

/** Every field is optional. An `open` seat makes the fork a table, which starts when every seat is filled. */
export interface ForkRequest {
  /** The fork begins before the turn with this number. By default it begins where the game stands. */
  turn?: Integer;
  /** As many as the game has. By default its own, with every human seat the caller's. */
  seats?: SeatRequest[];
  /** The caller's name, for the first human seat of `seats` that has none. */
  name?: string;
  /** The level of the computer seats. */
  level?: Level;
  /** By default the game's own. */
  title?: string;
  /** Computer seats move by themselves. By default they do so at a table, or if they did in the game. */
  autoplay?: boolean;
  /** A word that joining the table needs. */
  joinCode?: string;
  /** Deals the seats at random when the fork starts. */
  randomOrder?: boolean;
  /** For a table. Until the fork ends, the server gives no CGP line of it, and no analysis of its board. */
  fairPlay?: boolean;
  /** It can only be the number of seats. */
  minSeats?: Integer;
  /** It can only be false, since whoever makes a fork may know its draws. */
  listed?: boolean;
  /** It can only be false too. */
  rated?: boolean;
}

export interface ActionRequest {
  /** Refuses the action with `stale-version` if the game is no longer at this version, so a retry is safe. */
  expectedVersion?: Integer;
}

export interface MoveRequest extends ActionRequest {
  /** In a manual game: all or part of the rack before the move. It must have the tiles that the move takes. */
  rack?: Tiles;
}

export interface TileRequest {
  row: Integer;
  col: Integer;
  /** For a blank, the letter that it stands for. */
  letter: string;
  /** If it is left out, the letter's case decides, as in `word`. */
  blank?: boolean;
}

/** Either `at` and `word`, or `tiles`. On a strip, `index` and `word` serve too. */
export interface PlayRequest extends MoveRequest {
  /** Where the word starts: `8H` is row 7, column 7, across, and `H8` is the same square, down. */
  at?: string;
  /** On a strip: the square where the word starts, from 0. */
  index?: Integer;
  /**
   * The whole main word. Letters already on the board are spelled out or written `.`. In a word with any capital, a
   * lower-case letter is a blank. A word all in lower case uses real tiles first, and blanks where they cost least.
   * A tile of several letters may be bracketed: `[CH]ICO`.
   */
  word?: string;
  /** Overrides the direction that `at` implies. */
  direction?: Direction;
  /** The tiles to place, in any order. */
  tiles?: TileRequest[];
  /** In a manual game: the score that the players gave the play. It stands, even if they miscounted. */
  score?: Integer;
  /** Only asks what the play would score. It works out of turn too. */
  dryRun?: boolean;
}

export interface ExchangeRequest extends MoveRequest {
  /** Required, unless a manual game is given `count`. */
  tiles?: Tiles;
  /** In a manual game: how many tiles were exchanged, where they were not shown. */
  count?: Integer;
}

export interface FinishRequest extends ActionRequest {
  /** The tiles left on each rack, in seat order. That of a seat that went out is empty. */
  racks: Tiles[];
  /** Each seat's started minutes of overtime, which cost 10 points each. */
  minutesOver?: Integer[];
}

export interface SeatActionRequest extends ActionRequest {
  /** By default the caller's seat on turn, or else their first. */
  seat?: Integer;
}

export interface ChallengeRequest extends SeatActionRequest {
  /** The words of the play to look up, in either case. By default, all that it formed. */
  words?: string[];
  /** In a manual game: how the challenge was ruled at the board. By default the word list rules. */
  valid?: boolean;
}

export interface ComputerMoveRequest extends ActionRequest {
  /** For this move only. By default the seat's own. Not at a table. */
  level?: Level;
}
