/** What a move says of the tiles that its mover kept. */
import { rackTilesOf, withoutTiles } from '../../core/board';
import type { Random } from '../../core/random';
import { countTiles, subtractTiles, totalValue, type Tile } from '../../core/tiles';
import { maxExchangeSize } from '../../rules/moves/actions';
import type { ScoredPlay } from '../../rules/state/events';
import { isSpent, type Budget } from '../budget';
import { setLeaveValues } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import { opponentAndBagValue, unseenTiles, type Scenario } from '../scenario';
import { combinations, drawsFrom, type Draw, type DrawSource } from './draw-source';
import type { LikelyLeaves } from './rack-sampler';

/** A move, and the position before it. `rack` is the part of the mover's tiles that is known, and the rest are `unseen`. */
export interface ObservedMove extends Scenario {
  readonly rackCount: number;
  /** The tiles played or exchanged. They count among those of `rack` as far as they can. */
  readonly used: readonly Tile[];
  readonly moveScore: number;
}

export interface InferencePlan {
  readonly maxLeaves: number;
  readonly random: Random;
  readonly budget: Budget;
}

export interface InferredLeave {
  readonly tiles: readonly Tile[];
  readonly probability: number;
  /** Its share of the sample, in which it also stands for leaves that were not tried. The weights come to 1. */
  readonly weight: number;
  /** How far the move falls short of the best with this leave. */
  readonly equityLost: number;
}

export interface Inference {
  readonly leaves: InferredLeave[];
  /** How many leaves the move was judged with. If that is 0, they are weighed by the chance of drawing them alone. */
  readonly judged: number;
  /** Every leave was judged. */
  readonly exact: boolean;
}

type JudgedDraw = Draw & { readonly equityLost: number };

/**
 * How much less often a move is chosen for each point that it loses, as a mixture of a mover who sees the best move and one
 * who misses it. The second takes over when the move is poor with every leave, and so the answer is then less sure.
 */
const CAREFUL_POINTS = 2;
const CARELESS_POINTS = 8;
const CARELESS_SHARE = 0.02;

/** A few leaves say less than the chances of the draw do. */
const MIN_LEAVES_JUDGED = 20;
const LEAVES_UNJUDGED = 2000;

/** As a logarithm, which a loss of thousands cannot round to nothing. */
function logLikelihood(equityLost: number): number {
  const careful = Math.exp(equityLost / CARELESS_POINTS - equityLost / CAREFUL_POINTS);
  return Math.log(CARELESS_SHARE + (1 - CARELESS_SHARE) * careful) - equityLost / CARELESS_POINTS;
}

/** Gives what the move loses if the mover held these tiles besides those that are known. */
function createJudge(generator: MoveGenerator, observed: ObservedMove, budget: Budget): (hidden: Tile[]) => number {
  const { lexicon, setup, bagCount, used, moveScore } = observed;
  const { rack } = generator.load(observed);
  const maxExchanged = maxExchangeSize(setup, bagCount);
  const valueElsewhere = opponentAndBagValue(observed);
  return (hidden) => {
    generator.loadRack([...observed.rack, ...hidden]);
    setLeaveValues(lexicon, setup, rack, bagCount, valueElsewhere - totalValue(setup.tileSet, hidden));
    const equity = moveScore + rack.worth[rack.subsetOf(used)];
    return (generator.best(maxExchanged, equity, budget)?.value ?? equity) - equity;
  };
}

/** A rack with two of a letter is one rack, whichever of them was played, but drawing the leave alone counts it twice. */
function timesCounted(revealed: readonly number[], drawn: readonly Tile[]): number {
  return drawn.reduce((times, tile, index) => {
    if (tile === drawn[index + 1]) return times;
    const copies = index + 1 - drawn.indexOf(tile);
    return times * combinations(revealed[tile] + copies, copies);
  }, 1);
}

function weigh(draws: JudgedDraw[], source: DrawSource, revealed: number[], kept: Tile[]): InferredLeave[] {
  const likeliest = logLikelihood(draws.reduce((least, { equityLost }) => Math.min(least, equityLost), Infinity));
  const leaves = draws.map(({ tiles, chance, equityLost }) => {
    const probability = (chance / timesCounted(revealed, tiles)) * Math.exp(logLikelihood(equityLost) - likeliest);
    const weight = probability / source.coverage(chance);
    return {
      tiles: kept.length > 0 ? [...kept, ...tiles].sort((a, b) => a - b) : tiles,
      probability,
      weight,
      equityLost,
    };
  });
  const total = leaves.reduce((sum, { weight }) => sum + weight, 0);
  for (const leave of leaves) {
    leave.probability /= total;
    leave.weight /= total;
  }
  return leaves;
}

/** Bayes' rule over the leaves: the chance of the rack, times that of choosing the move with it. */
export function inferFromMove(generator: MoveGenerator, observed: ObservedMove, plan: InferencePlan): Inference {
  const { maxLeaves, random, budget } = plan;
  const { left: kept, missing: revealed } = subtractTiles(observed.rack, observed.used);
  const pool = countTiles(subtractTiles(unseenTiles(observed), revealed).left);
  const source = drawsFrom(pool, observed.rackCount - observed.used.length - kept.length, random, maxLeaves);
  const lossWith = createJudge(generator, observed, budget);
  const draws: JudgedDraw[] = [];
  const take = (judge: (hidden: Tile[]) => number): boolean => {
    const draw = source.next();
    if (draw) draws.push({ tiles: draw.tiles, chance: draw.chance, equityLost: judge([...revealed, ...draw.tiles]) });
    return draw !== undefined;
  };
  let judged = 0;
  // A search that the budget ended may have missed a better move, so it does not count.
  while (take(lossWith) && !isSpent(budget)) judged += 1;
  if (judged < Math.min(MIN_LEAVES_JUDGED, source.total)) {
    judged = 0;
    draws.forEach((draw, index) => (draws[index] = { ...draw, equityLost: 0 }));
    while (draws.length < LEAVES_UNJUDGED && take(() => 0));
  } else draws.length = judged;
  return { leaves: weigh(draws, source, countTiles(revealed), kept), judged, exact: judged === source.total };
}

const SHARE_OF_BUDGET = 0.2;
const LEAVES_FOR_A_SIMULATION = 4000;
const ENOUGH_LIKELY_LEAVES = 500;

/** Draws leaves for a simulation, as likely as the last play makes them. The bag must not have run out since. */
export function inferLeaves(
  generator: MoveGenerator,
  scenario: Scenario,
  { placements, score }: ScoredPlay,
  random: Random,
  budget: Budget,
): LikelyLeaves {
  const used = rackTilesOf(placements);
  const rackCount = scenario.setup.rackSize;
  if (used.length === rackCount) return [];
  const before = {
    ...scenario,
    board: withoutTiles(scenario.board, placements),
    rack: [],
    unseen: countTiles([...unseenTiles(scenario), ...used]),
    bagCount: scenario.bagCount + used.length,
  };
  const { leaves, judged, exact } = inferFromMove(
    generator,
    { ...before, rackCount, used, moveScore: score },
    { maxLeaves: LEAVES_FOR_A_SIMULATION, random, budget: { spent: () => budget.spent() / SHARE_OF_BUDGET } },
  );
  if (judged === 0) return [];
  // A deal trusts a short list less, so a sample gives only as many leaves as it is worth.
  const effectiveSize = 1 / leaves.reduce((sum, { weight }) => sum + weight ** 2, 0);
  const count = exact ? ENOUGH_LIKELY_LEAVES : Math.min(Math.round(effectiveSize), ENOUGH_LIKELY_LEAVES);
  const likely: (readonly Tile[])[] = [];
  let owed = 1 / 2;
  for (const { tiles, weight } of leaves) for (owed += weight * count; owed >= 1; owed--) likely.push(tiles);
  return likely;
}
