import { BLANK } from '../../core/tiles';
import { LEAVE_UNIT, MIN_WORDS_FOR_BUILT_IN_LEAVES } from '../../lexicon/leave-table';
import { letterStatisticsOf } from '../../lexicon/letter-statistics';
import { oncePerLexicon, type Lexicon } from '../../lexicon/lexicon';
import type { Setup } from '../../rules/setup';
import { MAX_SUBSETS, type SearchRack } from '../movegen/rack';

// In points, for tiles of the usual face values.
const BLANK_WORTH = 8;
const BLANK_SHARE_OF_BONUS = 0.35;
const FOR_COMMONNESS = 2;
const FOR_FACE_VALUE = 0.4;
const LETTER_OFFSET = -1.5;
const FOR_A_DUPLICATE = -3.5;
const FOR_IMBALANCE = -2;
/** So that a letter that no word has is a bad tile, and not an infinitely bad one. */
const MIN_SHARE = 0.001;

const vowelShareOf = oncePerLexicon((lexicon): number => {
  const { letterShares, vowels } = letterStatisticsOf(lexicon);
  return letterShares.reduce((sum, share, letter) => sum + share * ((vowels >> letter) & 1), 0);
});

const sums = new Float64Array(MAX_SUBSETS);
const imbalances = new Float64Array(MAX_SUBSETS);

/**
 * Leave values for a game that nothing was trained for, from its lexicon alone: common letters and blanks are good,
 * and duplicates and too many vowels or consonants are bad. The shorter the list, the less any leave is worth.
 */
export function estimateLeaves(lexicon: Lexicon, { tileSet, rules }: Setup, rack: SearchRack): void {
  const { letterShares, vowels } = letterStatisticsOf(lexicon);
  const vowelShare = vowelShareOf(lexicon);
  const { whole, strides, lastTiles, worth } = rack;
  const worthAlone = (tile: number): number =>
    tile === BLANK
      ? BLANK_WORTH + BLANK_SHARE_OF_BONUS * rules.bingoBonus
      : LETTER_OFFSET +
        FOR_COMMONNESS * Math.log(Math.max(letterShares[tile], MIN_SHARE) * lexicon.letters.length) +
        FOR_FACE_VALUE * tileSet.values[tile];

  const scale = Math.min(lexicon.wordCount / MIN_WORDS_FOR_BUILT_IN_LEAVES, 1);

  worth[whole] = 0;
  for (let leave = 1; leave <= whole; leave++) {
    const tile = lastTiles[leave];
    const smaller = leave - strides[tile];
    const copies = Math.floor(smaller / strides[tile]);
    const added = tile === BLANK ? worthAlone(tile) / (1 + copies) : worthAlone(tile) + FOR_A_DUPLICATE * copies;
    sums[leave] = sums[smaller] + added;
    imbalances[leave] = imbalances[smaller] + (tile === BLANK ? 0 : ((vowels >> tile) & 1) - vowelShare);
    const value = sums[leave] + FOR_IMBALANCE * imbalances[leave] ** 2;
    worth[whole - leave] = Math.round((scale * value) / LEAVE_UNIT) * LEAVE_UNIT;
  }
}
