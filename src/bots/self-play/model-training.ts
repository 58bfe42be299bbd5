import { seededRandom } from '../../core/random';
import { PHASES } from '../../engine/evaluation/evaluation';
import { WEIGHT_COUNT } from '../../engine/evaluation/network';
import { fitNetwork, ROW_LENGTH, type MoveGroup } from '../../engine/evaluation/network-fit';
import { fitWinCurve, type GainSamples } from '../../engine/evaluation/win-curve-fit';
import type { PositionModel } from '../../lexicon/position-model';
import { trainingSetupOf } from './leave-training';
import type { MoveSamples } from './model-samples';
import type { SelfPlaySetup } from './play-game';

/** Each plays the games of its stage, and gives their samples in the order of the games. */
export interface ModelSampler {
  readonly gains: (selfPlay: SelfPlaySetup) => Promise<GainSamples[]>;
  readonly moves: (selfPlay: SelfPlaySetup) => Promise<MoveSamples[]>;
}

export interface TrainedModel {
  readonly model: PositionModel;
  /** For each phase, how many points of the difference between two moves its network explains. */
  readonly explained: readonly number[];
}

function groupsOf(samples: readonly MoveSamples[], phase: number): MoveGroup[] {
  return samples.flatMap((batch) => {
    const { rows, rowCounts } = batch[phase];
    let end = 0;
    return rowCounts.map((count) => rows.subarray(end, (end += count * ROW_LENGTH)));
  });
}

/** The curve comes first, since rollouts end in it. The result owes nothing to any earlier model. */
export async function trainModel(selfPlay: SelfPlaySetup, seed: number, sampler: ModelSampler): Promise<TrainedModel> {
  const winCurve = fitWinCurve(await sampler.gains(selfPlay));
  const model = { ...trainingSetupOf(selfPlay), winCurve, weights: new Float32Array(PHASES.length * WEIGHT_COUNT) };
  const samples = await sampler.moves({ ...selfPlay, lexicon: { ...selfPlay.lexicon, model } });
  const explained = PHASES.map((_, phase) => {
    const fit = fitNetwork(groupsOf(samples, phase), seededRandom(seed, phase));
    model.weights.set(fit.weights, phase * WEIGHT_COUNT);
    return fit.explained;
  });
  return { model, explained };
}
