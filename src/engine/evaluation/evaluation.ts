/** Ranks moves by their equity plus what a learned model makes of the position after each. */
import { MIN_WORDS_FOR_BUILT_IN_LEAVES } from '../../lexicon/leave-table';
import type { Lexicon } from '../../lexicon/lexicon';
import { modelOf } from '../../lexicon/model-file';
import { wordShapesOf } from '../../lexicon/word-shapes';
import { variantOf } from '../../rules/variants';
import { mean } from '../../util/statistics';
import type { Budget } from '../budget';
import { hasLikeRules, leadingByEquity } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import type { Scenario } from '../scenario';
import { MoveDescriber } from './features';
import { ACTIVATION_COUNT, runNetwork, WEIGHT_COUNT } from './network';

/** Each phase has a network. It weighs so many moves at most, and none that is further than `margin` behind in equity. */
export const PHASES = [
  { racksInBag: 0, candidates: 16, margin: 26 },
  { racksInBag: 2, candidates: 16, margin: 20 },
  { racksInBag: Infinity, candidates: 10, margin: 10 },
] as const;

/** A model serves tiles that are worth up to this many times more or less than its own, on average. */
const VALUE_TOLERANCE = 2;

export interface EvaluatedMove {
  readonly move: PackedMove;
  /** In points. Only the differences between the moves of one position mean anything. */
  readonly value: number;
}

/** Builds what the model needs for a lexicon, if this thread has yet to. */
export function prepareModel(lexicon: Lexicon): void {
  modelOf(lexicon);
  wordShapesOf(lexicon);
}

export function phaseOf({ bagCount, setup }: Scenario): number {
  return PHASES.findIndex(({ racksInBag }) => bagCount <= racksInBag * setup.rackSize);
}

/** Whether the game is enough like the one that the model was trained on. */
function suitsModel({ lexicon, setup, opponents }: Scenario): boolean {
  const model = modelOf(lexicon);
  const valueRatio = mean(setup.tileSet.values) / mean(model.letterValues);
  return (
    variantOf(setup).wordsCross &&
    opponents.length > 0 &&
    hasLikeRules(model, setup) &&
    Math.max(valueRatio, 1 / valueRatio) <= VALUE_TOLERANCE &&
    (lexicon.model !== undefined || lexicon.wordCount >= MIN_WORDS_FOR_BUILT_IN_LEAVES)
  );
}

/** The moves that the model weighs, by equity. `breadth` multiplies both their count and their margin. */
export function shortlist(generator: MoveGenerator, scenario: Scenario, budget: Budget, breadth = 1): PackedMove[] {
  const { candidates, margin } = PHASES[phaseOf(scenario)];
  const moves = leadingByEquity(generator, scenario, breadth * candidates, budget);
  // In another kind of game, a margin in points may mean anything.
  return suitsModel(scenario) ? moves.filter(({ value }) => value >= moves[0].value - breadth * margin) : moves;
}

/** Best first. The generator must have the scenario loaded for equity. In a game unlike the model's, equity alone counts. */
export function evaluateMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  moves: readonly PackedMove[],
): EvaluatedMove[] {
  if (moves.length < 2 || !suitsModel(scenario)) return moves.map((move) => ({ move, value: move.value }));
  const start = phaseOf(scenario) * WEIGHT_COUNT;
  const weights = modelOf(scenario.lexicon).weights.subarray(start, start + WEIGHT_COUNT);
  const describer = new MoveDescriber(generator, scenario);
  const activations = new Float32Array(ACTIVATION_COUNT);
  return moves
    .map((move) => {
      describer.describe(move, activations);
      return { move, value: move.value + runNetwork(weights, activations) };
    })
    .sort((a, b) => b.value - a.value);
}
