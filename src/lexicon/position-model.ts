import type { TrainingSetup } from './leave-table';

/** For each count of tiles in the bag, what the seat on turn goes on to gain: the centre and scale of a logistic curve. */
export interface WinCurve {
  readonly tempos: readonly number[];
  readonly scales: readonly number[];
}

/** What self-play has taught about whole positions. Plain data, so that it passes to a worker thread as it is. */
export interface PositionModel extends TrainingSetup {
  readonly winCurve: WinCurve;
  /** The weights of one network for each phase of the game, one after another. */
  readonly weights: Float32Array;
}
