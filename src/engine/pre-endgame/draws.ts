/** The ways in which the tiles that a side cannot see may lie, numbered. All are equally likely. */
import type { Tile } from '../../core/tiles';
import { NO_PLAY } from '../movegen/packed-move';
import type { RolloutMove } from '../simulation/rollout';

/** All that the side on turn knows, besides the board. */
export interface Knowledge {
  readonly rack: readonly Tile[];
  /** In the bag or on the opponent's rack, in order. */
  readonly unseen: readonly Tile[];
  /** The opponent's tiles that this side knows of, and its own that the opponent knows of. */
  readonly known: readonly Tile[];
  readonly shown: readonly Tile[];
  readonly bagCount: number;
  readonly lead: number;
  /** How many passes in a row, and how many scoreless turns, end the game from here. */
  readonly passesToEnd: number;
  readonly scorelessToEnd: number;
}

/** Where the hidden tiles are before a move. */
export interface Deal {
  readonly opponentRack: readonly Tile[];
  readonly bag: readonly Tile[];
}

/** Where all the tiles are after a move. */
export interface Draw extends Deal {
  readonly rack: readonly Tile[];
}

/** A prime beyond any count of tiles, so that its multiples visit every number, in a scattered order. */
const STRIDE = 7919;

export function sortedTiles(...groups: (readonly Tile[])[]): Tile[] {
  return groups.flat().sort((a, b) => a - b);
}

function arrangements(items: number, taken: number): number {
  return taken === 0 ? 1 : items * arrangements(items - 1, taken - 1);
}

/** Takes the arrangement of this number out of `pool`. */
function takeArrangement(pool: Tile[], count: number, number: number): Tile[] {
  const taken: Tile[] = [];
  for (let rest = number; taken.length < count; rest = Math.floor(rest / (pool.length + 1))) {
    taken.push(...pool.splice(rest % pool.length, 1));
  }
  return taken;
}

export function isExchange({ move, spent }: RolloutMove): boolean {
  return move.shape === NO_PLAY && spent.length > 0;
}

/** After an exchange the bag is shuffled, so it has more draws than there are deals. */
export function drawCount({ unseen, bagCount }: Knowledge, step: RolloutMove): number {
  return arrangements(unseen.length, bagCount) * (isExchange(step) ? arrangements(bagCount, bagCount) : 1);
}

/** Each run of as many deals as there are unseen tiles has every tile once at each place in the bag, so it is a fair sample. */
export function dealAt({ unseen, known, bagCount }: Knowledge, index: number): Deal {
  const first = index % unseen.length;
  const run = Math.floor(index / unseen.length);
  const pool = [...unseen.slice(first + 1), ...unseen.slice(0, first)];
  const bag = [unseen[first], ...takeArrangement(pool, bagCount - 1, (run + 1) * STRIDE)];
  return { opponentRack: [...known, ...pool], bag };
}

/** A play fills the rack, and any other move draws what it spends. */
function tilesDrawnBy({ move, spent, kept }: RolloutMove, rackSize: number): number {
  return move.shape === NO_PLAY ? spent.length : rackSize - kept.length;
}

/** `shuffle` numbers the order of the bag after an exchange. */
export function drawAfter(step: RolloutMove, { opponentRack, bag }: Deal, rackSize: number, shuffle: number): Draw {
  const count = tilesDrawnBy(step, rackSize);
  const left = bag.slice(count);
  return {
    rack: sortedTiles(step.kept, bag.slice(0, count)),
    opponentRack,
    bag: isExchange(step) ? takeArrangement([...left, ...step.spent], bag.length, shuffle) : left,
  };
}

export function drawAt(knowledge: Knowledge, step: RolloutMove, rackSize: number, index: number): Draw {
  const dealCount = arrangements(knowledge.unseen.length, knowledge.bagCount);
  const deal = index % dealCount;
  return drawAfter(step, dealAt(knowledge, deal), rackSize, deal + Math.floor(index / dealCount));
}
