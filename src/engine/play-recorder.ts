import { MAX_RACK_SIZE } from '../core/limits';
import { BLANK, MAX_LETTERS, type Tile } from '../core/tiles';
import type { Setup } from '../rules/setup';
import * as packing from './move-list';
import { directionOf, SLOT_COUNT, type SearchBoard, type Slot } from './search-board';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BLANKS_SHIFT, COUNT_SHIFT, LETTER_BITS, LETTERS_PER_HALF } = packing;

/**
 * Scores each word that the search finds. The search spells a word once, whatever the blanks; every way to choose
 * which of its tiles are blanks is a play of its own, and is listed here.
 */
export class PlayRecorder {
  /** The letter that the search has put on each empty slot of the word. */
  readonly placed = new Int32Array(SLOT_COUNT);
  /** The rack's tiles of each letter, less those in the word. Below zero, blanks make up the difference. */
  readonly balance = new Int32Array(BLANK + 1);

  private readonly rack = new Int32Array(BLANK + 1);
  private readonly letterValues = new Int32Array(MAX_LETTERS);
  private readonly slots = new Int32Array(MAX_RACK_SIZE);
  private hasBlank = false;
  private rackSize = 0;
  private bingoBonus = 0;

  // The word whose blanks are being chosen.
  private count = 0;
  private wordMultiplier = 0;
  private slotField = 0;
  private lettersLow = 0;
  private lettersHigh = 0;

  constructor(
    private readonly board: SearchBoard,
    private readonly moves: packing.MoveList,
  ) {}

  prepare({ tileSet, rackSize, rules }: Setup, rack: readonly Tile[]): void {
    this.rack.fill(0);
    for (const tile of rack) this.rack[tile] += 1;
    this.balance.set(this.rack);
    this.letterValues.set(tileSet.values);
    this.hasBlank = this.rack[BLANK] > 0;
    this.rackSize = rackSize;
    this.bingoBonus = rules.bingoBonus;
  }

  record(first: Slot, last: Slot, spareBlanks: number): void {
    const { letters, values, letterMultipliers, wordMultipliers, crossMultipliers, crossScores } = this.board;
    const { placed, letterValues, slots } = this;
    let count = 0;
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
      if (count < LETTERS_PER_HALF) lettersLow |= letter << (count * LETTER_BITS);
      else lettersHigh |= letter << ((count - LETTERS_PER_HALF) * LETTER_BITS);
      slots[count++] = slot;
    }
    // One tile that makes two words has been found already, going across.
    if (count === 0 || (count === 1 && crossMultipliers[slots[0]] !== 0 && directionOf(first) === 'down')) return;

    const score = mainScore * wordMultiplier + crossScore + (count === this.rackSize ? this.bingoBonus : 0);
    const slotField = first | (count << COUNT_SHIFT);
    if (!this.hasBlank) {
      this.moves.offer(score, slotField, lettersLow, lettersHigh);
      return;
    }
    this.count = count;
    this.wordMultiplier = wordMultiplier;
    this.slotField = slotField;
    this.lettersLow = lettersLow;
    this.lettersHigh = lettersHigh;
    this.chooseBlanks(0, spareBlanks, 0, score);
  }

  /** Decides the tiles from `index` on. `score` counts those as real. No branch is a dead end. */
  private chooseBlanks(index: number, spareBlanks: number, blanks: number, score: number): void {
    if (index === this.count) {
      this.moves.offer(score, this.slotField | (blanks << BLANKS_SHIFT), this.lettersLow, this.lettersHigh);
      return;
    }
    const { rack, balance, board } = this;
    const slot = this.slots[index];
    const letter = this.placed[slot];
    if (rack[letter] > 0) {
      rack[letter] -= 1;
      this.chooseBlanks(index + 1, spareBlanks, blanks, score);
      rack[letter] += 1;
    }
    const isNeeded = balance[letter] < 0;
    if (!isNeeded && spareBlanks === 0) return;
    const timesCounted = board.letterMultipliers[slot] * (this.wordMultiplier + board.crossMultipliers[slot]);
    const lessScore = score - this.letterValues[letter] * timesCounted;
    balance[letter] += 1;
    this.chooseBlanks(index + 1, isNeeded ? spareBlanks : spareBlanks - 1, blanks | (1 << index), lessScore);
    balance[letter] -= 1;
  }
}
