import { seededRandom, type Random } from '../../core/random';
import { shareOf } from '../../engine/budget';
import { helpWithEndgame } from '../../engine/endgame/helper-search';
import { SharedBounds } from '../../engine/endgame/shared-bounds';
import { canSolveEndgame, endgameFrom, solveEndgame, type Endgame } from '../../engine/endgame/solver';
import { findSwindle } from '../../engine/endgame/swindle';
import type { Move } from '../../engine/movegen/move-generator';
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
/** Of the time for a move that may become a swindle: what shows whether the game is lost, and how much of the rest seeks one. */
const SHARES = { firstLook: 0.25, swindle: 0.75 };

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
  return { deal, budget: context.budget };
}

function suitsSolver(scenario: Scenario): boolean {
  return scenario.bagCount <= MAX_BAG_TO_SOLVE && isPreEndgame(scenario);
}

function solvableEndgameOf(scenario: Scenario): Endgame | undefined {
  const endgame = scenario.bagCount === 0 && scenario.opponents.length === 1 ? endgameFrom(scenario) : undefined;
  return endgame && canSolveEndgame(endgame) ? endgame : undefined;
}

/** Whether the opponent's play has just emptied the bag. Later, its rack is too short to go wrong with often. */
function beginsEndgame({ view: { lastPlay, scorelessInARow, seats, setup }, seat }: BotView): boolean {
  if (!lastPlay?.play || lastPlay.seat === seat || scorelessInARow > 0) return false;
  return seats[lastPlay.seat].rackCount + lastPlay.play.placements.length > setup.rackSize;
}

/** Then the scores do not say who is winning. */
function owesTimePenalty({ view }: BotView): boolean {
  return view.seats.some(({ clockMs = 0 }) => clockMs < 0);
}

function endgameMove(botView: BotView, scenario: Scenario, endgame: Endgame, context: BotContext): Move {
  const { generator, budget, memory } = context;
  const shared = memory && new SharedBounds(memory);
  if (beginsEndgame(botView) && !owesTimePenalty(botView)) {
    const deficit = scenario.opponents[0].score - scenario.score;
    const best = solveEndgame(generator, endgame, shareOf(budget, SHARES.firstLook), shared);
    const swindle = findSwindle(generator, endgame, best, deficit, shareOf(budget, SHARES.swindle));
    if (swindle) return swindle;
    if (best.exact || budget.spent() > 1 - SHARES.firstLook) return best.line[0];
  }
  return solveEndgame(generator, endgame, budget, shared).line[0];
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
    if (endgame) return endgameMove(botView, scenario, endgame, context);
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
