import { BLANK, type Tile } from '../core/tiles';

/** The game that a table was trained on. */
export interface TrainingSetup {
  readonly letters: readonly string[];
  readonly letterValues: readonly number[];
  readonly bingoBonus: number;
  /** The table has every leave that is smaller than this. */
  readonly rackSize: number;
}

/** What each leave is worth, as training found it. Plain data, so that it passes to a worker thread as it is. */
export interface LeaveTable extends TrainingSetup {
  /** By the leave's rank, in steps of `LEAVE_UNIT`. */
  readonly values: Int16Array;
}

/** With fewer words than this, bingos are too rare for the usual leave values to hold. */
export const MIN_WORDS_FOR_BUILT_IN_LEAVES = 20_000;

/** A power of two, so that sums of scores and leave values are exact. */
export const LEAVE_UNIT = 0.25;

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** Numbers the leaves from 0 with no gaps, smaller leaves first, in the combinatorial number system. */
export class LeaveRanks {
  readonly count: number;
  /** At `size * (BLANK + 1) + tile`, what a leave of that size gains in rank by a tile no lower than any it has. */
  readonly steps: Int32Array;
  /** The kinds of tile, lowest first. */
  readonly kinds: readonly Tile[];

  constructor(letterCount: number, rackSize: number) {
    this.kinds = [...new Array<Tile>(letterCount).keys(), BLANK];
    const kindCount = this.kinds.length;
    this.count = choose(kindCount + rackSize - 1, rackSize - 1);
    this.steps = new Int32Array(rackSize * (BLANK + 1));
    for (let size = 0; size < rackSize - 1; size++) {
      this.kinds.forEach((tile, kind) => {
        this.steps[size * (BLANK + 1) + tile] = choose(kindCount + size - 1, size) + choose(kind + size, size + 1);
      });
    }
  }

  /** The tiles must be in order. The one at `without` is left out. */
  rankOf(tiles: ArrayLike<Tile>, without = -1): number {
    let rank = 0;
    for (let index = 0, size = 0; index < tiles.length; index++) {
      if (index !== without) rank += this.steps[size++ * (BLANK + 1) + tiles[index]];
    }
    return rank;
  }
}
