import * as tiles from '../../core/tiles';
import type { Tile } from '../../core/tiles';
import * as layout from '../kernel/memory-layout';

const { BLANK } = tiles;

export const { MAX_SUBSETS } = layout;

/**
 * A rack, with a number for each different choice of its tiles. A subset's number is the sum of its tiles' strides: 0 is
 * none of them, and `whole - subset` is the rest. Each subset is an earlier one, `subset - strides[lastTiles[subset]]`,
 * with one tile more, so whatever is needed for them all takes one step for each.
 */
export class SearchRack {
  whole = 0;
  readonly counts = new Int32Array(BLANK + 1);
  readonly strides: Int32Array;
  /** The highest tile of each subset. */
  readonly lastTiles: Int32Array;
  readonly sizes: Int32Array;
  readonly faceValues: Int32Array;
  /** What a move gains, besides its score, by using that subset and keeping the rest. It is 0 until it is set. */
  readonly worth: Float64Array;

  /** A generator's rack lies in its kernel's memory. */
  constructor(memory = new ArrayBuffer(layout.RACK_END)) {
    this.strides = new Int32Array(memory, layout.RACK_STRIDES, BLANK + 1);
    this.lastTiles = new Int32Array(memory, layout.RACK_LAST_TILES, MAX_SUBSETS);
    this.sizes = new Int32Array(memory, layout.RACK_SIZES, MAX_SUBSETS);
    this.faceValues = new Int32Array(memory, layout.RACK_FACE_VALUES, MAX_SUBSETS);
    this.worth = new Float64Array(memory, layout.RACK_WORTH, MAX_SUBSETS);
  }

  get size(): number {
    return this.sizes[this.whole];
  }

  load(held: readonly Tile[], letterValues: readonly number[]): void {
    const { counts, strides, lastTiles, sizes, faceValues, worth } = this;
    counts.fill(0);
    for (const tile of held) counts[tile] += 1;
    worth[0] = 0;
    let stride = 1;
    for (let tile = 0; tile <= BLANK; tile++) {
      strides[tile] = stride;
      if (counts[tile] === 0) continue;
      const value = tile === BLANK ? 0 : letterValues[tile];
      const end = stride * (counts[tile] + 1);
      for (let subset = stride; subset < end; subset++) {
        lastTiles[subset] = tile;
        sizes[subset] = sizes[subset - stride] + 1;
        faceValues[subset] = faceValues[subset - stride] + value;
        worth[subset] = 0;
      }
      stride = end;
    }
    this.whole = stride - 1;
  }

  /** In alphabetical order, with the blanks last. */
  tilesOf(subset: number): Tile[] {
    const chosen: Tile[] = [];
    for (let rest = subset; rest > 0; rest -= this.strides[this.lastTiles[rest]]) chosen.push(this.lastTiles[rest]);
    return chosen.reverse();
  }

  subsetOf(chosen: readonly Tile[]): number {
    return chosen.reduce((subset, tile) => subset + this.strides[tile], 0);
  }
}
