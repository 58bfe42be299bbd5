/**
 * Lists every span that the rack might fill, each with a bound on the value of any play there. The bound has two parts.
 * Every tile counts its face value, which depends only on the subset. A premium or a cross word counts its tile again,
 * and is given the highest tile that is allowed on its square.
 *
 * Each span is reached from its first empty slot that touches a tile: its anchor. A name that ends in `At` is a slot's
 * byte offset.
 */
import {
  ALLOWED,
  COMPLETIONS_BY_SIZE,
  CROSS_MULTIPLIERS,
  CROSS_SCORES,
  LEAD_OUTS,
  LETTER_MULTIPLIERS,
  LETTERS,
  SLOT_BITS,
  VALUES,
  WORD_MULTIPLIERS,
} from '../memory-layout';
import { isZero } from './lanes';
import { addSpans } from './span-queue';
import { ALL_SUBSETS, BEST_FACE_VALUES, BEST_GAINS, BONUSES, tileCount } from './subset-lists';
import { threshold } from './threshold';
import { ANY_LETTER, hasBlank, held, highestValue, UNPLAYABLE } from './tile-values';

const LINE = 4 * 32;

// Running totals from the anchor rightwards, by the number of tiles placed, less one.
const LASTS = memory.data(64, 16);
const MULTIPLIERS = memory.data(64, 16);
const MAIN_TOTALS = memory.data(64, 16);
const CROSS_TOTALS = memory.data(64, 16);
/** The board's tiles that the word takes in: 0 for none, the letter's bit for one, and `ANY_LETTER` for more. */
const TAKEN_LETTERS = memory.data(64, 16);

/** Lists the spans of `count` lines of that length, from the one that starts at the slot `first`. */
export function listSpans(first: i32, count: i32, length: i32): void {
  const playable = i32x4.splat(hasBlank ? ANY_LETTER : held);
  for (let lineAt = 4 * (first - 1), endAt = lineAt + count * LINE; lineAt < endAt; lineAt += LINE) {
    // Each is a bit for every place of the line.
    let empty = -1 << (length + 1);
    let uncrossed = empty;
    let unsuited = empty;
    for (let place = 0; place <= length; place += 4) {
      const at = lineAt + 4 * place;
      const suits = v128.and(v128.and(v128.load(at, ALLOWED), v128.load(at, LEAD_OUTS)), playable);
      empty |= i32x4.bitmask(v128.load(at, LETTERS)) << place;
      uncrossed |= i32x4.bitmask(isZero(v128.load(at, CROSS_MULTIPLIERS))) << place;
      unsuited |= i32x4.bitmask(isZero(suits)) << place;
    }
    const tiles = ~empty;
    const anchors = empty & (~uncrossed | (tiles << 1) | (tiles >> 1));
    for (let untried = anchors & ~unsuited; untried !== 0; untried &= untried - 1) {
      const place = ctz(untried);
      const room = clz((anchors | tiles | 1) << (32 - place));
      listAnchor(lineAt + 4 * place, clz(empty << (32 - place)), room);
    }
  }
}

/** Lists the spans of a first play, which covers the slot `start`. */
export function listOpening(start: i32): void {
  listAnchor(4 * start, 0, (start & 31) - 1);
}

/** Before the anchor lie either some tiles, or `room` slots that touch nothing. */
function listAnchor(anchorAt: i32, tilesBefore: i32, room: i32): void {
  const reach = measureRight(anchorAt, tilesBefore);
  const topValue = highestValue(ANY_LETTER);
  const limit = f32x4.splat(threshold);
  const maxLeft = min(room, tileCount - 1);
  let firstAt = anchorAt - 4 * tilesBefore;
  let leftMultiplier: f32 = 1;
  let leftScore = 0;
  for (let left = 0; left <= maxLeft; left++) {
    const maxRight = min(reach, tileCount - left);
    for (let right = 0; right < maxRight; right += 4) {
      const totals = 4 * right;
      const list = 4 * (left + right + 1);
      const taken = v128.load(totals, TAKEN_LETTERS);
      const isAlone = isZero(taken);
      const gains = v128.bitselect(v128.load(list, BEST_GAINS), v128.load(list, BEST_GAINS + ALL_SUBSETS), isAlone);
      const faceValues = v128.bitselect(
        v128.load(list, BEST_FACE_VALUES),
        v128.load(list, BEST_FACE_VALUES + ALL_SUBSETS),
        isAlone,
      );
      const multipliers = f32x4.mul(f32x4.splat(leftMultiplier), v128.load(totals, MULTIPLIERS));
      const main = f32x4.mul(multipliers, f32x4.add(f32x4.splat(f32(leftScore)), v128.load(totals, MAIN_TOTALS)));
      const boardParts = f32x4.add(f32x4.add(main, v128.load(totals, CROSS_TOTALS)), v128.load(list, BONUSES));
      const repeats = f32x4.mul(f32x4.sub(multipliers, f32x4.splat(1)), faceValues);
      const bounds = f32x4.add(gains, f32x4.add(repeats, boardParts));

      const takesOne = v128.not(v128.or(isAlone, i32x4.eq(taken, i32x4.splat(ANY_LETTER))));
      const hasNoWord = v128.and(takesOne, isZero(v128.and(taken, v128.load(list, COMPLETIONS_BY_SIZE))));
      const hopeful = i32x4.bitmask(v128.andnot(f32x4.gt(bounds, limit), hasNoWord));
      const spans = v128.or(i32x4.splat(firstAt >> 2), v128.load(totals, LASTS));
      addSpans(hopeful & ~(-1 << (maxRight - right)), spans, bounds, boardParts);
    }
    firstAt -= 4;
    leftMultiplier *= f32(load<i32>(firstAt, WORD_MULTIPLIERS));
    leftScore += (load<i32>(firstAt, LETTER_MULTIPLIERS) - 1) * topValue;
  }
}

/** Fills the running totals, and gives the most tiles that can go from the anchor on. */
function measureRight(anchorAt: i32, tilesBefore: i32): i32 {
  let multiplier: f32 = 1;
  let mainScore = 0;
  let crossScore = 0;
  let taken = tilesBefore === 0 ? 0 : tilesBefore === 1 ? load<i32>(anchorAt - 4, ALLOWED) : ANY_LETTER;
  for (let at = anchorAt - 4 * tilesBefore; at < anchorAt; at += 4) mainScore += load<i32>(at, VALUES);
  let size = 0;
  let value = highestValue(load<i32>(anchorAt, ALLOWED) & load<i32>(anchorAt, LEAD_OUTS));
  for (let at = anchorAt; size < tileCount && value !== UNPLAYABLE; size++) {
    const letterScore = load<i32>(at, LETTER_MULTIPLIERS) * value;
    multiplier *= f32(load<i32>(at, WORD_MULTIPLIERS));
    mainScore += letterScore - value;
    crossScore += (letterScore + load<i32>(at, CROSS_SCORES)) * load<i32>(at, CROSS_MULTIPLIERS);
    for (at += 4; load<i32>(at, LETTERS) >= 0; at += 4) {
      mainScore += load<i32>(at, VALUES);
      taken = taken === 0 ? load<i32>(at, ALLOWED) : ANY_LETTER;
    }
    store<i32>(4 * size, (at - 4) << (SLOT_BITS - 2), LASTS);
    store<f32>(4 * size, multiplier, MULTIPLIERS);
    store<f32>(4 * size, f32(mainScore), MAIN_TOTALS);
    store<f32>(4 * size, f32(crossScore), CROSS_TOTALS);
    store<i32>(4 * size, taken, TAKEN_LETTERS);
    value = highestValue(load<i32>(at, ALLOWED));
  }
  return size;
}
