/** Gives spans back by their bounds, highest first. They are only sorted into bands, which takes no comparisons. */
import { packing } from './lanes';
import { threshold, withMargin } from './threshold';

export const NO_SPAN = 0;

/** More than the largest board has. */
const CAPACITY = (1 << 14) + 80;
const SPANS = memory.data(4 * CAPACITY, 16);
const BOUNDS = memory.data(4 * CAPACITY, 16);
const BOARD_PARTS = memory.data(4 * CAPACITY, 16);
const BANDS = memory.data(4 * CAPACITY, 16);
const ORDER = memory.data(4 * CAPACITY, 16);

const BAND_COUNT = 96;
const BAND_WIDTH: f32 = 2;
const LOWEST_BAND: f32 = -32;
const HIGHEST_BAND: f32 = LOWEST_BAND + BAND_WIDTH * f32(BAND_COUNT - 1);
const BAND_ENDS = memory.data(4 * BAND_COUNT, 16);

// Byte offsets, as every entry is.
let end = 0;
let next = 0;
let taken = 0;

export function clearSpans(): void {
  end = 0;
}

/** Adds the lanes that `chosen` names. A board part is what a bound allows beyond the subset's own face value and worth. */
export function addSpans(chosen: i32, spans: v128, bounds: v128, boardParts: v128): void {
  const shuffle = packing(chosen);
  v128.store(end, v128.swizzle(spans, shuffle), SPANS);
  v128.store(end, v128.swizzle(bounds, shuffle), BOUNDS);
  v128.store(end, v128.swizzle(boardParts, shuffle), BOARD_PARTS);
  end += 4 * popcnt(chosen);
}

export function sortSpans(): void {
  const count = end;
  for (let band = 0; band < 4 * BAND_COUNT; band += 16) v128.store(band, i32x4.splat(0), BAND_ENDS);
  for (let entry = 0; entry < count; entry += 16) {
    const bounds = f32x4.pmin(
      f32x4.pmax(v128.load(entry, BOUNDS), f32x4.splat(LOWEST_BAND)),
      f32x4.splat(HIGHEST_BAND),
    );
    const bands = f32x4.mul(f32x4.sub(bounds, f32x4.splat(LOWEST_BAND)), f32x4.splat(1 / BAND_WIDTH));
    v128.store(entry, i32x4.shl(i32x4.trunc_sat_f32x4_s(bands), 2), BANDS);
  }
  for (let entry = 0; entry < count; entry += 4) {
    const band = load<i32>(entry, BANDS);
    store<i32>(band, load<i32>(band, BAND_ENDS) + 4, BAND_ENDS);
  }
  for (let band = 4 * (BAND_COUNT - 1), sum = 0; band >= 0; band -= 4) {
    sum += load<i32>(band, BAND_ENDS);
    store<i32>(band, sum, BAND_ENDS);
  }
  for (let entry = 0; entry < count; entry += 4) {
    const band = load<i32>(entry, BANDS);
    const place = load<i32>(band, BAND_ENDS) - 4;
    store<i32>(band, place, BAND_ENDS);
    store<i32>(place, entry, ORDER);
  }
  next = 0;
}

/** The next span that could beat the floor, or `NO_SPAN`. */
export function takeSpan(): i32 {
  while (next < end) {
    taken = load<i32>(next, ORDER);
    next += 4;
    const bound = load<f32>(taken, BOUNDS);
    if (bound > threshold) return load<i32>(taken, SPANS);
    if (bound < HIGHEST_BAND && max(bound, LOWEST_BAND) + BAND_WIDTH <= threshold) next = end;
  }
  return NO_SPAN;
}

export function takenBound(): f64 {
  return withMargin(load<f32>(taken, BOUNDS));
}

export function takenBoardPart(): f32 {
  return load<f32>(taken, BOARD_PARTS);
}
