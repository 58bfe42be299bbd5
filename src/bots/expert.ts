import { BLANK, countTiles, type Tile } from '../core/tiles';
import { dealerFor, type LikelyLeaves } from '../engine/dealer';
import { solveEndgame } from '../engine/endgame/solver';
import { inferLeaves } from '../engine/inference';
import { unseenTiles, type Scenario } from '../engine/scenario';
import { simulate } from '../engine/simulation';
import { luckOf, scenarioOf, type Bot, type Means, type Situation } from './bot';

const EFFORT = { candidates: 20, leastSamples: 0, mostSamples: 5000 };
/** The solver lists every play, and more blanks than this make millions. */
const MOST_BLANKS_TO_SOLVE = 2;

function canSolve(...racks: (readonly Tile[])[]): boolean {
  return racks.every((rack) => countTiles(rack)[BLANK] <= MOST_BLANKS_TO_SOLVE);
}

/** What the seat before this one kept, if its play was the last turn and it drew in full. */
function likelyLeaves(situation: Situation, scenario: Scenario, { generator, budget }: Means): LikelyLeaves {
  const { lastPlay, scorelessInARow, seats } = situation.view;
  if (!lastPlay?.play || lastPlay.seat === situation.seat || seats[lastPlay.seat].out) return [];
  if (scorelessInARow > 0 || scenario.bagCount === 0) return [];
  return inferLeaves(generator, scenario, lastPlay.play, luckOf(situation), budget);
}

/** Simulates its best moves by equity. Against one rival with the bag empty, nothing is hidden, and it solves the game. */
export const expert: Bot = {
  takesTime: true,
  choose(situation, means) {
    const { generator, budget } = means;
    const scenario = scenarioOf(situation);
    const { rack, rivals, bagCount } = scenario;
    const rivalRack = unseenTiles(scenario);
    if (bagCount === 0 && rivals.length === 1 && canSolve(rack, rivalRack)) {
      return solveEndgame(generator, { ...scenario, rivalRack }, budget).line[0];
    }
    const deal = dealerFor(scenario, luckOf(situation), likelyLeaves(situation, scenario, means));
    const plan = { ...EFFORT, plies: rivals.length + 1, deal, budget };
    return generator.unpack(simulate(generator, scenario, plan)[0].move);
  },
};
