import * as boards from '../../../core/board';
import * as tiles from '../../../core/tiles';
import * as wordGraph from '../../../lexicon/word-graph';
import * as wordMap from '../../../lexicon/word-map';
import type { PlayRecorder } from '../play-recorder';
import type { SearchBoard } from '../search-board';
import type { Slot } from '../slots';
import * as spans from './span-queue';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { MAX_LETTERS } = tiles;
const { lowestLetter } = wordGraph;
const { LETTER_KEYS, missingFilterBits } = wordMap;
const { firstSlotOf, SPAN_SHIFT } = spans;

const BATCH = 24;
const CAPACITY = BATCH * (1 + MAX_LETTERS);

export interface WordProbes {
  use(map: wordMap.WordMap, letterCount: number): void;
  /** `isWanted` is 1 or 0. */
  add(span: spans.Span, key: number, isWanted: number): void;
  addWithBlanks(span: spans.Span, key: number, blanks: number, choices: number): void;
  /** Carries out the probes that are waiting. */
  finish(): void;
}

/**
 * Asks the word map which words with some letters fit some span, and records those. A look-up mostly waits for memory,
 * so they are gathered, and each step is taken for them all in a loop that never branches on what it reads. The
 * processor then waits for many at once.
 */
export function createWordProbes({ letters, allowed }: SearchBoard, recorder: PlayRecorder): WordProbes {
  const { placed, balance } = recorder;
  let map: wordMap.WordMap;
  let alphabet = 0;

  let count = 0;
  const keys = new Int32Array(CAPACITY);
  const probedSpans = new Int32Array(CAPACITY);
  const starts = new Int32Array(CAPACITY);
  const firstLengths = new Int32Array(CAPACITY);

  // The probes that have one letter still to be chosen, and what it may be.
  let openCount = 0;
  const openKeys = new Int32Array(BATCH);
  const openSpans = new Int32Array(BATCH);
  const openChoices = new Int32Array(BATCH);

  function use(wanted: wordMap.WordMap, letterCount: number): void {
    map = wanted;
    alphabet = (-1 >>> (MAX_LETTERS - letterCount)) | 0;
  }

  function add(span: spans.Span, key: number, isWanted: number): void {
    keys[count] = key;
    probedSpans[count] = span;
    count += isWanted;
    if (count + openCount === BATCH) finish();
  }

  /** Each blank is a letter no lower than the one before, so that no choice is tried twice. */
  function addWithBlanks(span: spans.Span, key: number, blanks: number, choices: number): void {
    if (choices === 0) return;
    if (blanks > 1) {
      for (let untried = choices & alphabet; untried !== 0; untried &= untried - 1) {
        addWithBlanks(span, (key + LETTER_KEYS[lowestLetter(untried)]) | 0, blanks - 1, untried);
      }
      return;
    }
    openKeys[openCount] = key;
    openSpans[openCount] = span;
    openChoices[openCount++] = choices;
    if (count + openCount === BATCH) finish();
  }

  function finish(): void {
    if (openCount > 0) chooseLetters();
    const { filter, filterShift, buckets, bucketShift, words } = map;
    let hopeful = 0;
    for (let probe = 0; probe < count; probe++) {
      const key = keys[probe];
      keys[hopeful] = key;
      probedSpans[hopeful] = probedSpans[probe];
      hopeful += Math.clz32(missingFilterBits(filter, filterShift, key)) >> 5;
    }
    for (let probe = 0; probe < hopeful; probe++) starts[probe] = buckets[keys[probe] >>> bucketShift];
    for (let probe = 0; probe < hopeful; probe++) firstLengths[probe] = words[starts[probe]];
    for (let probe = 0; probe < hopeful; probe++) {
      tryWords(probedSpans[probe], starts[probe], buckets[(keys[probe] >>> bucketShift) + 1], firstLengths[probe]);
    }
    count = 0;
  }

  function chooseLetters(): void {
    const { completions, completionShift } = map;
    for (let probe = 0; probe < openCount; probe++)
      openChoices[probe] &= completions[openKeys[probe] >>> completionShift];
    for (let probe = 0; probe < openCount; probe++) {
      for (let untried = openChoices[probe]; untried !== 0; untried &= untried - 1) {
        keys[count] = openKeys[probe] + LETTER_KEYS[lowestLetter(untried)];
        probedSpans[count++] = openSpans[probe];
      }
    }
    openCount = 0;
  }

  function tryWords(span: spans.Span, start: number, end: number, firstLength: number): void {
    const { words } = map;
    const first = firstSlotOf(span);
    const last = span >> SPAN_SHIFT;
    for (let at = start, length = firstLength; at < end; at += length + 1, length = words[at]) {
      if (length !== last - first + 1) continue;
      const offset = at + 1 - first;
      let fits = 1;
      for (let slot = first; slot <= last; slot++) fits &= allowed[slot] >> words[offset + slot];
      if (fits !== 0) record(first, last, offset);
    }
  }

  /** The word fits the board, but its key may only be a neighbour's, so the rack is checked. */
  function record(first: Slot, last: Slot, offset: number): void {
    const { words } = map;
    let spareBlanks = recorder.blanks;
    for (let slot = first; slot <= last; slot++) {
      if (letters[slot] !== EMPTY) continue;
      placed[slot] = words[offset + slot];
      if (--balance[placed[slot]] < 0) spareBlanks -= 1;
    }
    if (spareBlanks >= 0) recorder.record(first, last, spareBlanks);
    for (let slot = first; slot <= last; slot++) if (letters[slot] === EMPTY) balance[placed[slot]] += 1;
  }

  return { use, add, addWithBlanks, finish };
}
