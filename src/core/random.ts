import { randomInt } from 'node:crypto';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

export const secureRandom: Random = (bound) => randomInt(bound);

const TWO_TO_32 = 2 ** 32;

/** A repeatable stream (the SFC32 algorithm) that depends on every one of the integer `keys`. */
export function seededRandom(...keys: number[]): Random {
  let a = 0x9e3779b9 | 0;
  let b = 0x243f6a88;
  let c = 0x6a09e667;
  let counter = 1;
  const next = (): number => {
    const output = (a + b + counter++) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return output >>> 0;
  };
  for (const key of keys) {
    a ^= key;
    b ^= Math.floor(key / TWO_TO_32);
    // Neighbouring keys give related streams until the state has been stirred.
    for (let round = 0; round < 12; round++) next();
  }
  return (bound) => Math.floor((next() / TWO_TO_32) * bound);
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [result[last], result[pick]] = [result[pick], result[last]];
  }
  return result;
}

/** Shuffles only so far that the first `count` items are a random draw from them all. */
export function drawToFront(items: number[], count: number, random: Random): void {
  for (let index = 0; index < count; index++) {
    const pick = index + random(items.length - index);
    const picked = items[pick];
    items[pick] = items[index];
    items[index] = picked;
  }
}

/** Puts each of `added` in at a random place. The others keep their order. */
export function scatteredInto<T>(items: readonly T[], added: readonly T[], random: Random): T[] {
  const result = [...items];
  for (const item of added) result.splice(random(result.length + 1), 0, item);
  return result;
}
