import type { Integer, Warning } from './common';
import type { PlacedTile, Word } from './turn';

export interface Lexicon {
  id: string;
  /** Changes whenever the list does. A game keeps the revision that it began with. */
  revision: string;
  wordCount: Integer;
  tileSet: string;
}

export interface LexiconPage {
  items: Lexicon[];
  nextCursor: string | null;
}

export interface TileKind {
  /** `?` is the blank. */
  tile: string;
  count: Integer;
  value: Integer;
}

export interface TileSet {
  id: string;
  tiles: TileKind[];
}

export interface TileSetPage {
  items: TileSet[];
  nextCursor: string | null;
}

export interface WordCheck {
  /** In upper case. */
  word: string;
  valid: boolean;
  /** The letters that make a word when put in front. */
  frontHooks: string[];
  /** The letters that make a word when put behind. */
  backHooks: string[];
}

export interface Anagrams {
  /** All that there are, whatever the `limit`. */
  total: Integer;
  /** In upper case and alphabetical order. */
  words: string[];
}

export type MoveOrder = 'score';

export interface MovesRequest {
  /** A CGP line: the board, the racks, the scores and the count of scoreless turns. The first rack is to move. */
  position: string;
  /** Beats the position's `lex`. */
  lexicon?: string;
  sort?: MoveOrder;
  /** From 1 to 5000; 20 by default. */
  limit?: Integer;
  /** How many of the best moves to skip. */
  offset?: Integer;
}

export interface Move {
  type: 'play';
  score: Integer;
  at: string;
  /** The main word. A blank is the lower-case form of its letter. */
  word: string;
  words: Word[];
  tiles: PlacedTile[];
  bingo: boolean;
  /** The tiles that stay on the rack. */
  leave: string[];
}

export interface MoveAnalysis {
  /**
   * The number of legal plays. Each choice of blank counts, and a single tile counts once. On an empty board that is
   * symmetric about its diagonal, only plays across count.
   */
  total: Integer;
  /** Best first. */
  moves: Move[];
  /** Send it as `offset` for the next page. Null on the last. */
  nextOffset: Integer | null;
  lexicon: string;
  warnings: Warning[];
}
