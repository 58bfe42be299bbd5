import { BLANK, countTiles, type Tile } from '../../core/tiles';
import { dealerFor, type LikelyLeaves } from '../../engine/simulation/rack-sampler';
import { endgameFrom, solveEndgame } from '../../engine/endgame/solver';
import { inferLeaves } from '../../engine/simulation/inference';
import type { Scenario } from '../../engine/scenario';
import { simulate } from '../../engine/simulation/simulation';
import { isStrip } from '../../rules/variants/strip';
import { lookAheadOnStrip, luckOf, scenarioOf, type Bot, type Means, type Situation } from '../bot';

const EFFORT = { candidates: 20, leastSamples: 0, mostSamples: 5000 };
const STRIP_ROUNDS = 3;
/** The solver lists every play. A blank multiplies those as three more tiles do, and past this they are too many. */
const TILES_FOR_A_BLANK = 3;
const MOST_TILES_TO_SOLVE = 13;

function canSolve(rack: readonly Tile[]): boolean {
  return rack.length + TILES_FOR_A_BLANK * countTiles(rack)[BLANK] <= MOST_TILES_TO_SOLVE;
}

/** What the seat before this one kept, if its play was the last turn and it drew in full. */
function likelyLeaves(situation: Situation, scenario: Scenario, { generator, budget }: Means): LikelyLeaves {
  const { lastPlay, scorelessInARow, seats, setup } = situation.view;
  if (!lastPlay?.play || lastPlay.seat === situation.seat || scorelessInARow > 0) return [];
  if (scenario.bagCount === 0 || seats[lastPlay.seat].rackCount < setup.rackSize) return [];
  return inferLeaves(generator, scenario, lastPlay.play, luckOf(situation), budget);
}

/** Simulates its best moves by equity. Against one rival with the bag empty, nothing is hidden, and it solves the game. */
export const expert: Bot = {
  takesTime: true,
  choose(situation, means) {
    const { generator, budget } = means;
    const scenario = scenarioOf(situation);
    const { rivals, bagCount } = scenario;
    if (isStrip(scenario.setup)) return lookAheadOnStrip(situation, means, STRIP_ROUNDS * (rivals.length + 1) - 1);
    const endgame = bagCount === 0 && rivals.length === 1 ? endgameFrom(scenario) : undefined;
    if (endgame && canSolve(endgame.rack) && canSolve(endgame.rivalRack)) {
      return solveEndgame(generator, endgame, budget).line[0];
    }
    const deal = dealerFor(scenario, luckOf(situation), likelyLeaves(situation, scenario, means));
    const plan = { ...EFFORT, plies: rivals.length + 1, deal, budget };
    return generator.unpack(simulate(generator, scenario, plan)[0].move);
  },
};
