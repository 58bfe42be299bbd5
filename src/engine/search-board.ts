import { EMPTY, type Board, type Direction } from '../core/board';
import type { Layout } from '../core/layout';
import { letterOf, tileValue } from '../core/tiles';
import type { Lexicon } from '../lexicon/lexicon';
import { BACKWARD_ROOT_CELL, endsWord, follow, FORWARD_ROOT_CELL } from '../lexicon/word-graph';
import { lettersAfter, lowestLetter, type WordGraph } from '../lexicon/word-graph';
import type { Setup } from '../rules/setup';

/**
 * A slot is a square as seen along one direction: `direction << 10 | line << 5 | place`, with lines and places counted
 * from 1. The next square of a word is always the next slot, and each line has an unplayable slot at both ends, so the
 * search has one case for both directions and no edge checks.
 */
export type Slot = number;

const PLACE_BITS = 5;
const PLACE_MASK = (1 << PLACE_BITS) - 1;
const DOWN = 1 << (2 * PLACE_BITS);
const ANY_LETTER = -1;

export const SLOT_COUNT = 2 * DOWN;

export function slotOf({ cols }: Layout, square: number, direction: Direction): Slot {
  const across = ((Math.floor(square / cols) + 1) << PLACE_BITS) | ((square % cols) + 1);
  return direction === 'across' ? across : transposed(across);
}

export function directionOf(slot: Slot): Direction {
  return slot & DOWN ? 'down' : 'across';
}

export function squareOf({ cols }: Layout, slot: Slot): number {
  const across = slot & DOWN ? transposed(slot) : slot;
  return ((across >> PLACE_BITS) - 1) * cols + (across & PLACE_MASK) - 1;
}

function transposed(slot: Slot): Slot {
  return (~slot & DOWN) | ((slot & PLACE_MASK) << PLACE_BITS) | ((slot >> PLACE_BITS) & PLACE_MASK);
}

/** A board laid out for the search, with what each empty square allows and scores worked out beforehand. */
export class SearchBoard {
  /** The letter on each slot, or `EMPTY`. */
  readonly letters = new Int32Array(SLOT_COUNT);
  readonly values = new Int32Array(SLOT_COUNT);
  readonly letterMultipliers = new Int32Array(SLOT_COUNT);
  readonly wordMultipliers = new Int32Array(SLOT_COUNT);
  /** The letters that may go on a slot: they make a cross word, and can come before the tiles that follow. */
  readonly allowed = new Int32Array(SLOT_COUNT);
  /** The slot's word multiplier if a tile there makes a cross word, and otherwise 0. */
  readonly crossMultipliers = new Int32Array(SLOT_COUNT);
  /** The value of the tiles that are already in the cross word. */
  readonly crossScores = new Int32Array(SLOT_COUNT);
  tileCount = 0;

  private readonly crossSets = new Int32Array(SLOT_COUNT);
  private readonly leadIns = new Int32Array(SLOT_COUNT);
  private readonly staleLines = new Uint8Array(SLOT_COUNT >> PLACE_BITS);
  private readonly tiles = new Int32Array(DOWN);
  private graph?: WordGraph;
  private setup?: Setup;

  /** Brings this up to date with `board`. Only the lines that differ from the last one are worked out again. */
  sync({ graph }: Lexicon, setup: Setup, board: Board): void {
    if (graph !== this.graph || setup !== this.setup) this.reset(graph, setup);
    for (let square = 0; square < board.length; square++) {
      if (board[square] !== this.tiles[square]) this.put(setup, square, board[square]);
    }
    for (let line = 0; line < this.staleLines.length; line++) {
      if (this.staleLines[line] === 0) continue;
      const first = (line << PLACE_BITS) + 1;
      const length = first & DOWN ? setup.layout.rows : setup.layout.cols;
      for (let slot = first; slot < first + length; slot++) this.refresh(graph, slot);
      this.staleLines[line] = 0;
    }
  }

  private reset(graph: WordGraph, setup: Setup): void {
    this.graph = graph;
    this.setup = setup;
    this.tileCount = 0;
    this.tiles.fill(EMPTY);
    this.letters.fill(EMPTY);
    this.allowed.fill(0);
    this.crossMultipliers.fill(0);
    this.crossSets.fill(ANY_LETTER);
    this.leadIns.fill(ANY_LETTER);
    const { layout } = setup;
    layout.wordMultipliers.forEach((wordMultiplier, square) => {
      const slot = slotOf(layout, square, 'across');
      const other = transposed(slot);
      this.wordMultipliers[slot] = this.wordMultipliers[other] = wordMultiplier;
      this.letterMultipliers[slot] = this.letterMultipliers[other] = layout.letterMultipliers[square];
      this.allowed[slot] = this.allowed[other] = ANY_LETTER;
    });
  }

  private put({ layout, tileSet }: Setup, square: number, tile: number): void {
    const slot = slotOf(layout, square, 'across');
    const other = transposed(slot);
    this.tileCount += Number(tile !== EMPTY) - Number(this.tiles[square] !== EMPTY);
    this.tiles[square] = tile;
    this.letters[slot] = this.letters[other] = tile === EMPTY ? EMPTY : letterOf(tile);
    this.values[slot] = this.values[other] = tile === EMPTY ? 0 : tileValue(tileSet, tile);
    this.staleLines[slot >> PLACE_BITS] = this.staleLines[other >> PLACE_BITS] = 1;
  }

  /** Works out what the tiles on either side of `slot` mean for words along its line, and for words that cross it. */
  private refresh(graph: WordGraph, slot: Slot): void {
    const { letters, values, crossSets, leadIns } = this;
    if (letters[slot] !== EMPTY) return;
    let first = slot;
    let last = slot;
    let score = 0;
    while (letters[first - 1] !== EMPTY) score += values[--first];
    while (letters[last + 1] !== EMPTY) score += values[++last];

    let backward = graph[BACKWARD_ROOT_CELL];
    for (let at = last; at > slot; at--) backward = follow(graph, backward, letters[at]);
    leadIns[slot] = last === slot ? ANY_LETTER : lettersAfter(graph, backward);

    const other = transposed(slot);
    if (first === last) crossSets[other] = ANY_LETTER;
    else if (first === slot) crossSets[other] = this.completions(graph, backward, slot, slot);
    else
      crossSets[other] = this.completions(
        graph,
        this.walk(graph, graph[FORWARD_ROOT_CELL], first, slot - 1),
        slot,
        last,
      );
    this.crossScores[other] = score;
    this.crossMultipliers[other] = first === last ? 0 : this.wordMultipliers[slot];
    this.allowed[slot] = crossSets[slot] & leadIns[slot];
    this.allowed[other] = crossSets[other] & leadIns[other];
  }

  /** The letters for `slot` that lead from `arc`, through the tiles up to `last`, to the end of a word. */
  private completions(graph: WordGraph, arc: number, slot: Slot, last: Slot): number {
    let found = 0;
    for (let mask = lettersAfter(graph, arc); mask !== 0; mask &= mask - 1) {
      const letter = lowestLetter(mask);
      if (endsWord(this.walk(graph, follow(graph, arc, letter), slot + 1, last))) found |= 1 << letter;
    }
    return found;
  }

  private walk(graph: WordGraph, from: number, first: Slot, last: Slot): number {
    let arc = from;
    for (let slot = first; slot <= last; slot++) arc = follow(graph, arc, this.letters[slot]);
    return arc;
  }
}
