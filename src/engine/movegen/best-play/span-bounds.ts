import * as boards from '../../../core/board';
import { MAX_RACK_SIZE } from '../../../core/limits';
import * as tiles from '../../../core/tiles';
import { lowestLetter } from '../../../lexicon/word-graph';
import type { PlayRecorder } from '../play-recorder';
import type { SearchBoard } from '../search-board';
import type { Slot } from '../slots';
import * as spans from './span-queue';
import * as subsets from './subset-index';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { ANY_LETTER } = tiles;
const { SPAN_SHIFT } = spans;
const { LISTS_FOR_A_SIZE } = subsets;

const UNPLAYABLE = -1;

/**
 * Lists every span that the rack might fill, each with a bound on the value of any play there. The bound has two parts.
 * Every tile counts its face value, which depends only on the subset. A premium or a cross word counts its tile again,
 * and is given the dearest tile that is allowed on its square.
 *
 * Each span is reached from its first empty slot that touches a tile: its anchor.
 */
export function createSpanLister(
  board: SearchBoard,
  recorder: PlayRecorder,
  index: subsets.SubsetIndex,
  queue: spans.SpanQueue,
): (tilesHeld: number, floor: number) => void {
  const { letters, values, allowed, leadOuts, letterMultipliers, wordMultipliers, crossMultipliers, crossScores } =
    board;
  const { bestGains, bestFaceValues, completionsBySize } = index;
  /** The rack's letters as bits, dearest first, and their values. */
  const letterBits = new Int32Array(MAX_RACK_SIZE + 1);
  const letterValues = new Int32Array(MAX_RACK_SIZE + 1);
  let tileCount = 0;

  // Running totals from the anchor rightwards, by the number of tiles placed.
  const lasts = new Int32Array(MAX_RACK_SIZE + 1);
  const multipliers = new Float64Array(MAX_RACK_SIZE + 1);
  const mainTotals = new Float64Array(MAX_RACK_SIZE + 1);
  const crossTotals = new Float64Array(MAX_RACK_SIZE + 1);
  /** The board's tiles that the word takes in: 0 for none, the letter's bit for one, and `ANY_LETTER` for more. */
  const takenLetters = new Int32Array(MAX_RACK_SIZE + 1);

  function listSpans(tilesHeld: number, floor: number): void {
    const { lines, isEmpty, openings } = board;
    sortLetters();
    tileCount = tilesHeld;
    if (isEmpty) {
      for (const start of openings) listAnchor(start, roomBefore(start), floor);
      return;
    }
    const playable = recorder.blanks > 0 ? ANY_LETTER : recorder.held;
    for (const first of lines) {
      let room = 0;
      for (let slot = first; wordMultipliers[slot] !== 0; slot++) {
        if (letters[slot] !== EMPTY) continue;
        if (crossMultipliers[slot] === 0 && (letters[slot - 1] & letters[slot + 1]) === EMPTY) room += 1;
        else {
          if ((allowed[slot] & leadOuts[slot] & playable) !== 0) listAnchor(slot, room, floor);
          room = 0;
        }
      }
    }
  }

  function roomBefore(slot: Slot): number {
    let room = 0;
    while (wordMultipliers[slot - room - 1] !== 0) room++;
    return room;
  }

  function sortLetters(): void {
    let count = 0;
    for (let rest = recorder.held; rest !== 0; rest &= rest - 1) {
      const value = recorder.letterValues[lowestLetter(rest)];
      let at = count++;
      for (; at > 0 && letterValues[at - 1] < value; at--) {
        letterValues[at] = letterValues[at - 1];
        letterBits[at] = letterBits[at - 1];
      }
      letterValues[at] = value;
      letterBits[at] = rest & -rest;
    }
    letterValues[count] = 0;
  }

  /** The highest value of a tile that can be one of these letters, or `UNPLAYABLE`. */
  function dearest(choices: number): number {
    if ((choices & recorder.held) === 0) return choices !== 0 && recorder.blanks > 0 ? 0 : UNPLAYABLE;
    let at = 0;
    while ((letterBits[at] & choices) === 0) at++;
    return letterValues[at];
  }

  /** `room` is how many slots before the anchor touch nothing. */
  function listAnchor(anchor: Slot, room: number, floor: number): void {
    let first = anchor;
    while (letters[first - 1] !== EMPTY) first--;
    const reach = measureRight(first, anchor);
    if (reach === 0) return;

    const { rackSize, bingoBonus } = recorder;
    const maxLeft = Math.min(room, tileCount - 1);
    let leftMultiplier = 1;
    let leftScore = 0;
    for (let left = 0; left <= maxLeft; left++) {
      const maxRight = Math.min(reach, tileCount - left);
      for (let right = 1; right <= maxRight; right++) {
        const size = left + right;
        const taken = takenLetters[right];
        if (taken !== 0 && taken !== ANY_LETTER && (completionsBySize[size] & taken) === 0) continue;
        const list = size * LISTS_FOR_A_SIZE + (taken === 0 ? 0 : 1);
        const multiplier = leftMultiplier * multipliers[right];
        const bound =
          bestGains[list] +
          (multiplier - 1) * bestFaceValues[list] +
          multiplier * (leftScore + mainTotals[right]) +
          crossTotals[right] +
          (size === rackSize ? bingoBonus : 0);
        if (bound > floor) queue.add((first - left) | (lasts[right] << SPAN_SHIFT), bound);
      }
      leftMultiplier *= wordMultipliers[first - left - 1];
      leftScore += (letterMultipliers[first - left - 1] - 1) * letterValues[0];
    }
  }

  /** Fills the running totals, and gives the most tiles that can go from the anchor on. */
  function measureRight(first: Slot, anchor: Slot): number {
    let multiplier = 1;
    let mainScore = 0;
    let crossScore = 0;
    let taken = first === anchor ? 0 : first === anchor - 1 ? allowed[first] : ANY_LETTER;
    for (let slot = first; slot < anchor; slot++) mainScore += values[slot];
    let size = 0;
    for (let slot = anchor; size < tileCount; slot++) {
      const value = dearest(allowed[slot] & (size === 0 ? leadOuts[slot] : ANY_LETTER));
      if (value === UNPLAYABLE) break;
      multiplier *= wordMultipliers[slot];
      mainScore += (letterMultipliers[slot] - 1) * value;
      crossScore += (letterMultipliers[slot] * value + crossScores[slot]) * crossMultipliers[slot];
      while (letters[slot + 1] !== EMPTY) {
        mainScore += values[++slot];
        taken = taken === 0 ? allowed[slot] : ANY_LETTER;
      }
      size += 1;
      lasts[size] = slot;
      multipliers[size] = multiplier;
      mainTotals[size] = mainScore;
      crossTotals[size] = crossScore;
      takenLetters[size] = taken;
    }
    return size;
  }

  return listSpans;
}
