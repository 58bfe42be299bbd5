import { seededRandom, type Random } from '../../core/random';
import { helpWithEndgame } from '../../engine/endgame/helper-search';
import { SharedBounds } from '../../engine/endgame/shared-bounds';
import { canSolveEndgame, endgameFrom, solveEndgame, type Endgame } from '../../engine/endgame/solver';
import { isPreEndgame, solvePreEndgame } from '../../engine/pre-endgame/solver';
import { hasUsualRacks, type Scenario } from '../../engine/scenario';
import { inferLeaves } from '../../engine/simulation/inference';
import { helpWithRace, raceMoves, type RacePlan } from '../../engine/simulation/race';
import { createRackSampler, type LikelyLeaves } from '../../engine/simulation/rack-sampler';
import { SharedDeals } from '../../engine/simulation/shared-deals';
import { variantOf } from '../../rules/variants';
import { lookAheadOnStrip, randomFromView, scenarioOf, type Bot, type BotContext, type BotView } from '../bot';

const STRIP_ROUNDS = 3;
/** With more in the bag, a short solve meets too few of the draws to beat a simulation. */
const MAX_BAG_TO_SOLVE = 2;

/** What the seat before this one kept, if its play was the last turn and it drew in full. */
function likelyLeaves(
  botView: BotView,
  scenario: Scenario,
  { generator, budget }: BotContext,
  random: Random,
): LikelyLeaves {
  const { lastPlay, scorelessInARow, seats, setup } = botView.view;
  if (!lastPlay?.play || lastPlay.seat === botView.seat || scorelessInARow > 0) return [];
  if (scenario.bagCount === 0 || seats[lastPlay.seat].rackCount < setup.rackSize) return [];
  return inferLeaves(generator, scenario, lastPlay.play, random, budget);
}

function racePlanFor(botView: BotView, scenario: Scenario, context: BotContext, random: Random): RacePlan {
  const deal = createRackSampler(scenario, random, likelyLeaves(botView, scenario, context, random));
  return { plies: scenario.opponents.length + 1, deal, budget: context.budget };
}

function suitsSolver(scenario: Scenario): boolean {
  return scenario.bagCount <= MAX_BAG_TO_SOLVE && isPreEndgame(scenario);
}

function solvableEndgameOf(scenario: Scenario): Endgame | undefined {
  const endgame = scenario.bagCount === 0 && scenario.opponents.length === 1 ? endgameFrom(scenario) : undefined;
  return endgame && canSolveEndgame(endgame) ? endgame : undefined;
}

/** Simulates the moves that the learned model values most. Against one opponent, the solvers take over for the last tiles. */
export const expert: Bot = {
  takesTime: true,
  usesModel: true,
  choose(botView, context) {
    const { generator, budget, memory } = context;
    const scenario = scenarioOf(botView);
    if (!variantOf(scenario.setup).wordsCross)
      return lookAheadOnStrip(botView, context, STRIP_ROUNDS * (scenario.opponents.length + 1) - 1);
    const endgame = solvableEndgameOf(scenario);
    if (endgame) return solveEndgame(generator, endgame, budget, memory && new SharedBounds(memory)).line[0];
    if (suitsSolver(scenario)) return solvePreEndgame(generator, scenario, { budget })[0].move;
    const plan = racePlanFor(botView, scenario, context, randomFromView(botView));
    return generator.unpack(raceMoves(generator, scenario, { ...plan, shared: memory && new SharedDeals(memory) }));
  },
  helpers: {
    memoryBytes: Math.max(SharedBounds.BYTES, SharedDeals.BYTES),
    help(botView, context) {
      const { generator, budget, memory } = context;
      const scenario = scenarioOf(botView);
      // With many blanks or tiles, a helper would be slow to give way.
      if (!variantOf(scenario.setup).wordsCross || !hasUsualRacks(scenario) || suitsSolver(scenario)) return;
      const endgame = solvableEndgameOf(scenario);
      if (endgame) helpWithEndgame(generator, endgame, new SharedBounds(memory), budget);
      else {
        const shared = new SharedDeals(memory);
        const random = seededRandom(randomFromView(botView)(2 ** 32), shared.nextHelperNumber());
        helpWithRace(generator, scenario, { ...racePlanFor(botView, scenario, context, random), shared });
      }
    },
  },
};
