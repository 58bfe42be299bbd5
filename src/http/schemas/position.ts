import type { Analysis, Move, NamedMove } from './analysis';
import type { Integer, Square, Tiles } from './common';
import type { TileNumbers } from './game';
import type { TileRequest } from './requests';

export interface VariationStep {
  move: NamedMove;
  /** The rack of the seat that is then to move, whole or in part. By default it has the tiles that it is known to hold. */
  rack?: Tiles;
}

/** A named move, or else `placed`. */
export interface TriedMove extends NamedMove {
  /** A play as the tiles that it places, in any order. */
  placed?: TileRequest[];
}

export interface WordAt {
  at: string;
  word: string;
}

/** Every field is optional. `board`, `racks` and `scores` replace those parts of the position, and then `line` is played. */
export interface PositionDetailsRequest {
  /** A CGP line. By default, an empty board with two seats. */
  position?: string;
  /** Beats the position's `lex`. */
  lexicon?: string;
  /** Without `position`: one of `/v1/layouts`. By default the lexicon's. */
  layout?: string;
  /** Rows of tiles, as in a game. */
  board?: (string | null)[][];
  /** The mover's first. A rack may be partial, and those that are left out are unknown. */
  racks?: Tiles[];
  scores?: Integer[];
  /** Moves to make, by each seat in turn. The answer is about the position after them. */
  line?: VariationStep[];
  /** A move to judge and value in that position, without making it. */
  move?: TriedMove;
  /** For `inference`, with no `line`: the play that led here, with `.` for each tile that was on the board before it. */
  lastPlay?: WordAt;
}

export interface PositionSeat {
  /** Once the game is over it counts the racks left over, if they are all known. */
  score: Integer;
  /** Those of its tiles that are known: given, kept from an earlier move, or the only ones left. */
  rack: string[];
  rackCount: Integer;
}

export interface VariationTurn {
  seat: Integer;
  move: Move;
}

/** A body for `/v1/analysis/inference`. */
export interface InferenceQuestion {
  position: string;
  move: WordAt;
}

export interface PositionDetails extends Analysis {
  /** The position as a CGP line, with every tile that is known. */
  position: string;
  /** The same, with only the mover's rack. */
  moverView: string;
  tileSet: string;
  rackSize: Integer;
  /** Rows of premiums, as in a game. */
  layout: string[][];
  start: Square | null;
  /** Rows of tiles, as in a game. */
  board: (string | null)[][];
  tileValues: TileNumbers;
  /** Seat 0 is the one to move before `line`. */
  seats: PositionSeat[];
  /** Null if the game is over. */
  toMove: Integer | null;
  bagCount: Integer;
  /** The tiles that are neither on the board nor known to be on the mover's rack. */
  unseen: TileNumbers;
  /** The route under `/v1/analysis` that suits the position. Null until the mover's whole rack is known, and at the end. */
  search: 'simulation' | 'pre-endgame' | 'endgame' | null;
  /** Asks what the player of the last move kept. Null unless that move is known, and was a play. */
  inference: InferenceQuestion | null;
  /** One for each step of the request's `line`. */
  line: VariationTurn[];
  /** The request's `move`. */
  move?: Move;
  /** The words of that move that the list lacks. Under a challenge rule, such a play is legal and has a value. */
  invalidWords: string[];
}
