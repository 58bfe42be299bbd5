/** @isLong */
export type Integer = number;

/** Rows and columns count from 0. */
export interface Square {
  row: Integer;
  col: Integer;
}

export type Direction = 'across' | 'down';

/**
 * How a computer chooses. `easy`, `casual` and `medium` play everyday words, and notice more of them in that order. `club`
 * also knows the short words and the likely bingos. `greedy` makes the top-scoring play. `bigram` plays the tiles that most
 * often go together. `minimax` looks one reply ahead. `static` adds the value of the tiles kept to the score. `positional`
 * weighs what a move opens and blocks, the unseen tiles, the bag and the lead with a learned model, and does not search.
 * `expert` simulates, and solves the pre-endgame and the endgame. `GET /v1/levels` gives their ratings.
 */
export type Level =
  'easy' | 'casual' | 'medium' | 'club' | 'greedy' | 'bigram' | 'minimax' | 'static' | 'positional' | 'expert';

export type Preset = 'home' | 'tournament' | 'fise';

/** A `strip` is one row of letter multipliers, on which each word stands alone. */
export type Variant = 'classic' | 'strip';

export type FileFormat = 'scrabble' | 'json' | 'gcg' | 'cgp';

/** Tiles as an array, `["Q", "V", "?"]`, or as one string, `"QV?"`. `?` is a blank. */
export type Tiles = string | string[];

/** Something odd that did not stop the request. */
export interface Warning {
  /** Such as `unknown-word`, `unknown-lexicon` or `position-edited`. */
  code: string;
  message: string;
  /** The line of the file, from 1. */
  line?: Integer;
  /** The number of the turn. */
  turn?: Integer;
}

/** An error, as RFC 9457 describes. A refused request has changed nothing. */
export interface Problem {
  /** The path at which this server describes the `code`. Every problem that the server sends has it. */
  type?: string;
  status: Integer;
  title: string;
  /** The cause, in a player's words. The wording may change. */
  detail: string;
  /** A stable name for the cause. Each operation lists its own. */
  code: string;
  /** With `invalid-request`: the fields at fault. */
  errors?: FieldError[];
  /** With `invalid-words`: the words that the lexicon lacks. */
  words?: string[];
  /** With `invalid-file`: the line at fault, from 1. */
  line?: Integer;
}

export interface FieldError {
  field: string;
  message: string;
}
