/** A 64-bit key is kept as two halves, each mixed in its own way. */

export function mixLow(key: number, value: number): number {
  const product = Math.imul(key ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return product ^ (product >>> 15);
}

export function mixHigh(key: number, value: number): number {
  const product = Math.imul(key + value, 0x85ebca6b) + 0x165667b1;
  return product ^ (product >>> 13);
}
