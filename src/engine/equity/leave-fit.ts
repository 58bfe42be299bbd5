import type { Tile } from '../../core/tiles';
import { LEAVE_UNIT, LeaveRanks, type LeaveTable, type TrainingSetup } from '../../lexicon/leave-table';

/** Racks drawn at random, end to end and each in order, and the best equity that each one had. */
export interface RackSamples {
  readonly racks: Uint8Array;
  readonly equities: Float64Array;
}

/** How many samples the estimate from a leave's smaller parts counts for. */
const PRIOR_WEIGHT = 60;

/**
 * Turns samples into leave values. Any part of a random rack is a leave followed by a random draw, so one sample serves
 * all its parts. A leave is worth the mean equity of the racks that hold it, less the mean of all racks.
 */
export class LeaveFit {
  private readonly rackSize: number;
  private readonly ranks: LeaveRanks;
  private readonly sums: Float64Array;
  private readonly counts: Float64Array;

  constructor(private readonly game: TrainingSetup) {
    this.rackSize = game.rackSize;
    this.ranks = new LeaveRanks(game.letters.length, game.rackSize);
    this.sums = new Float64Array(this.ranks.count);
    this.counts = new Float64Array(this.ranks.count);
  }

  /** Equities add up exactly, so the order in which samples come makes no difference. */
  add({ racks, equities }: RackSamples): void {
    const { rackSize, ranks, sums, counts } = this;
    equities.forEach((equity, sample) => {
      const rack = racks.subarray(sample * rackSize, (sample + 1) * rackSize);
      for (let without = 0; without < rackSize; without++) {
        const rank = ranks.rankOf(rack, without);
        sums[rank] += equity;
        counts[rank] += 1;
      }
    });
  }

  /** Call it once, after the last sample. */
  toTable(): LeaveTable {
    for (let size = this.rackSize - 1; size > 0; size--) this.passDown(size);
    const values = new Int16Array(new SharedArrayBuffer(this.ranks.count * Int16Array.BYTES_PER_ELEMENT));
    this.smoothedValues().forEach((value, rank) => (values[rank] = Math.round(value / LEAVE_UNIT)));
    return { ...this.game, values };
  }

  private forEachLeave(size: number, visit: (leave: readonly Tile[], rank: number) => void): void {
    const { kinds } = this.ranks;
    const leave = new Array<Tile>(size).fill(0);
    const fillFrom = (index: number, lowestKind: number): void => {
      if (index === size) visit(leave, this.ranks.rankOf(leave));
      else {
        for (let kind = lowestKind; kind < kinds.length; kind++) {
          leave[index] = kinds[kind];
          fillFrom(index + 1, kind);
        }
      }
    };
    fillFrom(0, 0);
  }

  /** Gives the samples of the leaves of this size to those one tile smaller. */
  private passDown(size: number): void {
    const { ranks, sums, counts } = this;
    // A sample reaches a smaller leave once by way of each of the rack's other tiles.
    const share = 1 / (this.rackSize - size + 1);
    this.forEachLeave(size, (leave, rank) => {
      for (let without = 0; without < size && counts[rank] > 0; without++) {
        const smaller = ranks.rankOf(leave, without);
        sums[smaller] += sums[rank] * share;
        counts[smaller] += counts[rank] * share;
      }
    });
  }

  /** Most leaves are rare, so each mean is drawn towards the trend from its parts of two tiles and one tile fewer. */
  private smoothedValues(): Float64Array {
    const { ranks, sums, counts } = this;
    const overallMean = counts[0] > 0 ? sums[0] / counts[0] : 0;
    const values = new Float64Array(ranks.count);
    const meansOfParts = new Float64Array(ranks.count);
    for (let size = 1; size < this.rackSize; size++) {
      this.forEachLeave(size, (leave, rank) => {
        let trend = 0;
        for (let without = 0; without < size; without++) {
          const smaller = ranks.rankOf(leave, without);
          meansOfParts[rank] += values[smaller] / size;
          trend += (2 * values[smaller] - meansOfParts[smaller]) / size;
        }
        values[rank] = (sums[rank] - overallMean * counts[rank] + PRIOR_WEIGHT * trend) / (counts[rank] + PRIOR_WEIGHT);
      });
    }
    return values;
  }
}
