/** Finds the plays of a strip. Words there neither touch nor cross, so each that the rack spells goes wherever it fits. */
import { EMPTY, type Board } from '../../core/board';
import { BLANK, type Tile } from '../../core/tiles';
import { forEachAnagram, type Lexicon } from '../../lexicon/lexicon';
import type { Setup } from '../../rules/setup';
import { variantOf } from '../../rules/variants';
import type { MoveList } from '../movegen/move-list';
import { BLANKS_SHIFT, COUNT_SHIFT, LETTER_BITS, LETTERS_PER_HALF } from '../movegen/packed-move';
import type { SearchRack } from '../movegen/rack';

export interface StripPosition {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly board: Board;
}

/** For each length of word, the squares where one can start. */
function startsByLength(board: Board, longest: number): number[][] {
  const starts = Array.from({ length: longest + 1 }, (): number[] => []);
  board.forEach((_, square) => {
    for (let length = 1; length <= longest && board[square + length - 1] === EMPTY; length++)
      starts[length].push(square);
  });
  return starts;
}

function packLetters(word: readonly Tile[], first: number): number {
  return word
    .slice(first, first + LETTERS_PER_HALF)
    .reduceRight((packed, letter) => (packed << LETTER_BITS) | letter, 0);
}

/** The mask of the word's places that take blanks: for each letter that is lacking, its lowest multiplier. */
function cheapestBlanks(
  word: readonly Tile[],
  lacking: readonly Tile[],
  multipliers: readonly number[],
  start: number,
): number {
  let blanks = 0;
  for (const letter of lacking) {
    let cheapest = -1;
    for (let place = 0; place < word.length; place++) {
      if (word[place] !== letter || (blanks >> place) & 1) continue;
      if (cheapest < 0 || multipliers[start + place] < multipliers[start + cheapest]) cheapest = place;
    }
    blanks |= 1 << cheapest;
  }
  return blanks;
}

/** Offers each word once for each square, with blanks only where they must be. A move's start is its square. */
export function searchStrip({ lexicon, setup, board }: StripPosition, rack: SearchRack, moves: MoveList): void {
  const { values } = setup.tileSet;
  const multipliers = setup.layout.letterMultipliers;
  const topMultiplier = Math.max(...multipliers);
  const starts = startsByLength(board, rack.size);
  const spare = new Int32Array(rack.counts.length);

  const offerWord = (word: readonly Tile[]): void => {
    if (moves.total >= moves.checkAt && moves.checkForStop()) return;
    spare.set(rack.counts);
    const lacking: Tile[] = [];
    let used = 0;
    for (const letter of word) {
      const isHeld = spare[letter]-- > 0;
      if (!isHeld) lacking.push(letter);
      used += rack.strides[isHeld ? letter : BLANK];
    }
    if (rack.faceValues[used] * topMultiplier + rack.worth[used] <= moves.floor) {
      moves.total += starts[word.length].length;
      return;
    }
    const [low, high] = [packLetters(word, 0), packLetters(word, LETTERS_PER_HALF)];
    for (const start of starts[word.length]) {
      const blanks = cheapestBlanks(word, lacking, multipliers, start);
      let score = 0;
      for (let place = 0; place < word.length; place++) {
        if (((blanks >> place) & 1) === 0) score += values[word[place]] * multipliers[start + place];
      }
      const shape = start | (word.length << COUNT_SHIFT) | (blanks << BLANKS_SHIFT);
      moves.offer(score + rack.worth[used], score, used, shape, low, high);
    }
  };

  if (starts.at(2)?.length) forEachAnagram(lexicon, rack.tilesOf(rack.whole), true, offerWord);
  if (variantOf(setup).minWordLength(setup.rules) > 1) return;
  for (const letter of values.keys()) if (rack.counts[letter] + rack.counts[BLANK] > 0) offerWord([letter]);
}
