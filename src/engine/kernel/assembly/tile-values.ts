/** The rack's letters in four classes by value, highest first. The last class also takes in any lower ones. */
import { isZero } from './lanes';

export const BLANK = 32;
export const ANY_LETTER = -1;
export const UNPLAYABLE = -1;

const CLASSES = 4;
const CLASS_LETTERS = memory.data(4 * (CLASSES + 1), 16);
const CLASS_VALUES = memory.data(4 * (CLASSES + 1), 16);

/** The letters of which the rack has a real tile. */
export let held = 0;
export let hasBlank = false;

export function clearTiles(): void {
  held = 0;
  hasBlank = false;
  v128.store(CLASS_LETTERS, i32x4.splat(0));
  v128.store(CLASS_VALUES, i32x4.splat(UNPLAYABLE));
  store<i32>(CLASS_VALUES + 4 * CLASSES, UNPLAYABLE);
}

export function addTile(tile: i32, tileValue: i32): void {
  if (tile === BLANK) hasBlank = true;
  else held |= 1 << tile;
  let letters = tile === BLANK ? ANY_LETTER : 1 << tile;
  let value = tileValue;
  for (let at = 0; at < 4 * CLASSES && letters !== 0; at += 4) {
    const classValue = load<i32>(at, CLASS_VALUES);
    const classLetters = load<i32>(at, CLASS_LETTERS);
    const joins = value === classValue || at === 4 * (CLASSES - 1);
    if (!joins && value < classValue) continue;
    store<i32>(at, max(value, classValue), CLASS_VALUES);
    store<i32>(at, joins ? letters | classLetters : letters, CLASS_LETTERS);
    letters = joins ? 0 : classLetters;
    value = classValue;
  }
}

/** No less than the highest value of a tile that can be one of these letters, or `UNPLAYABLE`. */
export function highestValue(choices: i32): i32 {
  const unsuited = i32x4.bitmask(isZero(v128.and(i32x4.splat(choices), v128.load(CLASS_LETTERS))));
  return load<i32>(4 * ctz(~unsuited), CLASS_VALUES);
}
