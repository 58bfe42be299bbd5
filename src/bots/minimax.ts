import { drawToFront } from '../core/random';
import type { Tile } from '../core/tiles';
import { isSpent, type Budget } from '../engine/budget';
import type { MoveGenerator } from '../engine/move-generator';
import type { PackedMove } from '../engine/packed-move';
import { outstandingValue, unseenTiles, type Scenario } from '../engine/scenario';
import { luckOf, scenarioOf, withoutPlay, type Bot, type Situation } from './bot';

const CANDIDATES = 24;
const SAMPLES = 48;

/** Racks that the next seat might hold. There is only one if nothing else is hidden. */
function sampleRacks(situation: Situation, scenario: Scenario): Tile[][] {
  const pool = unseenTiles(scenario);
  const count = scenario.rivals.at(0)?.rackCount ?? 0;
  const random = luckOf(situation);
  return Array.from({ length: count > 0 && count < pool.length ? SAMPLES : 1 }, () => {
    drawToFront(pool, count, random);
    return pool.slice(0, count);
  });
}

class MarginSearch {
  private readonly faceValues: Int32Array;
  private readonly whole: number;

  constructor(
    private readonly generator: MoveGenerator,
    private readonly scenario: Scenario,
    private readonly replyRacks: readonly Tile[][],
    private readonly budget: Budget,
  ) {
    this.whole = generator.rack.whole;
    this.faceValues = generator.rack.faceValues.slice(0, this.whole + 1);
  }

  /** The play's value less the mean of the best replies, or no more than `alpha` as soon as it cannot beat that. */
  marginOf({ value, used, shape, lettersLow, lettersHigh }: PackedMove, alpha: number): number {
    const { generator, replyRacks } = this;
    const isEndgame = this.scenario.bagCount === 0;
    if (isEndgame && used === this.whole) return value;
    const { board, rack } = generator;
    const { mark } = board;
    board.play(shape, lettersLow, lettersHigh);
    let margin = value;
    for (let sample = 0; sample < replyRacks.length && margin > alpha; sample++) {
      generator.loadRack(replyRacks[sample]);
      if (isEndgame) rack.worth[rack.whole] = 2 * this.faceValues[this.whole - used];
      margin -= isSpent(this.budget) ? Infinity : (generator.best()?.value ?? 0) / replyRacks.length;
    }
    board.undo(mark);
    return margin;
  }
}

/**
 * Makes the play with the best margin after the next seat's best reply, over the same sampled racks for each. Plays are
 * tried by score, and a reply never adds to a margin, so the search is cut wherever the best so far is out of reach.
 */
export const minimax: Bot = {
  takesTime: true,
  choose(situation, { generator, budget }) {
    const scenario = scenarioOf(situation);
    const { rack } = generator.load(scenario);
    if (scenario.bagCount === 0) rack.worth[rack.whole] = 2 * outstandingValue(scenario);
    const candidates = generator.playsInTime(CANDIDATES, budget);
    if (candidates.length === 0) return withoutPlay(scenario);

    const search = new MarginSearch(generator, scenario, sampleRacks(situation, scenario), budget);
    let best = candidates[0];
    let alpha = -Infinity;
    for (const candidate of candidates) {
      const margin = search.marginOf(candidate, alpha);
      if (margin > alpha) [best, alpha] = [candidate, margin];
    }
    return generator.load(scenario).unpack(best);
  },
};
