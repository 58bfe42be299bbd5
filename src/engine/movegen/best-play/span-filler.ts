import * as boards from '../../../core/board';
import * as tiles from '../../../core/tiles';
import * as wordMap from '../../../lexicon/word-map';
import type { PlayRecorder } from '../play-recorder';
import type { SearchRack } from '../rack';
import type { SearchBoard } from '../search-board';
import * as spans from './span-queue';
import * as subsets from './subset-index';
import type { WordProbes } from './word-probes';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { ANY_LETTER } = tiles;
const { LETTER_KEYS } = wordMap;
const { firstSlotOf, SPAN_SHIFT } = spans;
const { LIST_CAPACITY, LISTS_FOR_A_SIZE } = subsets;

/** 1 or 0, with no branch for the processor to guess wrong. */
function isZero(bits: number): number {
  return Math.clz32(bits) >> 5;
}

/** Bounds each subset of the rack on one span, and has the word map probed for those that could beat the best so far. */
export function createSpanFiller(
  board: SearchBoard,
  { faceValues, worth }: SearchRack,
  index: subsets.SubsetIndex,
  recorder: PlayRecorder,
  probes: WordProbes,
): (span: spans.Span, spanBound: number, floor: number) => void {
  const { letters, values, allowed, leadOuts, letterMultipliers, wordMultipliers, crossMultipliers, crossScores } =
    board;
  const { members, lengths, keys, letterMasks, topValues, blankCounts, bestGains, bestFaceValues } = index;

  return (span, spanBound, floor) => {
    const { held, rackSize, bingoBonus } = recorder;
    const first = firstSlotOf(span);
    const last = span >> SPAN_SHIFT;
    let size = 0;
    let multiplier = 1;
    let boardKey = 0;
    let boardScore = 0;
    let fixedScore = 0;
    let extraInMain = 0;
    let extraAcross = 0;
    // What is allowed on three of the squares that not every letter of the rack suits. A subset needs a tile for each.
    let needA = ANY_LETTER;
    let needB = ANY_LETTER;
    let needC = ANY_LETTER;
    for (let slot = first; slot <= last; slot++) {
      if (letters[slot] !== EMPTY) {
        boardKey = (boardKey + LETTER_KEYS[letters[slot]]) | 0;
        boardScore += values[slot];
        continue;
      }
      size += 1;
      multiplier *= wordMultipliers[slot];
      fixedScore += crossScores[slot] * crossMultipliers[slot];
      extraInMain += letterMultipliers[slot] - 1;
      extraAcross += letterMultipliers[slot] * crossMultipliers[slot];
      const suits = size === 1 ? allowed[slot] & leadOuts[slot] : allowed[slot];
      if ((suits & held) === held) continue;
      needC = needB;
      needB = needA;
      needA = suits;
    }
    fixedScore += boardScore * multiplier + (size === rackSize ? bingoBonus : 0);
    const timesMore = extraInMain * multiplier + extraAcross;
    const list = size * LISTS_FOR_A_SIZE + (size === last - first + 1 ? 0 : 1);

    // What the span's own bound allowed for premiums and cross words.
    const maxExtra = spanBound - bestGains[list] - (multiplier - 1) * bestFaceValues[list] - fixedScore;
    for (let at = list * LIST_CAPACITY, end = at + lengths[list]; at < end; at++) {
      const subset = members[at];
      const shortfall = floor - fixedScore - multiplier * faceValues[subset] - worth[subset];
      if (shortfall >= maxExtra || shortfall >= timesMore * topValues[subset]) continue;
      const key = (keys[subset] + boardKey) | 0;
      const mask = letterMasks[subset];
      const lacksA = isZero(mask & needA);
      const lacksB = isZero(mask & needB);
      const lacksC = isZero(mask & needC);
      const blanks = blankCounts[subset];
      if (blanks === 0) probes.add(span, key, 1 - (lacksA | lacksB | lacksC));
      else if (blanks > 1) probes.addWithBlanks(span, key, blanks, ANY_LETTER);
      else probes.addWithBlanks(span, key, 1, (needA | (lacksA - 1)) & (needB | (lacksB - 1)) & (needC | (lacksC - 1)));
    }
  };
}
