import type { Move, UnvaluedMove } from './analysis';
import type { Integer, Square, Variant } from './common';
import type { TileNumbers } from './game';
import type { TriedMove } from './position';
import type { ReviewMethod } from './review';
import type { WordSort } from './words';

/** A `position` is a mistake to play again, and an `alphagram` is tiles to unscramble. */
export type CardKind = 'position' | 'alphagram';

/** The parameters of a word search. */
export interface CardSearch {
  pattern?: string;
  letters?: string;
  contains?: string;
  minLength?: Integer;
  maxLength?: Integer;
  sort?: WordSort;
  limit?: Integer;
  offset?: Integer;
}

/** `game` and `seat`, or else `lexicon` and `search`. */
export interface NewCardsRequest {
  /** The id of a game that the caller may review. */
  game?: string;
  /** It may be left out by a caller who holds just one seat. */
  seat?: Integer;
  /** By default `english`. */
  lexicon?: string;
  /** An object, or the same as a query string: `minLength=7&maxLength=7&sort=probability&limit=500`. */
  search?: CardSearch | string;
}

export interface AddedCards {
  /** The cards that are new. */
  added: Integer;
  /** The mistakes or alphagrams that were found, with those that the caller had already. */
  found: Integer;
  /** For a game: which review found them. */
  review?: 'deep' | 'quick';
  /** Present if the quick review ran out of time before the last turn. A deep review reaches them all. */
  cutShort?: boolean;
}

export interface CardOpponent {
  score: Integer;
  rackCount: Integer;
  /** The tiles that a play which was challenged off has shown. */
  known: string[];
}

/** The newest play on the board. */
export interface CardLastPlay {
  tiles: Square[];
}

/** A position as its mover saw it. The fields that a game has too mean the same. */
export interface CardView {
  variant: Variant;
  layout: string[][];
  start: Square | null;
  multipliers?: Integer[];
  board: (string | null)[][];
  lastPlay: CardLastPlay | null;
  /** On a strip, where words that touch stay apart: the index of each word's first square. */
  wordStarts?: Integer[];
  tileValues: TileNumbers;
  rackSize: Integer;
  /** In alphabetical order. */
  rack: string[];
  score: Integer;
  /** In the order in which they will move. */
  opponents: CardOpponent[];
  bagCount: Integer;
  unseen: TileNumbers;
  /** The rules allow an exchange here. */
  canExchange: boolean;
}

/** A question, without its answer. */
export interface Card {
  id: string;
  kind: CardKind;
  lexicon: string;
  /** FSRS's stage. A card is in `review` once it comes back after days, and `relearning` if it was then missed. */
  state: 'new' | 'learning' | 'review' | 'relearning';
  answerCount: Integer;
  /** How often it was missed in `review`. */
  lapses: Integer;
  /** @format date-time */
  dueAt: string;
  /** @format date-time */
  createdAt: string;
  /** Of a position: the id of its game, which may have been deleted since. */
  game?: string;
  /** Of a position: the number of its turn. */
  turn?: Integer;
  /** Of a position: its CGP line. Null on a strip. */
  position?: string | null;
  view?: CardView;
  /** Of an alphagram: its tiles as one string, in alphabetical order, with a tile of several letters in brackets. */
  alphagram?: string;
  /** Of an alphagram: the same tiles, one by one. */
  tiles?: string[];
  /** Of an alphagram: how many words it spells. Absent if its word list has gone. */
  wordCount?: Integer;
}

export interface CardPage {
  items: Card[];
  nextCursor: string | null;
  /** The cards on all the pages. */
  total: Integer;
}

/** One of the three. */
export interface CardAnswerRequest {
  move?: TriedMove;
  /** For an alphagram: every word that it spells, in any order and either case. */
  words?: string[];
  /** Asks for the solution. It counts as a wrong answer. */
  giveUp?: boolean;
}

/** A move, held against the solution. A loss is negative where the move is the better one. */
export interface CardAttempt {
  /** Null for a mistake that was an exchange of unknown tiles. */
  move: UnvaluedMove | null;
  /** Only in a mistake: the play did not stand, so it scored nothing and lost what a pass would have. */
  withdrawn?: boolean;
  /** The words of the move that the lexicon lacks. */
  invalidWords: string[];
  /** In equity, or in spread under the other methods. Null for an answer that is a phony. */
  equityLost: number | null;
  /** In the chance of winning, from 0 to 1. Null where that was not measured. */
  winLost: number | null;
}

export interface AlphagramSolution {
  words: string[];
  /** Those of the words that are slurs, if any are. */
  offensive?: string[];
}

export interface CardAnswer {
  correct: boolean;
  /** A position's best move, or an alphagram's words. */
  solution: Move | AlphagramSolution;
  /**
   * When the card is next due.
   * @format date-time
   */
  dueAt: string;
  method?: ReviewMethod;
  /** Of a position: the caller's move, unless they gave up. */
  answer?: CardAttempt;
  /** Of a position: the move that was made in the game. */
  mistake?: CardAttempt;
  /** Of an alphagram: its words that the answer lacks. */
  missed?: string[];
  /** Of an alphagram: the answer's words that are not among its own. */
  wrong?: string[];
}
