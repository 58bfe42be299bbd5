/** Sums over the tiles that the mover cannot see. */
import type { PositionDetails } from '../../client/api';
import { unseenTiles } from '../board/unseen';

/** The tiles that seats other than the mover are known to hold. */
export function othersTiles({ seats, toMove }: PositionDetails): string[] {
  return seats.flatMap(({ rack }, seat) => (seat === toMove ? [] : rack));
}

/** The mover's rack, filled at random from the tiles that nobody is known to hold. */
export function filledRack(details: PositionDetails, random: () => number = Math.random): string[] {
  const { rack, rackCount } = details.seats[details.toMove ?? 0];
  const pool = unseenTiles(details);
  for (const tile of othersTiles(details)) pool.splice(pool.indexOf(tile), 1);
  const draw = (): string[] => pool.splice(Math.floor(random() * pool.length), 1);
  return [...rack, ...Array.from({ length: rackCount - rack.length }, draw).flat()];
}

/** That so many unseen tiles, taken at random, include this one. */
export function chanceOfHolding(details: Pick<PositionDetails, 'unseen'>, tile: string, size: number): number {
  const pool = unseenTiles(details);
  const others = pool.filter((each) => each !== tile).length;
  let chanceOfNone = 1;
  for (let taken = 0; taken < Math.min(size, pool.length); taken++)
    chanceOfNone *= Math.max(others - taken, 0) / (pool.length - taken);
  return 1 - chanceOfNone;
}
