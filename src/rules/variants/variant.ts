import type { Board, Run } from '../../core/board';
import type { Cell, Layout } from '../../core/layout';
import type { PlayError } from '../moves/play';
import type { Play } from '../moves/scoring';
import type { Rules } from '../presets';
import type { ScoredPlay } from '../state/events';

/** What a request or a file says of its board. A variant refuses the fields that are not its own. */
export interface BoardChoices {
  readonly grid?: readonly (readonly string[])[];
  readonly start?: Cell;
  readonly multipliers?: readonly number[];
}

/** All that differs from one form of the game to another. Code asks a variant, and never compares its name. */
export interface Variant {
  /** A `grid` has premiums and a start square. A `row` is a list of letter multipliers, and its squares go by index. */
  readonly boardShape: 'grid' | 'row';
  /** The board of a new game that names none. Without this, the catalog chooses a layout. */
  readonly defaultBoard?: BoardChoices;
  createLayout(choices: BoardChoices): Layout;
  /** The default bag holds the tile set's blanks. */
  readonly dealsBlanks: boolean;
  readonly minTileValue: number;
  /** GCG, CGP and `.scrabble` diagrams can hold its games. Their readers take every game for a classic one. */
  readonly fitsCommonFormats: boolean;

  /** A word may run through tiles on the board, and forms more words with those beside it. */
  readonly wordsCross: boolean;
  /** In tiles. */
  minWordLength(rules: Rules): number;
  /** The main word comes first. */
  wordsFormed(layout: Layout, before: Board, play: Play): Run[];
  /** Why the play may not lie where it does, if it may not. */
  connectionError(layout: Layout, before: Board, play: ScoredPlay): PlayError | undefined;
  /** The words that a board shows by itself, with no history. */
  wordsOn(layout: Layout, board: Board): Run[];

  /** Playing a full rack earns `bingoBonus`. */
  readonly hasBingos: boolean;
  /** The tiles left on the racks change the final scores. */
  readonly countsRacks: boolean;
  /** No word fits on the board any more, which ends the game. */
  hasNoRoom(rules: Rules, board: Board): boolean;
}
