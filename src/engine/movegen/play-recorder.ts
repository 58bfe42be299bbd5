import { MAX_RACK_SIZE } from '../../core/limits';
import * as tiles from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import type { MoveList } from './move-list';
import * as packing from './packed-move';
import type { SearchRack } from './rack';
import type { SearchBoard } from './search-board';
import * as slots from './slots';
import type { Slot } from './slots';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BLANKS_SHIFT, COUNT_SHIFT, LETTER_BITS, LETTERS_PER_HALF } = packing;
const { BLANK, MAX_LETTERS } = tiles;
const { DOWN, SLOT_COUNT } = slots;

export interface PlayRecorder {
  /** The letter that the search has put on each empty slot of the word. */
  readonly placed: Int32Array;
  /** The rack's tiles of each letter, less those in the word. Below zero, blanks make up the difference. */
  readonly balance: Int32Array;
  readonly letterValues: Int32Array;
  /** A mask of the letters of which the rack has a real tile. */
  readonly held: number;
  readonly blanks: number;
  readonly rackSize: number;
  readonly bingoBonus: number;
  useRules(setup: Setup): void;
  /** Plays will come from that subset of the rack. */
  useRack(rack: SearchRack, subset: number): void;
  record(first: Slot, last: Slot, spareBlanks: number): void;
}

/**
 * Scores each word that a search finds, and offers it to `moves` with the `worth` of its subset. The search spells a word
 * once, whatever the blanks; every way to choose which of its tiles are blanks is a play of its own, and is listed here.
 */
export function createPlayRecorder(board: SearchBoard, worth: Float64Array, moves: MoveList): PlayRecorder {
  const { letters, values, letterMultipliers, wordMultipliers, crossMultipliers, crossScores } = board;
  const placed = new Int32Array(SLOT_COUNT);
  const balance = new Int32Array(BLANK + 1);
  const letterValues = new Int32Array(MAX_LETTERS);
  const strides = new Int32Array(BLANK + 1);
  /** The real tiles that the choice of blanks has not yet taken. */
  const untaken = new Int32Array(BLANK + 1);
  const placedSlots = new Int32Array(MAX_RACK_SIZE);
  /** The word whose blanks are being chosen. */
  const word = { count: 0, multiplier: 0, lettersLow: 0, lettersHigh: 0 };
  const recorder = {
    placed,
    balance,
    letterValues,
    held: 0,
    blanks: 0,
    rackSize: 0,
    bingoBonus: 0,
    useRules,
    useRack,
    record,
  };

  function useRules({ tileSet, rackSize, rules }: Setup): void {
    letterValues.set(tileSet.values);
    recorder.rackSize = rackSize;
    recorder.bingoBonus = rules.bingoBonus;
  }

  function useRack({ strides: rackStrides, lastTiles }: SearchRack, subset: number): void {
    for (let tile = 0; tile <= BLANK; tile++) balance[tile] = untaken[tile] = 0;
    recorder.held = 0;
    for (let rest = subset; rest > 0; rest -= rackStrides[lastTiles[rest]]) {
      const tile = lastTiles[rest];
      untaken[tile] = ++balance[tile];
      if (tile !== BLANK) recorder.held |= 1 << tile;
    }
    recorder.blanks = balance[BLANK];
    strides.set(rackStrides);
  }

  function record(first: Slot, last: Slot, spareBlanks: number): void {
    if (moves.total >= moves.checkAt && moves.checkForStop()) return;
    let count = 0;
    let used = 0;
    let mainScore = 0;
    let crossScore = 0;
    let wordMultiplier = 1;
    let lettersLow = 0;
    let lettersHigh = 0;
    for (let slot = first; slot <= last; slot++) {
      if (letters[slot] >= 0) {
        mainScore += values[slot];
        continue;
      }
      const letter = placed[slot];
      const value = letterValues[letter] * letterMultipliers[slot];
      mainScore += value;
      crossScore += (value + crossScores[slot]) * crossMultipliers[slot];
      wordMultiplier *= wordMultipliers[slot];
      used += strides[letter];
      if (count < LETTERS_PER_HALF) lettersLow |= letter << (count * LETTER_BITS);
      else lettersHigh |= letter << ((count - LETTERS_PER_HALF) * LETTER_BITS);
      placedSlots[count++] = slot;
    }
    // One tile that makes two words is found going across.
    if (count === 0 || (count === 1 && first >= DOWN && crossMultipliers[placedSlots[0]] !== 0)) return;

    const score = mainScore * wordMultiplier + crossScore + (count === recorder.rackSize ? recorder.bingoBonus : 0);
    const shape = first | (count << COUNT_SHIFT);
    if (recorder.blanks === 0) {
      moves.offer(score + worth[used], score, used, shape, lettersLow, lettersHigh);
      return;
    }
    word.count = count;
    word.multiplier = wordMultiplier;
    word.lettersLow = lettersLow;
    word.lettersHigh = lettersHigh;
    chooseBlanks(0, spareBlanks, recorder.blanks - spareBlanks, shape, used, score);
  }

  /**
   * Makes blanks of some of the tiles from `from` on, which `score` and `used` count as real. `owed` of them must be,
   * for want of real tiles. No branch is a dead end.
   */
  function chooseBlanks(from: number, spare: number, owed: number, shape: number, used: number, score: number): void {
    let index = from;
    for (; index < word.count && spare + owed > 0; index++) {
      const slot = placedSlots[index];
      const letter = placed[slot];
      const isOwed = balance[letter] < 0 ? 1 : 0;
      if (isOwed + spare > 0) {
        const timesCounted = letterMultipliers[slot] * (word.multiplier + crossMultipliers[slot]);
        balance[letter] += 1;
        chooseBlanks(
          index + 1,
          spare - 1 + isOwed,
          owed - isOwed,
          shape | (1 << (BLANKS_SHIFT + index)),
          used + strides[BLANK] - strides[letter],
          score - letterValues[letter] * timesCounted,
        );
        balance[letter] -= 1;
      }
      if (untaken[letter] === 0) break;
      untaken[letter] -= 1;
    }
    if (owed === 0) moves.offer(score + worth[used], score, used, shape, word.lettersLow, word.lettersHigh);
    while (--index >= from) untaken[placed[placedSlots[index]]] += 1;
  }

  return recorder;
}
