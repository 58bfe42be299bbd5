/** Bounds each subset of the rack on a span, and writes a probe for each that could beat the floor. */
import { SIGNATURE_STEP } from '../../../lexicon/word-signature';
import {
  ALLOWED,
  CROSS_MULTIPLIERS,
  CROSS_SCORES,
  LEAD_OUTS,
  LETTER_KEYS,
  LETTER_MULTIPLIERS,
  LETTERS,
  OPEN_CHOICES,
  OPEN_KEYS,
  OPEN_SIGNATURES,
  OPEN_SPANS,
  PROBE_KEYS,
  PROBE_SIGNATURES,
  PROBE_SPANS,
  SLOT_BITS,
  TWO_BLANKS,
  VALUES,
  WORD_MULTIPLIERS,
} from '../memory-layout';
import { isZero, packing } from './lanes';
import { NO_SPAN, takenBoardPart, takeSpan } from './span-queue';
import * as lists from './subset-lists';
import { threshold } from './threshold';
import { ANY_LETTER, hasBlank, held } from './tile-values';

/** What is allowed on each square that not every letter of the rack suits. A subset needs a tile for the first three. */
const NEEDS = memory.data(80, 16);

let probesEnd = 0;
let openEnd = 0;

export function probeCount(): i32 {
  return probesEnd >> 2;
}

export function openProbeCount(): i32 {
  return openEnd >> 2;
}

/** Takes spans from the queue until it has written a batch of probes. Gives false if the queue ran out first. */
export function fillSpans(batch: i32): bool {
  probesEnd = openEnd = 0;
  while (probesEnd + openEnd < 4 * batch) {
    const span = takeSpan();
    if (span === NO_SPAN) return false;
    fillSpan(span);
  }
  return true;
}

function fillSpan(span: i32): void {
  const firstAt = 4 * (span & ((1 << SLOT_BITS) - 1));
  const lastAt = 4 * (span >> SLOT_BITS);
  let multiplier: f32 = 1;
  let boardKey = 0;
  let signature = 0;
  let boardScore = 0;
  let crossScore = 0;
  // How many more times the tiles count, in the main word and across: in all, and on the best square.
  let extraInMain = 0;
  let extraAcross = 0;
  let topInMain = 0;
  let topAcross = 0;
  let needsEnd = 0;
  // A bit for each slot of the span. Looping over these takes fewer wrong guesses than a test of each slot.
  let empty = 0;
  for (let at = firstAt; at <= lastAt; at += 16)
    empty |= i32x4.bitmask(v128.load(at, LETTERS)) << ((at - firstAt) >> 2);
  const slots = (2 << ((lastAt - firstAt) >> 2)) - 1;
  for (let rest = slots & ~empty; rest !== 0; rest &= rest - 1) {
    const at = firstAt + 4 * ctz(rest);
    const letter = load<i32>(at, LETTERS);
    boardKey += load<i32>(4 * letter, LETTER_KEYS);
    signature |= 1 << (letter + SIGNATURE_STEP * ctz(rest));
    boardScore += load<i32>(at, VALUES);
  }
  let suitsStart = load<i32>(firstAt + 4 * ctz(empty), LEAD_OUTS);
  for (let rest = slots & empty; rest !== 0; rest &= rest - 1) {
    const at = firstAt + 4 * ctz(rest);
    const letterMultiplier = load<i32>(at, LETTER_MULTIPLIERS);
    const crossMultiplier = load<i32>(at, CROSS_MULTIPLIERS);
    multiplier *= f32(load<i32>(at, WORD_MULTIPLIERS));
    crossScore += load<i32>(at, CROSS_SCORES) * crossMultiplier;
    extraInMain += letterMultiplier - 1;
    extraAcross += letterMultiplier * crossMultiplier;
    topInMain = max(topInMain, letterMultiplier - 1);
    topAcross = max(topAcross, letterMultiplier * crossMultiplier);
    const suits = load<i32>(at, ALLOWED) & suitsStart;
    suitsStart = ANY_LETTER;
    store<i32>(needsEnd, suits, NEEDS);
    needsEnd += 4 * i32((suits & held) !== held);
  }
  v128.store(needsEnd, i32x4.splat(ANY_LETTER), NEEDS);
  const needA = load<i32>(NEEDS);
  const needB = load<i32>(NEEDS + 4);
  const needC = load<i32>(NEEDS + 8);
  const size = popcnt(slots & empty);
  const list = 4 * size + select(0, lists.ALL_SUBSETS, 4 * (size - 1) === lastAt - firstAt);
  const fixedScore = f32(crossScore) + f32(boardScore) * multiplier + load<f32>(4 * size, lists.BONUSES);
  const forTop = f32x4.splat(f32(topInMain) * multiplier + f32(topAcross));
  const forSecond = f32x4.splat(f32(extraInMain - topInMain) * multiplier + f32(extraAcross - topAcross));
  const boardPart = f32x4.splat(takenBoardPart());

  let block = load<usize>(list, lists.LIST_STARTS);
  for (let left = load<i32>(list, lists.LIST_LENGTHS); left > 0; left -= 4, block += lists.BLOCK) {
    const extras = f32x4.add(
      f32x4.mul(forTop, v128.load(block, lists.TOP_VALUE)),
      f32x4.mul(forSecond, v128.load(block, lists.SECOND_VALUE)),
    );
    const scores = f32x4.add(
      f32x4.mul(f32x4.splat(multiplier), v128.load(block, lists.FACE_VALUE)),
      f32x4.pmin(boardPart, f32x4.add(f32x4.splat(fixedScore), extras)),
    );
    const isHopeful = f32x4.gt(f32x4.add(scores, v128.load(block, lists.WORTH)), f32x4.splat(threshold));
    const letters = v128.load(block, lists.LETTER_MASK);
    const lacksA = isZero(v128.and(letters, i32x4.splat(needA)));
    const lacksB = isZero(v128.and(letters, i32x4.splat(needB)));
    const lacksC = isZero(v128.and(letters, i32x4.splat(needC)));
    const keys = i32x4.add(v128.load(block, lists.KEY), i32x4.splat(boardKey));
    const blanks = v128.load(block, lists.BLANK_COUNT);
    const fits = v128.andnot(isZero(blanks), v128.or(lacksA, v128.or(lacksB, lacksC)));
    addProbes(i32x4.bitmask(v128.and(isHopeful, fits)), keys, span, signature);
    if (!hasBlank) continue;

    // A single blank must go wherever no real tile can.
    const hasTwo = i32x4.gt_s(blanks, i32x4.splat(1));
    const barred = v128.or(
      v128.and(lacksA, i32x4.splat(~needA)),
      v128.or(v128.and(lacksB, i32x4.splat(~needB)), v128.and(lacksC, i32x4.splat(~needC))),
    );
    const choices = v128.or(v128.not(barred), hasTwo);
    const isOpen = v128.andnot(isHopeful, v128.or(isZero(blanks), isZero(choices)));
    const spans = v128.or(i32x4.splat(span), v128.and(hasTwo, i32x4.splat(TWO_BLANKS)));
    addOpenProbes(i32x4.bitmask(isOpen), keys, spans, signature, choices);
  }
}

function addProbes(chosen: i32, keys: v128, span: i32, signature: i32): void {
  v128.store(probesEnd, v128.swizzle(keys, packing(chosen)), PROBE_KEYS);
  v128.store(probesEnd, i32x4.splat(span), PROBE_SPANS);
  v128.store(probesEnd, i32x4.splat(signature), PROBE_SIGNATURES);
  probesEnd += 4 * popcnt(chosen);
}

function addOpenProbes(chosen: i32, keys: v128, spans: v128, signature: i32, choices: v128): void {
  const shuffle = packing(chosen);
  v128.store(openEnd, v128.swizzle(keys, shuffle), OPEN_KEYS);
  v128.store(openEnd, v128.swizzle(spans, shuffle), OPEN_SPANS);
  v128.store(openEnd, v128.swizzle(choices, shuffle), OPEN_CHOICES);
  v128.store(openEnd, i32x4.splat(signature), OPEN_SIGNATURES);
  openEnd += 4 * popcnt(chosen);
}
