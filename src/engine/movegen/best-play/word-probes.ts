import * as boards from '../../../core/board';
import * as tiles from '../../../core/tiles';
import * as wordGraph from '../../../lexicon/word-graph';
import * as wordMap from '../../../lexicon/word-map';
import type { WordMap } from '../../../lexicon/word-map-layout';
import type { Kernel } from '../../kernel/kernel';
import * as layout from '../../kernel/memory-layout';
import type { PlayRecorder } from '../play-recorder';
import type { SearchBoard } from '../search-board';
import type { Slot } from '../slots';
import * as spans from './spans';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { EMPTY } = boards;
const { MAX_LETTERS } = tiles;
const { lowestLetter } = wordGraph;
const { LETTER_KEYS, mayBeWord } = wordMap;
const { PROBE_CAPACITY, TWO_BLANKS } = layout;
const { firstSlotOf, lastSlotOf } = spans;

/**
 * Carries out the probes that the kernel has written: asks the word map which words with some letters fit some span, and
 * records those. A look-up mostly waits for memory, so each step is taken for a whole batch, in a loop that never
 * branches on what it reads. The processor then waits for many at once.
 */
export function createWordProbes(
  { memory: { buffer }, probeCount, openProbeCount }: Kernel,
  { letters, allowed }: SearchBoard,
  recorder: PlayRecorder,
): (map: WordMap, letterCount: number) => void {
  const { placed, balance } = recorder;
  const shared = (at: number): Int32Array => new Int32Array(buffer, at, PROBE_CAPACITY);
  const keys = shared(layout.PROBE_KEYS);
  const probedSpans = shared(layout.PROBE_SPANS);
  const signatures = shared(layout.PROBE_SIGNATURES);
  const openKeys = shared(layout.OPEN_KEYS);
  const openSpans = shared(layout.OPEN_SPANS);
  const openSignatures = shared(layout.OPEN_SIGNATURES);
  const openChoices = shared(layout.OPEN_CHOICES);
  const completing = new Int32Array(PROBE_CAPACITY);
  const seconds = new Int32Array(MAX_LETTERS);
  /** The probes that are still alive, and a bucket and a cell for each. */
  const alive = new Int32Array(PROBE_CAPACITY);
  const probedBuckets = new Int32Array(PROBE_CAPACITY);
  const cells = new Int32Array(PROBE_CAPACITY);
  let map: WordMap;

  function probeWords(wanted: WordMap, letterCount: number): void {
    map = wanted;
    const openCount = openProbeCount();
    lookUp(openCount === 0 ? probeCount() : chooseLetters(probeCount(), openCount, letterCount));
  }

  /** Adds a probe for each letter that a blank may be, and gives the new count. */
  function chooseLetters(closedCount: number, openCount: number, letterCount: number): number {
    const { completions, completionShift } = map;
    let count = closedCount;
    for (let probe = 0; probe < openCount; probe++)
      completing[probe] = completions[openKeys[probe] >>> completionShift];
    for (let probe = 0; probe < openCount; probe++) {
      if ((openSpans[probe] & TWO_BLANKS) === 0) {
        count = addChoices(count, probe, openKeys[probe], openChoices[probe] & completing[probe]);
        continue;
      }
      const key = openKeys[probe];
      for (let letter = 0; letter < letterCount; letter++) {
        seconds[letter] = completions[(key + LETTER_KEYS[letter]) >>> completionShift];
      }
      // The second blank is a letter no lower than the first, so that no pair is tried twice.
      for (let letter = 0; letter < letterCount; letter++) {
        count = addChoices(count, probe, (key + LETTER_KEYS[letter]) | 0, seconds[letter] & (-1 << letter));
      }
    }
    return count;
  }

  function addChoices(from: number, openProbe: number, key: number, choices: number): number {
    let count = from;
    if (count + MAX_LETTERS > PROBE_CAPACITY) {
      lookUp(count);
      count = 0;
    }
    for (let untried = choices; untried !== 0; untried &= untried - 1) {
      keys[count] = key + LETTER_KEYS[lowestLetter(untried)];
      signatures[count] = openSignatures[openProbe];
      probedSpans[count++] = openSpans[openProbe];
    }
    return count;
  }

  function lookUp(count: number): void {
    const { filter, filterShift, firstBuckets, bucketShifts, buckets, words } = map;
    for (let probe = 0; probe < count; probe++) cells[probe] = filter[keys[probe] >>> filterShift];
    let hopeful = 0;
    for (let probe = 0; probe < count; probe++) {
      alive[hopeful] = probe;
      hopeful += mayBeWord(cells[probe], keys[probe]);
    }
    for (let at = 0; at < hopeful; at++) {
      const span = probedSpans[alive[at]];
      const length = lastSlotOf(span) - firstSlotOf(span) + 1;
      probedBuckets[at] = firstBuckets[length] + 2 * (keys[alive[at]] >>> bucketShifts[length]);
      cells[at] = buckets[probedBuckets[at] + 1];
    }
    let matching = 0;
    for (let at = 0; at < hopeful; at++) {
      const probe = alive[at];
      alive[matching] = probe;
      probedBuckets[matching] = probedBuckets[at];
      matching += Math.clz32(signatures[probe] & ~cells[at]) >> 5;
    }
    // This only brings the words into the cache.
    for (let at = 0; at < matching; at++) cells[at] = words[buckets[probedBuckets[at]]];
    for (let at = 0; at < matching; at++) tryWords(probedSpans[alive[at]], probedBuckets[at]);
  }

  function tryWords(span: spans.Span, bucket: number): void {
    const { buckets, words } = map;
    const first = firstSlotOf(span);
    const last = lastSlotOf(span);
    for (let at = buckets[bucket], end = buckets[bucket + 2]; at < end; at += last - first + 1) {
      const offset = at - first;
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

  return probeWords;
}
