import { EMPTY, type Board, type Direction, type Placement } from '../core/board';
import { isSymmetricAboutDiagonal } from '../core/layout';
import { BLANK, blankAs, type Tile } from '../core/tiles';
import type { Lexicon } from '../lexicon/lexicon';
import * as wordGraph from '../lexicon/word-graph';
import type { Play } from '../rules/scoring';
import type { Setup } from '../rules/setup';
import { MoveList, type PackedMove } from './move-list';
import { PlayRecorder } from './play-recorder';
import { directionOf, SearchBoard, slotOf, squareOf, type Slot } from './search-board';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BACKWARD_ROOT_CELL, countBits, ENDS_WORD, FLAG_BITS, follow, HAS_TURN, NO_ARC } = wordGraph;

export interface SearchPosition {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly board: Board;
  readonly rack: readonly Tile[];
}

export interface FoundPlay extends Play {
  readonly score: number;
}

export interface Ranking {
  /** How many legal plays there are in all. */
  readonly total: number;
  readonly plays: FoundPlay[];
}

/**
 * Finds every legal play by Gordon's method: from each anchor, spell leftwards along the GADDAG, turn, and spell
 * rightwards. A play is found from the first anchor that it covers, and so only once.
 *
 * The search passes the rack down as `held`, a mask of the letters that still have a real tile, and a count of blanks.
 * Keep one generator and reuse it: it allocates nothing while it searches, and carries cross-sets from board to board.
 */
export class MoveGenerator {
  private readonly board = new SearchBoard();
  private readonly moves = new MoveList();
  private readonly recorder = new PlayRecorder(this.board, this.moves);
  private readonly letters = this.board.letters;
  private readonly allowed = this.board.allowed;
  private readonly placed = this.recorder.placed;
  private readonly balance = this.recorder.balance;
  private graph: wordGraph.WordGraph = new Int32Array();
  private anchor: Slot = 0;
  /** The leftmost slot that a word from this anchor may use. */
  private leftLimit: Slot = 0;
  private wordStart: Slot = 0;

  /** The `limit` plays from rank `offset` on, by score. */
  rank(position: SearchPosition, limit: number, offset = 0): Ranking {
    const { total } = this.generate(position, offset + limit);
    return { total, plays: this.moves.ranked(offset).map((move) => this.unpack(position.setup, move)) };
  }

  /** Finds and scores every play, and keeps the best. The list holds until the next search. */
  generate({ lexicon, setup, board, rack }: SearchPosition, keep: number): MoveList {
    this.graph = lexicon.graph;
    this.board.sync(lexicon, setup, board);
    this.recorder.prepare(setup, rack);
    this.moves.clear(keep);
    let held = 0;
    for (const tile of rack) held |= tile === BLANK ? 0 : 1 << tile;
    const blanks = this.balance[BLANK];

    const { layout } = setup;
    if (this.board.tileCount === 0) {
      this.searchOpening(setup, 'across', held, blanks);
      if (!isSymmetricAboutDiagonal(layout)) this.searchOpening(setup, 'down', held, blanks);
      return this.moves;
    }
    const { rows, cols } = layout;
    for (let row = 0; row < rows; row++) this.searchLine(slotOf(layout, row * cols, 'across'), cols, held, blanks);
    for (let col = 0; col < cols; col++) this.searchLine(slotOf(layout, col, 'down'), rows, held, blanks);
    return this.moves;
  }

  private searchOpening({ layout }: Setup, direction: Direction, held: number, blanks: number): void {
    const col = layout.start % layout.cols;
    this.leftLimit = slotOf(layout, direction === 'across' ? layout.start - col : col, direction);
    this.searchAnchor(slotOf(layout, layout.start, direction), held, blanks);
  }

  /** The anchors are the last tile of each run, and each empty square that touches tiles in other lines only. */
  private searchLine(first: Slot, length: number, held: number, blanks: number): void {
    const { letters, crossMultipliers } = this.board;
    this.leftLimit = first;
    for (let slot = first; slot < first + length; slot++) {
      if (letters[slot + 1] !== EMPTY) continue;
      const isTile = letters[slot] !== EMPTY;
      if (!isTile && (crossMultipliers[slot] === 0 || letters[slot - 1] !== EMPTY)) continue;
      this.searchAnchor(slot, held, blanks);
      this.leftLimit = slot + (isTile ? 2 : 1);
    }
  }

  private searchAnchor(anchor: Slot, held: number, blanks: number): void {
    const { graph, letters } = this;
    this.anchor = anchor;
    let arc = graph[BACKWARD_ROOT_CELL];
    let start = anchor + 1;
    while (letters[start - 1] !== EMPTY) arc = follow(graph, arc, letters[--start]);
    this.growLeft(start, arc, held, blanks);
  }

  /** `arc` has spelled the slots from the anchor back to `start`. All that the word may still use on its left is empty. */
  private growLeft(start: Slot, arc: number, held: number, blanks: number): void {
    const { graph, allowed, balance, anchor } = this;
    const node = arc >> FLAG_BITS;
    const playable = blanks > 0 ? -1 : held;
    if (arc & ENDS_WORD) this.recorder.record(start, anchor, blanks);
    if (arc & HAS_TURN) {
      const turn = graph[node - 1] >> FLAG_BITS;
      const choices = graph[turn] & allowed[anchor + 1] & playable;
      this.wordStart = start;
      if (choices !== 0) this.growRight(anchor + 1, turn, choices, held, blanks);
    }
    const slot = start - 1;
    if (slot < this.leftLimit) return;
    const mask = graph[node];
    for (let choices = mask & allowed[slot] & playable; choices !== 0; choices &= choices - 1) {
      const bit = choices & -choices;
      const letter = 31 - Math.clz32(bit);
      const left = --balance[letter];
      this.placed[slot] = letter;
      const next = graph[node + 1 + countBits(mask & ~-bit)];
      this.growLeft(slot, next, left === 0 ? held ^ bit : held, left < 0 ? blanks - 1 : blanks);
      balance[letter] = left + 1;
    }
  }

  /** Tries each of the letters in `choices` on the empty `slot`, and reads on through any tiles that follow it. */
  private growRight(slot: Slot, node: number, choices: number, held: number, blanks: number): void {
    const { graph, letters, allowed, balance } = this;
    const mask = graph[node];
    for (let untried = choices; untried !== 0; untried &= untried - 1) {
      const bit = untried & -untried;
      let arc = graph[node + 1 + countBits(mask & ~-bit)];
      let last = slot;
      while (arc !== NO_ARC && letters[last + 1] >= 0) arc = follow(graph, arc, letters[++last]);
      if (arc === NO_ARC) continue;

      const letter = 31 - Math.clz32(bit);
      const left = --balance[letter];
      const heldAfter = left === 0 ? held ^ bit : held;
      const blanksAfter = left < 0 ? blanks - 1 : blanks;
      this.placed[slot] = letter;
      if (arc & ENDS_WORD) this.recorder.record(this.wordStart, last, blanksAfter);
      const next = arc >> FLAG_BITS;
      const nextChoices = graph[next] & allowed[last + 1] & (blanksAfter > 0 ? -1 : heldAfter);
      if (nextChoices !== 0) this.growRight(last + 1, next, nextChoices, heldAfter, blanksAfter);
      balance[letter] = left + 1;
    }
  }

  private unpack({ layout }: Setup, { score, slot: start, letters, blanks }: PackedMove): FoundPlay {
    let slot = start;
    const placements = letters.map((letter, index): Placement => {
      while (this.letters[slot] !== EMPTY) slot++;
      return { square: squareOf(layout, slot++), tile: blanks & (1 << index) ? blankAs(letter) : letter };
    });
    return { placements, direction: directionOf(start), score };
  }
}
