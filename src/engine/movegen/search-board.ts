import * as boards from '../../core/board';
import { isSymmetricAboutDiagonal } from '../../core/layout';
import { ANY_LETTER, letterOf, tileValue, type Tile, type TileSet } from '../../core/tiles';
import type { Lexicon } from '../../lexicon/lexicon';
import type { WordGraph } from '../../lexicon/word-graph';
import type { Setup } from '../../rules/setup';
import * as memoryLayout from '../kernel/memory-layout';
import { CrossSetBuilder } from './cross-sets';
import { startOf, tileCountOf, tileOf } from './packed-move';
import * as slots from './slots';
import type { Slot } from './slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { DOWN, SLOT_COUNT, transposed } = slots;

/** The kernel's memory is one array of cells, so that one log can undo all that a play changes. These are its parts. */
const LETTERS = memoryLayout.LETTERS / 4;
const VALUES = memoryLayout.VALUES / 4;
const ALLOWED = memoryLayout.ALLOWED / 4;
const CROSS_MULTIPLIERS = memoryLayout.CROSS_MULTIPLIERS / 4;
const CROSS_SCORES = memoryLayout.CROSS_SCORES / 4;
const CROSS_SETS = memoryLayout.CROSS_SETS / 4;
const LEAD_INS = memoryLayout.LEAD_INS / 4;
const LEAD_OUTS = memoryLayout.LEAD_OUTS / 4;
const LETTER_MULTIPLIERS = memoryLayout.LETTER_MULTIPLIERS / 4;
const WORD_MULTIPLIERS = memoryLayout.WORD_MULTIPLIERS / 4;
const TILE_COUNT = memoryLayout.TILE_COUNT / 4;

/** A board laid out for searching, with what each empty square allows and scores worked out beforehand. */
export class SearchBoard {
  /** The letter on each slot, or `EMPTY`. */
  readonly letters: Int32Array;
  readonly values: Int32Array;
  /** The letters that a word may have on a slot: its tile's, or those that cross validly and suit the tiles after it. */
  readonly allowed: Int32Array;
  /** The letters that suit an empty slot if the word begins with the tiles just before it. */
  readonly leadOuts: Int32Array;
  /** The letters that make a valid cross word on an empty slot. */
  readonly crossSets: Int32Array;
  /** An empty slot's word multiplier if a tile there makes a cross word, and otherwise 0. */
  readonly crossMultipliers: Int32Array;
  /** The value of the tiles that are already in the cross word. */
  readonly crossScores: Int32Array;
  /** Both multipliers are 0 off the board. */
  readonly letterMultipliers: Int32Array;
  readonly wordMultipliers: Int32Array;
  /** The first slot of each row and column. */
  lines: readonly Slot[] = [];
  /** The start square, in each direction in which a first play is looked for. */
  openings: readonly Slot[] = [];
  graph: WordGraph = new Int32Array();

  private readonly cells: Int32Array;
  private readonly gaps: CrossSetBuilder;
  private readonly synced = new Int32Array(DOWN);
  /** Pairs of a cell and what it held. */
  private readonly log: number[] = [];
  private logLength = 0;
  private setup?: Setup;
  private tileSet: TileSet = { id: '', letters: [], values: [] };

  constructor(memory: ArrayBuffer) {
    this.cells = new Int32Array(memory, 0, TILE_COUNT + 1);
    this.letters = this.part(LETTERS);
    this.values = this.part(VALUES);
    this.allowed = this.part(ALLOWED);
    this.leadOuts = this.part(LEAD_OUTS);
    this.crossSets = this.part(CROSS_SETS);
    this.crossMultipliers = this.part(CROSS_MULTIPLIERS);
    this.crossScores = this.part(CROSS_SCORES);
    this.letterMultipliers = this.part(LETTER_MULTIPLIERS);
    this.wordMultipliers = this.part(WORD_MULTIPLIERS);
    this.gaps = new CrossSetBuilder(this.letters);
  }

  get isEmpty(): boolean {
    return this.cells[TILE_COUNT] === 0;
  }

  /** What `undo` takes to come back to the board as it is now. */
  get mark(): number {
    return this.logLength;
  }

  /** Brings this up to date with `board`. Only what lies around the squares that differ is worked out again. */
  sync({ graph }: Lexicon, setup: Setup, board: boards.Board): void {
    this.undo(0);
    if (graph !== this.graph || setup !== this.setup) this.reset(graph, setup);
    const { synced } = this;
    const changed: Slot[] = [];
    for (let square = 0; square < board.length; square++) {
      if (board[square] === synced[square]) continue;
      const slot = slots.slotOf(setup.layout, square, 'across');
      synced[square] = board[square];
      this.put(slot, board[square]);
      changed.push(slot, transposed(slot));
    }
    for (const slot of changed) {
      if (this.letters[slot] === EMPTY) this.refresh(slot);
      this.refreshEnds(slot);
    }
    this.logLength = 0;
  }

  /** Makes a packed move, until it is undone. */
  play(shape: number, lettersLow: number, lettersHigh: number): void {
    const count = tileCountOf(shape);
    let slot = startOf(shape);
    for (let index = 0; index < count; index++) {
      while (this.letters[slot] !== EMPTY) slot++;
      this.put(slot, tileOf(shape, lettersLow, lettersHigh, index));
      this.refreshEnds(transposed(slot));
    }
    if (count > 0) this.refreshEnds(slot);
  }

  undo(mark: number): void {
    const { cells, log } = this;
    for (let at = this.logLength - 2; at >= mark; at -= 2) cells[log[at]] = log[at + 1];
    this.logLength = mark;
  }

  private part(offset: number): Int32Array {
    return this.cells.subarray(offset, offset + SLOT_COUNT);
  }

  private write(cell: number, value: number): void {
    const { cells, log, logLength } = this;
    log[logLength] = cell;
    log[logLength + 1] = cells[cell];
    this.logLength = logLength + 2;
    cells[cell] = value;
  }

  private reset(graph: WordGraph, setup: Setup): void {
    const { layout } = setup;
    this.graph = graph;
    this.setup = setup;
    this.tileSet = setup.tileSet;
    this.gaps.use(graph);
    this.lines = slots.linesOf(layout);
    const start = slots.slotOf(layout, layout.start, 'across');
    this.openings = isSymmetricAboutDiagonal(layout) ? [start] : [start, transposed(start)];
    this.synced.fill(EMPTY);
    this.cells.fill(0, LETTERS).fill(ANY_LETTER, CROSS_SETS, LETTER_MULTIPLIERS);
    this.letters.fill(EMPTY);
    layout.wordMultipliers.forEach((wordMultiplier, square) => {
      const slot = slots.slotOf(layout, square, 'across');
      const other = transposed(slot);
      this.wordMultipliers[slot] = this.wordMultipliers[other] = wordMultiplier;
      this.letterMultipliers[slot] = this.letterMultipliers[other] = layout.letterMultipliers[square];
      this.allowed[slot] = this.allowed[other] = ANY_LETTER;
    });
  }

  private put(slot: Slot, tile: Tile): void {
    const other = transposed(slot);
    const letter = tile === EMPTY ? EMPTY : letterOf(tile);
    const value = tile === EMPTY ? 0 : tileValue(this.tileSet, tile);
    this.write(TILE_COUNT, this.cells[TILE_COUNT] + Number(tile !== EMPTY) - Number(this.letters[slot] !== EMPTY));
    this.write(LETTERS + slot, letter);
    this.write(LETTERS + other, letter);
    this.write(VALUES + slot, value);
    this.write(VALUES + other, value);
    this.write(ALLOWED + slot, 1 << letter);
    this.write(ALLOWED + other, 1 << letter);
  }

  /** Refreshes the nearest empty slot on each side. */
  private refreshEnds(slot: Slot): void {
    const { letters } = this;
    let before = slot - 1;
    let after = slot + 1;
    while (letters[before] !== EMPTY) before--;
    while (letters[after] !== EMPTY) after++;
    this.refresh(before);
    this.refresh(after);
  }

  /** Works out what the tiles on either side of an empty slot mean for words along its line, and for those across it. */
  private refresh(slot: Slot): void {
    const { cells, letters, values, gaps } = this;
    if (this.wordMultipliers[slot] === 0) return;
    let first = slot;
    let last = slot;
    let score = 0;
    while (letters[first - 1] !== EMPTY) score += values[--first];
    while (letters[last + 1] !== EMPTY) score += values[++last];
    gaps.read(first, slot, last);

    const other = transposed(slot);
    this.write(LEAD_INS + slot, gaps.leadIns);
    this.write(LEAD_OUTS + slot, gaps.leadOuts);
    this.write(ALLOWED + slot, gaps.leadIns & cells[CROSS_SETS + slot]);
    this.write(CROSS_SETS + other, gaps.joiners);
    this.write(CROSS_SCORES + other, score);
    this.write(CROSS_MULTIPLIERS + other, first === last ? 0 : this.wordMultipliers[slot]);
    this.write(ALLOWED + other, gaps.joiners & cells[LEAD_INS + other]);
  }
}
