import { canSolveEndgame, endgameFrom, solveEndgame } from '../../engine/endgame/solver';
import { isPreEndgame, solvePreEndgame } from '../../engine/pre-endgame/solver';
import type { Scenario } from '../../engine/scenario';
import { inferLeaves } from '../../engine/simulation/inference';
import { createRackSampler, type LikelyLeaves } from '../../engine/simulation/rack-sampler';
import { simulate } from '../../engine/simulation/simulation';
import { variantOf } from '../../rules/variants';
import { lookAheadOnStrip, randomFromView, scenarioOf, type Bot, type BotContext, type BotView } from '../bot';

const EFFORT = { candidates: 20, minSamples: 0, maxSamples: 5000 };
const STRIP_ROUNDS = 3;

/** What the seat before this one kept, if its play was the last turn and it drew in full. */
function likelyLeaves(botView: BotView, scenario: Scenario, { generator, budget }: BotContext): LikelyLeaves {
  const { lastPlay, scorelessInARow, seats, setup } = botView.view;
  if (!lastPlay?.play || lastPlay.seat === botView.seat || scorelessInARow > 0) return [];
  if (scenario.bagCount === 0 || seats[lastPlay.seat].rackCount < setup.rackSize) return [];
  return inferLeaves(generator, scenario, lastPlay.play, randomFromView(botView), budget);
}

/** Simulates its best moves by equity. Against one opponent, the solvers take over for the last tiles of the bag. */
export const expert: Bot = {
  takesTime: true,
  choose(botView, context) {
    const { generator, budget } = context;
    const scenario = scenarioOf(botView);
    const { opponents, bagCount } = scenario;
    if (!variantOf(scenario.setup).wordsCross)
      return lookAheadOnStrip(botView, context, STRIP_ROUNDS * (opponents.length + 1) - 1);
    const endgame = bagCount === 0 && opponents.length === 1 ? endgameFrom(scenario) : undefined;
    if (endgame && canSolveEndgame(endgame)) {
      return solveEndgame(generator, endgame, budget).line[0];
    }
    if (isPreEndgame(scenario)) return solvePreEndgame(generator, scenario, { budget })[0].move;
    const deal = createRackSampler(scenario, randomFromView(botView), likelyLeaves(botView, scenario, context));
    const plan = { ...EFFORT, plies: opponents.length + 1, deal, budget };
    return generator.unpack(simulate(generator, scenario, plan)[0].move);
  },
};
