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
  readonly passesToEnd: number;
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

export function drawAfter({ kept }: RolloutMove, { opponentRack, bag }: Deal, count: number): Draw {
  return { rack: sortedTiles(kept, bag.slice(0, count)), opponentRack, bag: bag.slice(count) };
}

/** A play fills the rack, and any other move draws what it spends. */
export function tilesDrawnBy({ move, spent, kept }: RolloutMove, rackSize: number): number {
  return move.shape === NO_PLAY ? spent.length : rackSize - kept.length;
}

export function drawAt(knowledge: Knowledge, step: RolloutMove, rackSize: number, index: number): Draw {
  const { unseen, bagCount } = knowledge;
  const dealCount = arrangements(unseen.length, bagCount);
  const draw = drawAfter(step, dealAt(knowledge, index % dealCount), tilesDrawnBy(step, rackSize));
  if (!isExchange(step)) return draw;
  const order = (index % dealCount) + Math.floor(index / dealCount);
  return { ...draw, bag: takeArrangement([...draw.bag, ...step.spent], bagCount, order) };
}
