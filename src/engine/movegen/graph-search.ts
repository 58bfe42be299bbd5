import * as boards from '../../core/board';
import * as wordGraph from '../../lexicon/word-graph';
import type { MoveList } from './move-list';
import type { PlayRecorder } from './play-recorder';
import type { SearchBoard } from './search-board';
import type { Slot } from './slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BACKWARD_ROOT_CELL, countBits, ENDS_WORD, FLAG_BITS, follow, HAS_SEPARATOR, NO_ARC } = wordGraph;
const { EMPTY } = boards;

/**
 * Finds every legal play of a line by Gordon's method: from each anchor, spell leftwards along the GADDAG, turn, and spell
 * rightwards. A play is found from the first anchor that it covers, and so only once.
 *
 * The search passes the rack down as `held`, a mask of the letters that still have a real tile, and a count of blanks.
 */
export function createGraphSearch(board: SearchBoard, recorder: PlayRecorder, moves: MoveList): (line: Slot) => void {
  const { letters, allowed, crossMultipliers, wordMultipliers } = board;
  const { placed, balance } = recorder;
  let graph: wordGraph.WordGraph = new Int32Array();
  let anchor: Slot = 0;
  /** The leftmost slot that a word from this anchor may use. */
  let leftLimit: Slot = 0;
  let wordStart: Slot = 0;

  /** The anchors are the last tile of each run, and each empty square that touches tiles in other lines only. */
  function searchLine(first: Slot): void {
    const { isEmpty, openings } = board;
    ({ graph } = board);
    leftLimit = first;
    for (let slot = first; wordMultipliers[slot] !== 0; slot++) {
      if (letters[slot + 1] !== EMPTY) continue;
      const isTile = letters[slot] !== EMPTY;
      const touches = isEmpty ? openings.includes(slot) : crossMultipliers[slot] !== 0;
      if (!isTile && (!touches || letters[slot - 1] !== EMPTY)) continue;
      searchAnchor(slot);
      leftLimit = slot + (isTile ? 2 : 1);
    }
  }

  function searchAnchor(slot: Slot): void {
    anchor = slot;
    let arc = graph[BACKWARD_ROOT_CELL];
    let start = anchor + 1;
    while (letters[start - 1] !== EMPTY) arc = follow(graph, arc, letters[--start]);
    growLeft(start, arc, recorder.held, recorder.blanks);
  }

  /** `arc` has spelled the slots from the anchor back to `start`. All that the word may still use on its left is empty. */
  function growLeft(start: Slot, arc: number, held: number, blanks: number): void {
    const node = arc >> FLAG_BITS;
    const playable = blanks > 0 ? -1 : held;
    if (arc & ENDS_WORD) recorder.record(start, anchor, blanks);
    if (arc & HAS_SEPARATOR) {
      const rightNode = graph[node - 1] >> FLAG_BITS;
      const choices = graph[rightNode] & allowed[anchor + 1] & playable;
      wordStart = start;
      if (choices !== 0) growRight(anchor + 1, rightNode, choices, held, blanks);
    }
    const slot = start - 1;
    if (slot < leftLimit || moves.isStopped) return;
    const mask = graph[node];
    for (let choices = mask & allowed[slot] & playable; choices !== 0; choices &= choices - 1) {
      const bit = choices & -choices;
      const letter = 31 - Math.clz32(bit);
      const left = --balance[letter];
      placed[slot] = letter;
      const next = graph[node + 1 + countBits(mask & ~-bit)];
      growLeft(slot, next, left === 0 ? held ^ bit : held, left < 0 ? blanks - 1 : blanks);
      balance[letter] = left + 1;
    }
  }

  /** Tries each of the letters in `choices` on the empty `slot`, and reads on through any tiles that follow it. */
  function growRight(slot: Slot, node: number, choices: number, held: number, blanks: number): void {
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
      placed[slot] = letter;
      if (arc & ENDS_WORD) recorder.record(wordStart, last, blanksAfter);
      const next = arc >> FLAG_BITS;
      const nextChoices = graph[next] & allowed[last + 1] & (blanksAfter > 0 ? -1 : heldAfter);
      if (nextChoices !== 0) growRight(last + 1, next, nextChoices, heldAfter, blanksAfter);
      balance[letter] = left + 1;
    }
  }

  return searchLine;
}
