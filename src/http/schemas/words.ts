import type { Integer, Square } from './common';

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

export interface Layout {
  id: string;
  /** Rows of premiums, as in a game. */
  layout: string[][];
  start: Square;
}

export interface LayoutPage {
  items: Layout[];
  nextCursor: string | null;
}

export interface Definition {
  text: string;
  /** Such as `noun`, `verb` or `adjective`. Absent if the list does not say. */
  partOfSpeech?: string;
  /** Present if the word is an inflection: the word that it belongs to, in upper case. `text` then defines that word. */
  base?: string;
}

export interface WordCheck {
  /** In upper case. */
  word: string;
  valid: boolean;
  /** Present if the word is a slur. */
  offensive?: boolean;
  /** The letters that make a word when put in front. */
  frontHooks: string[];
  /** The letters that make a word when put behind. */
  backHooks: string[];
  /** Empty if the word is not valid, or no meaning of it is known. */
  definitions: Definition[];
}

export interface JudgeRequest {
  /** All the words that the play makes, in either case. Spaces, commas or semicolons part the words within an entry. */
  words: string[];
}

export interface Verdict {
  /** True if every word is in the lexicon. */
  acceptable: boolean;
}

export interface Anagrams {
  /** All that there are, whatever the `limit`. */
  total: Integer;
  /** In upper case and alphabetical order. */
  words: string[];
  /** Those of `words` that are slurs. Absent if there are none. */
  offensive?: string[];
}

export type WordSort = 'alphabet' | 'length' | 'probability';

export interface FoundWord {
  /** In upper case. */
  word: string;
  /** The chance that as many tiles as it has, drawn from a full bag, can spell it. Blanks count. */
  probability: number;
  /** Present if the word is a slur. */
  offensive?: boolean;
}

export interface WordPage {
  items: FoundWord[];
  nextCursor: string | null;
  /** The words on all pages together. */
  total: Integer;
}
