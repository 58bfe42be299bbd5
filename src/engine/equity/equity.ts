/** A move's equity is its score plus the value of the tiles that it keeps. */
import * as tiles from '../../core/tiles';
import * as leaveTables from '../../lexicon/leave-table';
import type { Lexicon } from '../../lexicon/lexicon';
import { maxExchangeSize } from '../../rules/moves/actions';
import type { Setup } from '../../rules/setup';
import { variantOf } from '../../rules/variants';
import { memoized } from '../../util/memo';
import type { Budget } from '../budget';
import type { MoveGenerator } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import { MAX_SUBSETS, SearchRack } from '../movegen/rack';
import { opponentAndBagValue, type Scenario } from '../scenario';
import { estimateLeaves } from './estimated-leaves';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { BLANK } = tiles;
const { LEAVE_UNIT } = leaveTables;

/** With the bag empty, what it costs not to go out, besides twice the face value of the tiles kept. */
const COST_OF_STAYING_IN = 10;

/** A strip has no bingo, no count of racks and few turns, so little that is kept pays. */
const SHARE_ON_A_STRIP = 1 / 8;

/** Exchanges are much alike, and must not crowd out every play. */
const SHARE_OF_EXCHANGES = 1 / 3;

const ranksOf = memoized(
  ({ letters, rackSize }: leaveTables.LeaveTable) => new leaveTables.LeaveRanks(letters.length, rackSize),
);
const ranks = new Int32Array(MAX_SUBSETS);
let spareRack: SearchRack | undefined;

/** A table serves a bingo bonus up to this many times larger or smaller than its own better than the estimate does. */
const BONUS_TOLERANCE = 2;

export function hasLikeRules(trained: leaveTables.TrainingSetup, { rackSize, rules }: Setup): boolean {
  const ratio = rules.bingoBonus / trained.bingoBonus;
  return rackSize === trained.rackSize && ratio <= BONUS_TOLERANCE && ratio >= 1 / BONUS_TOLERANCE;
}

function tableFor({ leaves }: Lexicon, setup: Setup): leaveTables.LeaveTable | undefined {
  const suits = leaves && hasLikeRules(leaves, setup) && tiles.sameOrder(setup.tileSet.values, leaves.letterValues);
  return suits ? leaves : undefined;
}

/** Values single leaves, whose tiles are in order and fewer than a rack. */
export function leaveValuerFor(lexicon: Lexicon, setup: Setup): (leave: readonly tiles.Tile[]) => number {
  const table = tableFor(lexicon, setup);
  if (table) {
    const leaveRanks = ranksOf(table);
    return (leave) => table.values[leaveRanks.rankOf(leave)] * LEAVE_UNIT;
  }
  return (leave) => {
    const rack = (spareRack ??= new SearchRack());
    rack.load(leave, setup.tileSet.values);
    estimateLeaves(lexicon, setup, rack);
    return rack.worth[0];
  };
}

function lookUpLeaves(table: leaveTables.LeaveTable, { whole, strides, lastTiles, sizes, worth }: SearchRack): void {
  const { steps } = ranksOf(table);
  const { values } = table;
  worth[whole] = 0;
  for (let leave = 1; leave < whole; leave++) {
    const smaller = leave - strides[lastTiles[leave]];
    ranks[leave] = ranks[smaller] + steps[sizes[smaller] * (BLANK + 1) + lastTiles[leave]];
  }
  // In a loop of their own, the reads wait for memory together.
  for (let leave = 1; leave < whole; leave++) ranks[leave] = values[ranks[leave]];
  for (let leave = 1; leave < whole; leave++) worth[whole - leave] = ranks[leave] * LEAVE_UNIT;
  // No table has a whole rack. A pass is taken to keep as much as the play of its last tile.
  worth[0] = whole === 0 ? 0 : worth[strides[lastTiles[whole]]];
}

/** Sets the rack's `worth` to the value of each leave. `opponentValue` counts only when the bag is empty. */
export function setLeaveValues(
  lexicon: Lexicon,
  setup: Setup,
  rack: SearchRack,
  bagCount: number,
  opponentValue: number,
): void {
  const { whole, sizes, faceValues, worth } = rack;
  if (!variantOf(setup).wordsCross) {
    estimateLeaves(lexicon, setup, rack);
    for (let used = 0; used <= whole; used++) worth[used] *= bagCount === 0 ? 0 : SHARE_ON_A_STRIP;
    return;
  }
  if (bagCount === 0) {
    for (let used = 0; used < whole; used++) worth[used] = -2 * faceValues[whole - used] - COST_OF_STAYING_IN;
    worth[whole] = 2 * opponentValue;
    return;
  }
  const table = tableFor(lexicon, setup);
  if (table) lookUpLeaves(table, rack);
  else estimateLeaves(lexicon, setup, rack);
  if (setup.rules.endOn !== 'bag-empty') return;
  for (let used = 0; used <= whole; used++) if (sizes[used] >= bagCount) worth[used] = 0;
}

/** Loads a scenario, so that the generator ranks its moves by equity. */
export function loadForEquity(generator: MoveGenerator, scenario: Scenario): MoveGenerator {
  const { lexicon, setup, bagCount } = scenario;
  setLeaveValues(
    lexicon,
    setup,
    generator.load(scenario).rack,
    bagCount,
    bagCount === 0 ? opponentAndBagValue(scenario) : 0,
  );
  return generator;
}

/** The play or exchange of the highest equity, if there is either. */
export function bestByEquity(generator: MoveGenerator, scenario: Scenario, budget?: Budget): PackedMove | undefined {
  return loadForEquity(generator, scenario).best(maxExchangeSize(scenario.setup, scenario.bagCount), -Infinity, budget);
}

/** The plays and exchanges of the highest equity, best first. */
export function leadingByEquity(
  generator: MoveGenerator,
  scenario: Scenario,
  count: number,
  budget: Budget,
): PackedMove[] {
  const plays = loadForEquity(generator, scenario).bestPlays(count, budget);
  const exchanges = generator.exchanges(
    Math.max(Math.ceil(count * SHARE_OF_EXCHANGES), count - plays.length),
    maxExchangeSize(scenario.setup, scenario.bagCount),
  );
  return [...plays, ...exchanges].sort((a, b) => b.value - a.value).slice(0, count);
}
