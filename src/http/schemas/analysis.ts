import type { Integer, Tiles, Warning } from './common';
import type { PlacedTile, Word } from './turn';

/** `equity` adds exchanges to the moves. */
export type MoveOrder = 'score' | 'equity';

export interface PositionRequest {
  /** A CGP line: the board, the racks, the scores and the count of scoreless turns. The first rack is to move. */
  position: string;
  /** Beats the position's `lex`. */
  lexicon?: string;
}

/** `at` and `word` for a play, `tiles` for an exchange, or `{}` for a pass. An illegal one is refused as it is in a game. */
export interface NamedMove {
  /** Where the word starts, such as `8H` across or `H8` down. */
  at?: string;
  /** The whole main word, as for `/play`. */
  word?: string;
  tiles?: Tiles;
}

export interface MovesRequest extends PositionRequest {
  sort?: MoveOrder;
  limit?: Integer;
  offset?: Integer;
}

export interface EndgameRequest extends PositionRequest {
  timeMs?: Integer;
  /** Each is solved beside the best move, in the same time. */
  moves?: NamedMove[];
}

/** `position` has two seats, and 1 to 4 tiles in the bag. */
export interface PreEndgameRequest extends PositionRequest {
  timeMs?: Integer;
  /** If there are any, they are the only moves tried, unless `withOthers` is true. */
  moves?: NamedMove[];
  /** Ranks `moves` among the leading moves. */
  withOthers?: boolean;
}

export interface SimulationRequest extends PositionRequest {
  timeMs?: Integer;
  plies?: Integer;
  candidates?: Integer;
  samples?: Integer;
  seed?: Integer;
  /** Tried beside the candidates, and never dropped. */
  moves?: NamedMove[];
}

/** `position` is the one before the move. Its first rack is the mover's: empty, or as far as it is known. */
export interface InferenceRequest extends PositionRequest {
  move: NamedMove;
  timeMs?: Integer;
  limit?: Integer;
  seed?: Integer;
}

/** `at`, `word`, `words`, `tiles` and `bingo` belong to a play, and `exchanged` to an exchange. */
export interface UnvaluedMove {
  type: 'play' | 'exchange' | 'pass';
  score: Integer;
  at?: string;
  /** The main word. A blank is the lower-case form of its letter. */
  word?: string;
  words?: Word[];
  tiles?: PlacedTile[];
  bingo?: boolean;
  /** Present if a word that the play forms is a slur. Hints, move lists and reviews put it after others that are as good. */
  offensive?: boolean;
  exchanged?: string[];
  /** The tiles that stay on the rack. */
  leave: string[];
}

/** A move, with what the engine makes of it. */
export interface Move extends UnvaluedMove {
  /** The score plus the value of the leave. In an endgame's line, the spread from this move on, for its mover. */
  equity: number;
}

export interface Analysis {
  lexicon: string;
  warnings: Warning[];
}

export interface MoveAnalysis extends Analysis {
  /**
   * The number of legal plays. Each choice of blank counts, and a single tile counts once. On an empty board that is
   * symmetric about its diagonal, only plays across count. Exchanges never count.
   */
  total: Integer;
  /** Best first. */
  moves: Move[];
  /** Send it as `offset` for the next page. Null on the last. */
  nextOffset: Integer | null;
}

export interface EndgameCandidate {
  move: Move;
  /** What the mover gains from here to the end, if both sides play their best after this move. */
  spread: Integer;
  /** False if time ran out before this move's `spread` was proved. */
  exact: boolean;
  /** It starts with `move`. */
  line: Move[];
}

export interface EndgameAnalysis extends Analysis {
  /** What the mover gains on the opponent from here to the end, racks left over included. */
  spread: Integer;
  /** False if time ran out. The line is then the best that was found, and `spread` is what it comes to. */
  exact: boolean;
  /** Both sides' moves in turn, until one goes out or there are two passes in a row. */
  line: Move[];
  /** One for each of the request's `moves`, in their order. */
  candidates: EndgameCandidate[];
}

export interface PreEndgameCandidate {
  move: Move;
  /** From 0 to 1. A tie counts half. */
  winProbability: number;
  /** What the mover gains on the opponent from here to the end, on average over the draws. */
  meanSpread: number;
  /** Every draw was solved to the end. Otherwise the figures are estimates. */
  exact: boolean;
  /** If the request named it: its index in `moves`. */
  named?: Integer;
}

export interface PreEndgameAnalysis extends Analysis {
  /** Best first. One for each of the request's `moves`; and the leading moves, if it has none or says `withOthers`. */
  candidates: PreEndgameCandidate[];
}

export interface SimulatedMove {
  move: Move;
  /** From 0 to 1. A tie counts half. */
  winProbability: number;
  /** The mean gain on the opponent over the turns played, the value of the last leaves included. */
  meanEquity: number;
  /** How often it was tried. A move that falls clearly behind is tried no more, unless it was named. */
  samples: Integer;
  /** If the request named it: its first index in `moves`. */
  named?: Integer;
}

export interface SimulationAnalysis extends Analysis {
  /** Best first: by `winProbability`, and then by `meanEquity`. */
  candidates: SimulatedMove[];
}

export interface InferredTile {
  tile: string;
  /** That the mover kept at least one. */
  probability: number;
}

export interface InferredLeave {
  leave: string[];
  probability: number;
  /** How far the move falls short of the best by equity, with this leave. Null if `samples` is 0. */
  equityLost: number | null;
}

export interface InferenceAnalysis extends Analysis {
  /** Likeliest first. A tile that is in none of the leaves tried is left out. */
  tiles: InferredTile[];
  /** Likeliest first. */
  leaves: InferredLeave[];
  /** The different leaves that the move was judged with. If there was no time, it is 0, and only the draw counts. */
  samples: Integer;
  /** Every possible leave was judged. */
  exact: boolean;
}
