/** A network with two hidden layers of rectifiers. Its weights are one array: for each unit, its inputs' and then its bias. */
import { FEATURE_COUNT } from './features';

const FIRST_UNITS = 32;
const SECOND_UNITS = 16;

export interface Layer {
  readonly inputs: number;
  readonly units: number;
  /** Where its weights begin, and where its inputs do among the activations. Its outputs follow those. */
  readonly weightsAt: number;
  readonly inputsAt: number;
}

function layersOf(sizes: readonly number[]): Layer[] {
  let weightsAt = 0;
  let inputsAt = 0;
  return sizes.slice(1).map((units, index) => {
    const layer = { inputs: sizes[index], units, weightsAt, inputsAt };
    weightsAt += (layer.inputs + 1) * units;
    inputsAt += layer.inputs;
    return layer;
  });
}

export const LAYERS = layersOf([FEATURE_COUNT, FIRST_UNITS, SECOND_UNITS, 1]);
export const WEIGHT_COUNT = LAYERS.reduce((sum, { inputs, units }) => sum + (inputs + 1) * units, 0);
export const ACTIVATION_COUNT = LAYERS.reduce((sum, { units }) => sum + units, FEATURE_COUNT);

/** `activations` begins with the features, and takes every unit's output. Gives the last. */
export function runNetwork(weights: Float32Array, activations: Float32Array): number {
  for (const { inputs, units, weightsAt, inputsAt } of LAYERS) {
    for (let unit = 0, at = weightsAt; unit < units; unit++, at += inputs + 1) {
      // Two sums, so that each addition need not wait for the one before. Every layer has an even count of inputs.
      let even = weights[at + inputs];
      let odd = 0;
      for (let input = 0; input < inputs; input += 2) {
        even += weights[at + input] * activations[inputsAt + input];
        odd += weights[at + input + 1] * activations[inputsAt + input + 1];
      }
      activations[inputsAt + inputs + unit] = units === 1 ? even + odd : Math.max(even + odd, 0);
    }
  }
  return activations[ACTIVATION_COUNT - 1];
}
