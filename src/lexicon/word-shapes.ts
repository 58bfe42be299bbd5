/** Where letters stand in the words that a rack is likely to make. Each word counts by the chance of drawing it. */
import { MAX_LETTERS } from '../core/tiles';
import { letterStatisticsOf } from './letter-statistics';
import { oncePerLexicon } from './lexicon';
import { wordMapOf } from './word-map';

export const LONGEST_SHAPE = 9;
/** The lengths whose words stand for all in `byPlace`. */
const TYPICAL_LENGTHS = [4, 5, 6, 7];

export const [FIRST, MIDDLE, LAST] = [0, 1, 2];

export interface WordShapes {
  /** For each length, the chance that so many random letters spell a word. */
  readonly wordChances: Float64Array;
  /** At `shapeIndex`, what a letter that is given there multiplies that chance by. */
  readonly throughFactors: Float64Array;
  /** At `letter * 3 + place`, the same for a word's first letter, a middle one or its last, whatever its length. */
  readonly byPlace: Float64Array;
}

export function shapeIndex(length: number, position: number, letter: number): number {
  return (length * LONGEST_SHAPE + position) * MAX_LETTERS + letter;
}

function factorsByPlace(throughFactors: Float64Array): Float64Array {
  const byPlace = new Float64Array(3 * MAX_LETTERS);
  for (const length of TYPICAL_LENGTHS) {
    for (let position = 0; position < length; position++) {
      const place = position === 0 ? FIRST : position === length - 1 ? LAST : MIDDLE;
      const share = 1 / TYPICAL_LENGTHS.length / (place === MIDDLE ? length - 2 : 1);
      for (let letter = 0; letter < MAX_LETTERS; letter++) {
        byPlace[3 * letter + place] += share * throughFactors[shapeIndex(length, position, letter)];
      }
    }
  }
  return byPlace;
}

export const wordShapesOf = oncePerLexicon((lexicon): WordShapes => {
  const { letterShares } = letterStatisticsOf(lexicon);
  const { firstBuckets, buckets, words } = wordMapOf(lexicon);
  const wordChances = new Float64Array(LONGEST_SHAPE + 1);
  const throughFactors = new Float64Array(shapeIndex(LONGEST_SHAPE + 1, 0, 0));
  for (let length = 2; length <= LONGEST_SHAPE; length++) {
    for (let at = buckets[firstBuckets[length]]; at < buckets[firstBuckets[length + 1]]; at += length) {
      let chance = 1;
      for (let position = 0; position < length; position++) chance *= letterShares[words[at + position]];
      wordChances[length] += chance;
      for (let position = 0; position < length; position++) {
        const letter = words[at + position];
        throughFactors[shapeIndex(length, position, letter)] += chance / letterShares[letter];
      }
    }
    for (let at = shapeIndex(length, 0, 0); at < shapeIndex(length + 1, 0, 0); at++) {
      throughFactors[at] /= wordChances[length] || 1;
    }
  }
  return { wordChances, throughFactors, byPlace: factorsByPlace(throughFactors) };
});
