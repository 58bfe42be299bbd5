import { drawToFront } from '../../core/random';
import type { Tile } from '../../core/tiles';
import { isSpent, type Budget } from '../../engine/budget';
import { loadForEquity } from '../../engine/equity/equity';
import type { MoveGenerator } from '../../engine/movegen/move-generator';
import type { PackedMove } from '../../engine/movegen/packed-move';
import { unseenTiles, type Scenario } from '../../engine/scenario';
import { variantOf } from '../../rules/variants';
import { exchangeOrPass, lookAheadOnStrip, randomFromView, scenarioOf, type Bot, type BotView } from '../bot';

const SHORTLIST = 10;
/** With the bag empty there are few racks to sample, and so time for many more plays. */
const ENDGAME_SHORTLIST = 100;
const SAMPLES = 80;

/** Racks that the next seat might hold. There is only one if nothing else is hidden. */
function sampleRacks(botView: BotView, scenario: Scenario): Tile[][] {
  const pool = unseenTiles(scenario);
  const count = scenario.opponents.at(0)?.rackCount ?? 0;
  const random = randomFromView(botView);
  return Array.from({ length: count > 0 && count < pool.length ? SAMPLES : 1 }, () => {
    drawToFront(pool, count, random);
    return pool.slice(0, count);
  });
}

/**
 * The plays worth a search, by their points, highest first. They are picked by equity, since a margin one turn deep cannot
 * see the cost of spending a blank or keeping a bad rack. Going out counts the other racks among its points.
 */
function shortlist(generator: MoveGenerator, scenario: Scenario, budget: Budget): PackedMove[] {
  const isEndgame = scenario.bagCount === 0;
  const plays = loadForEquity(generator, scenario).playsInTime(isEndgame ? ENDGAME_SHORTLIST : SHORTLIST, budget);
  return plays
    .map((play) => (isEndgame && play.used === generator.rack.whole ? play : { ...play, value: play.score }))
    .sort((a, b) => b.value - a.value);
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
      margin -= isSpent(this.budget)
        ? Infinity
        : (generator.best(0, -Infinity, this.budget)?.value ?? 0) / replyRacks.length;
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
  choose(botView, context) {
    const { generator, budget } = context;
    const scenario = scenarioOf(botView);
    if (!variantOf(scenario.setup).wordsCross)
      return lookAheadOnStrip(botView, context, Math.min(scenario.opponents.length, 1));
    const candidates = shortlist(generator, scenario, budget);
    if (candidates.length === 0) return exchangeOrPass(scenario);

    const search = new MarginSearch(generator, scenario, sampleRacks(botView, scenario), budget);
    let best = candidates[0];
    let alpha = -Infinity;
    for (const candidate of candidates) {
      const margin = search.marginOf(candidate, alpha);
      if (margin > alpha) [best, alpha] = [candidate, margin];
    }
    return generator.load(scenario).unpack(best);
  },
};
