/**
 * Bounds are 32-bit floats, with each worth rounded up to a quarter point. In any usual game they are exact, and so a
 * play that could only tie is pruned. Where values are too large for that, a margin covers the rounding.
 */
const RELATIVE_ERROR: f64 = 2.0 ** -18;

/** A bound must be above this for its play to have a chance of beating the floor. */
export let threshold: f32 = 0;
let largestWorth: f64 = 0;

export function setLargestWorth(magnitude: f64): void {
  largestWorth = magnitude;
}

function marginAt(value: f64): f64 {
  return RELATIVE_ERROR * (abs(value) + 2 * largestWorth);
}

export function setFloor(value: f64): void {
  threshold = f32(floor(4 * value) / 4 + 0.125 - marginAt(value));
}

/** The most that a play with this bound can be worth. */
export function withMargin(bound: f32): f64 {
  return floor(4 * (f64(bound) + marginAt(bound))) / 4;
}
