/** Helpers for vectors of four 32-bit lanes. */

/** For each choice of lanes, the shuffle that moves them to the front. */
const SHUFFLES = memory.data(16 * 16, 16);

for (let chosen = 0; chosen < 16; chosen++) {
  let to = SHUFFLES + 16 * chosen;
  for (let byte = 0; byte < 16; byte++) if (chosen & (1 << (byte >> 2))) store<u8>(to++, byte);
}

/** With `v128.swizzle`, this packs the lanes that a bit mask names, so that a list takes them without a branch. */
export function packing(chosen: i32): v128 {
  return v128.load(chosen << 4, SHUFFLES);
}

export function isZero(lanes: v128): v128 {
  return i32x4.eq(lanes, i32x4.splat(0));
}
