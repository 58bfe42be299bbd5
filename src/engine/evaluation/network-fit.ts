/** Fits a network to the differences between moves of the same position, by least squares with Adam. */
import { shuffled, type Random } from '../../core/random';
import { mean } from '../../util/statistics';
import { FEATURE_COUNT } from './features';
import { ACTIVATION_COUNT, LAYERS, runNetwork, WEIGHT_COUNT } from './network';

/** Some moves of one position. Each row is a move's features and then its target, in steps of these units. */
export type MoveGroup = Int16Array;

export const ROW_LENGTH = FEATURE_COUNT + 1;
export const FEATURE_UNIT = 1 / 512;
export const TARGET_UNIT = 1 / 32;

const EPOCHS = 5;
const GROUPS_IN_A_STEP = 32;
const LEARNING_RATE = 0.003;
const WEIGHT_DECAY = 0.05;
const [MOMENTUM, SQUARES_MOMENTUM] = [0.9, 0.999];
/** The network learns targets of about 1. */
const POINTS_IN_AN_OUTPUT = 10;
/** One group in this many is kept out of the fit, to judge it. */
const HELD_OUT = 20;

export interface NetworkFit {
  readonly weights: Float32Array;
  /** On the groups held out, the standard deviation in points of the part of the targets that the network explains. */
  readonly explained: number;
}

function standardisationOf(groups: readonly MoveGroup[]): { means: Float64Array; scales: Float64Array } {
  const means = new Float64Array(FEATURE_COUNT);
  const squares = new Float64Array(FEATURE_COUNT);
  const rows = groups.reduce((sum, group) => sum + group.length / ROW_LENGTH, 0);
  for (const group of groups) {
    for (let row = 0; row < group.length; row += ROW_LENGTH) {
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        means[feature] += group[row + feature] / rows;
        squares[feature] += group[row + feature] ** 2 / rows;
      }
    }
  }
  // A feature that hardly varies in training must not be magnified.
  const scales = squares.map((square, feature) => {
    const deviation = Math.sqrt(Math.max(square - means[feature] ** 2, 0));
    return deviation < 1 ? 0 : 1 / Math.max(deviation, 0.2 / FEATURE_UNIT);
  });
  return { means, scales };
}

class Trainer {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly gradients = new Float64Array(WEIGHT_COUNT);
  private readonly momenta = new Float64Array(WEIGHT_COUNT);
  private readonly squares = new Float64Array(WEIGHT_COUNT);
  private readonly activations: Float32Array[] = [];
  private readonly errors = new Float64Array(ACTIVATION_COUNT);
  private steps = 0;

  constructor(
    private readonly means: Float64Array,
    private readonly scales: Float64Array,
    random: Random,
  ) {
    for (const { inputs, units, weightsAt } of LAYERS) {
      const reach = Math.sqrt((units === 1 ? 0.1 : 3) / inputs);
      for (let at = 0; at < (inputs + 1) * units; at++)
        this.weights[weightsAt + at] = reach * (random(2001) / 1000 - 1);
    }
  }

  /** Each row's output and target, less their means over the group. */
  run(group: MoveGroup): { outputs: number[]; targets: number[] } {
    const { means, scales } = this;
    const outputs: number[] = [];
    const targets: number[] = [];
    for (let row = 0; row < group.length; row += ROW_LENGTH) {
      const activations = (this.activations[outputs.length] ??= new Float32Array(ACTIVATION_COUNT));
      for (let at = 0; at < FEATURE_COUNT; at++) activations[at] = (group[row + at] - means[at]) * scales[at];
      outputs.push(runNetwork(this.weights, activations));
      targets.push((group[row + FEATURE_COUNT] * TARGET_UNIT) / POINTS_IN_AN_OUTPUT);
    }
    return { outputs: centred(outputs), targets: centred(targets) };
  }

  learn(group: MoveGroup): void {
    const { outputs, targets } = this.run(group);
    outputs.forEach((output, row) => this.propagateBack(this.activations[row], output - targets[row]));
  }

  step(rate: number): void {
    const { weights, gradients, momenta, squares } = this;
    const correction = Math.sqrt(1 - SQUARES_MOMENTUM ** ++this.steps) / (1 - MOMENTUM ** this.steps);
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      momenta[at] += (1 - MOMENTUM) * (gradients[at] - momenta[at]);
      squares[at] += (1 - SQUARES_MOMENTUM) * (gradients[at] ** 2 - squares[at]);
      weights[at] -= rate * ((correction * momenta[at]) / (Math.sqrt(squares[at]) + 1e-8) + WEIGHT_DECAY * weights[at]);
    }
    gradients.fill(0);
  }

  /** The weights for features as they come, with the output multiplied by `factor`. */
  export(factor: number): Float32Array {
    const weights = this.weights.slice();
    for (let at = 0; at < LAYERS[1].weightsAt; at += ROW_LENGTH) {
      for (let feature = 0; feature < FEATURE_COUNT; feature++) {
        weights[at + FEATURE_COUNT] -= weights[at + feature] * this.scales[feature] * this.means[feature];
        weights[at + feature] *= this.scales[feature] / FEATURE_UNIT;
      }
    }
    for (let at = LAYERS[LAYERS.length - 1].weightsAt; at < WEIGHT_COUNT; at++) weights[at] *= factor;
    return weights;
  }

  private propagateBack(activations: Float32Array, error: number): void {
    const { weights, gradients, errors } = this;
    errors.fill(0, FEATURE_COUNT)[ACTIVATION_COUNT - 1] = error;
    for (let layer = LAYERS.length - 1; layer >= 0; layer--) {
      const { inputs, units, weightsAt, inputsAt } = LAYERS[layer];
      for (let unit = 0, at = weightsAt; unit < units; unit++, at += inputs + 1) {
        if (units > 1 && activations[inputsAt + inputs + unit] === 0) continue;
        const unitError = errors[inputsAt + inputs + unit];
        gradients[at + inputs] += unitError;
        for (let input = 0; input < inputs; input++) gradients[at + input] += unitError * activations[inputsAt + input];
        if (layer === 0) continue;
        for (let input = 0; input < inputs; input++) errors[inputsAt + input] += unitError * weights[at + input];
      }
    }
  }
}

function centred(values: readonly number[]): number[] {
  const centre = mean(values);
  return values.map((value) => value - centre);
}

/** The output is shrunk by as much as it overstates the targets held out, so too few games give a network that says little. */
export function fitNetwork(groups: readonly MoveGroup[], random: Random): NetworkFit {
  const training = groups.filter((_, index) => index % HELD_OUT !== 0);
  const { means, scales } = standardisationOf(training);
  const trainer = new Trainer(means, scales, random);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    shuffled(training, random).forEach((group, index) => {
      trainer.learn(group);
      const progress = (epoch + index / training.length) / EPOCHS;
      if ((index + 1) % GROUPS_IN_A_STEP === 0) trainer.step(LEARNING_RATE * (1 - progress));
    });
  }
  let [rows, products, squares] = [0, 0, 0];
  for (let index = 0; index < groups.length; index += HELD_OUT) {
    const { outputs, targets } = trainer.run(groups[index]);
    rows += outputs.length;
    outputs.forEach((output, row) => {
      products += output * targets[row];
      squares += output ** 2;
    });
  }
  const trust = Math.min(Math.max(products / (squares || 1), 0), 1);
  return {
    weights: trainer.export(trust * POINTS_IN_AN_OUTPUT),
    explained: POINTS_IN_AN_OUTPUT * Math.sqrt((2 * trust * products - trust ** 2 * squares) / (rows || 1)),
  };
}
