/**
 * The rack's subsets, in two lists for each size: those that may be words by themselves, and all of them, for words
 * through the board's tiles. A list is a row of blocks, and a block holds each fact about four subsets as one vector.
 */
import {
  MAX_SUBSETS,
  MAY_BE_WORD,
  RACK_FACE_VALUES,
  RACK_LAST_TILES,
  RACK_SIZES,
  RACK_STRIDES,
  RACK_WORTH,
  SUBSET_KEYS,
} from '../memory-layout';
import { setLargestWorth } from './threshold';
import { addTile, BLANK, clearTiles } from './tile-values';

// The vectors of a block.
export const FACE_VALUE = 0;
export const WORTH = 16;
export const TOP_VALUE = 32;
export const SECOND_VALUE = 48;
export const LETTER_MASK = 64;
export const KEY = 80;
export const BLANK_COUNT = 96;
export const BLOCK = 112;

/** A list is named by a byte offset: four times its size, plus this if it has all the subsets of that size. */
export const ALL_SUBSETS = 128;
export const LIST_STARTS = memory.data(2 * ALL_SUBSETS, 16);
export const LIST_LENGTHS = memory.data(2 * ALL_SUBSETS, 16);
/** The most that any member of a list adds to a play: its face value and worth together, and its face value. */
export const BEST_GAINS = memory.data(2 * ALL_SUBSETS, 16);
export const BEST_FACE_VALUES = memory.data(2 * ALL_SUBSETS, 16);
/** By size, the bonus for placing that many tiles. */
export const BONUSES = memory.data(ALL_SUBSETS, 16);

const BLOCKS = memory.data(2 * (MAX_SUBSETS / 4 + 32) * BLOCK, 16);
/** For each subset, its two highest values, its letters and its count of blanks. */
const FACTS = memory.data(16 * MAX_SUBSETS, 16);

export let tileCount = 0;

function clearLists(): void {
  for (let at = 0; at < ALL_SUBSETS; at += 16) v128.store(at, f32x4.splat(0), BONUSES);
  for (let at = 0; at < 2 * ALL_SUBSETS; at += 16) {
    v128.store(at, i32x4.splat(0), LIST_LENGTHS);
    v128.store(at, f32x4.splat(-Infinity), BEST_GAINS);
    v128.store(at, f32x4.splat(0), BEST_FACE_VALUES);
  }
  let start = BLOCKS;
  let choices = 1;
  for (let size = 1; size <= tileCount; size++) {
    choices = (choices * (tileCount - size + 1)) / size;
    const room = ((choices >> 2) + 1) * BLOCK;
    store<usize>(4 * size, start, LIST_STARTS);
    store<usize>(4 * size + ALL_SUBSETS, start + room, LIST_STARTS);
    start += 2 * room;
  }
}

function laneOf(list: i32, index: i32): usize {
  return load<usize>(list, LIST_STARTS) + (index >> 2) * BLOCK + 4 * (index & 3);
}

function enlist(list: i32, subset: i32, worth: f32): void {
  const length = load<i32>(list, LIST_LENGTHS);
  const lane = laneOf(list, length);
  const faceValue = f32(load<i32>(4 * subset, RACK_FACE_VALUES));
  store<i32>(list, length + 1, LIST_LENGTHS);
  store<f32>(lane, faceValue, FACE_VALUE);
  store<f32>(lane, worth, WORTH);
  store<f32>(lane, f32(load<i32>(16 * subset, FACTS)), TOP_VALUE);
  store<f32>(lane, f32(load<i32>(16 * subset, FACTS + 4)), SECOND_VALUE);
  store<i32>(lane, load<i32>(16 * subset, FACTS + 8), LETTER_MASK);
  store<i32>(lane, load<i32>(16 * subset, FACTS + 12), BLANK_COUNT);
  store<i32>(lane, load<i32>(4 * subset, SUBSET_KEYS), KEY);
}

/** Fills a list's last block with members that can never win, and notes the best of the others. */
function closeList(list: i32): void {
  const length = load<i32>(list, LIST_LENGTHS);
  if (length === 0) return;
  const last = laneOf(list, (length - 1) & ~3);
  const isMember = i32x4.le_s(i32x4(0, 1, 2, 3), i32x4.splat((length - 1) & 3));
  v128.store(last, v128.bitselect(v128.load(last, WORTH), f32x4.splat(-Infinity), isMember), WORTH);
  v128.store(last, v128.and(v128.load(last, FACE_VALUE), isMember), FACE_VALUE);
  let gains = f32x4.splat(-Infinity);
  let faceValues = f32x4.splat(0);
  for (let block = load<usize>(list, LIST_STARTS); block <= last; block += BLOCK) {
    gains = f32x4.pmax(gains, f32x4.add(v128.load(block, FACE_VALUE), v128.load(block, WORTH)));
    faceValues = f32x4.pmax(faceValues, v128.load(block, FACE_VALUE));
  }
  store<f32>(list, highestLane(gains), BEST_GAINS);
  store<f32>(list, highestLane(faceValues), BEST_FACE_VALUES);
}

function highestLane(lanes: v128): f32 {
  const pairs = f32x4.pmax(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(pairs, v128.shuffle<f32>(pairs, pairs, 1, 0, 3, 2)), 0);
}

export function indexSubsets(whole: i32, rackSize: i32, bingoBonus: i32): void {
  tileCount = load<i32>(4 * whole, RACK_SIZES);
  clearLists();
  store<f32>(4 * rackSize, f32(bingoBonus), BONUSES);
  clearTiles();
  let largestWorth: f64 = 0;
  for (let subset = 1; subset <= whole; subset++) {
    const tile = load<i32>(4 * subset, RACK_LAST_TILES);
    const smaller = subset - load<i32>(4 * tile, RACK_STRIDES);
    const value = load<i32>(4 * subset, RACK_FACE_VALUES) - load<i32>(4 * smaller, RACK_FACE_VALUES);
    if (smaller === 0) addTile(tile, value);
    const top = load<i32>(16 * smaller, FACTS);
    store<i32>(16 * subset, max(top, value), FACTS);
    store<i32>(16 * subset, max(min(top, value), load<i32>(16 * smaller, FACTS + 4)), FACTS + 4);
    store<i32>(16 * subset, load<i32>(16 * smaller, FACTS + 8) | (i32(tile !== BLANK) << tile), FACTS + 8);
    store<i32>(16 * subset, load<i32>(16 * smaller, FACTS + 12) + i32(tile === BLANK), FACTS + 12);

    const worth = ceil(4 * load<f64>(8 * subset, RACK_WORTH)) / 4;
    if (abs(worth) > largestWorth) largestWorth = abs(worth);
    const list = 4 * load<i32>(4 * subset, RACK_SIZES);
    enlist(list + ALL_SUBSETS, subset, f32(worth));
    if (smaller > 0 && load<i32>(4 * subset, MAY_BE_WORD)) enlist(list, subset, f32(worth));
  }
  for (let size = 1; size <= tileCount; size++) {
    closeList(4 * size);
    closeList(4 * size + ALL_SUBSETS);
  }
  setLargestWorth(largestWorth);
}
