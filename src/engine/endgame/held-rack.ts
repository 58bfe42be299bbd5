import { MAX_RACK_SIZE } from '../../core/limits';
import { BLANK, type Tile } from '../../core/tiles';
import { MAX_SUBSETS, SearchRack } from '../movegen/rack';

/** What one side still holds of the rack that it began an endgame with. */
export class HeldRack {
  readonly whole = new SearchRack();
  /** A subset of `whole`. */
  held = 0;
  /** Each subset as a bit for each of its tiles, so that one test shows whether it lies within another. */
  readonly masks = new Int32Array(MAX_SUBSETS);
  private readonly usableBySubset = new Int32Array(MAX_SUBSETS);
  private firstName = 0;

  /** It tells these tiles from every other subset of every rack of the search. */
  get name(): number {
    return this.firstName + this.held;
  }

  /** A mask of the letters that it can play. */
  get usable(): number {
    return this.usableBySubset[this.held];
  }

  get faceValue(): number {
    return this.whole.faceValues[this.held];
  }

  get size(): number {
    return this.whole.sizes[this.held];
  }

  load(tiles: readonly Tile[], letterValues: readonly number[], rackNumber: number): void {
    const { whole, masks, usableBySubset } = this;
    whole.load(tiles, letterValues);
    for (let subset = 1; subset <= whole.whole; subset++) {
      const tile = whole.lastTiles[subset];
      const stride = whole.strides[tile];
      // The tiles are numbered in order, and the subset just before this tile's stride has all the earlier ones.
      masks[subset] = masks[subset - stride] | (1 << (whole.sizes[stride - 1] + Math.floor(subset / stride) - 1));
      usableBySubset[subset] = usableBySubset[subset - stride] | (tile === BLANK ? -1 : 1 << tile);
    }
    this.held = whole.whole;
    this.firstName = rackNumber << MAX_RACK_SIZE;
  }
}
