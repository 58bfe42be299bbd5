/** The different draws of some tiles from a pool, in an order that gives a fair sample wherever it is cut short. */
import { drawToFront, type Random } from '../../core/random';
import { tilesFromCounts, type Tile } from '../../core/tiles';

export interface Draw {
  /** In order. */
  readonly tiles: readonly Tile[];
  /** Of drawing just these. */
  readonly chance: number;
}

export interface DrawSource {
  /** A draw that has not come before, until there are no more. */
  next(): Draw | undefined;
  /** How likely a draw of this chance was to have come by now. It is 1 for all once they all have. */
  coverage(chance: number): number;
}

/** Listing more would take much of a short time limit. */
const MAX_LISTED = 40_000;
const RANDOM_STEPS = 2 ** 30;

export function combinations(from: number, count: number): number {
  return count === 0 ? 1 : (combinations(from - 1, count - 1) * from) / count;
}

function countDraws(pool: readonly number[], size: number): number {
  const ways = Array.from({ length: size + 1 }, (_, held): number => (held === 0 ? 1 : 0));
  for (const copies of pool) {
    for (let held = size; held > 0; held--) {
      for (let taken = 1; taken <= Math.min(copies, held); taken++) ways[held] += ways[held - taken];
    }
  }
  return ways[size];
}

function chanceOf(pool: readonly number[], poolSize: number, tiles: readonly Tile[]): number {
  let chance = 1;
  for (let index = 0, earlier = 0; index < tiles.length; index++) {
    earlier = index > 0 && tiles[index] === tiles[index - 1] ? earlier + 1 : 0;
    chance *= ((pool[tiles[index]] - earlier) / (poolSize - index)) * ((index + 1) / (earlier + 1));
  }
  return chance;
}

/** Every draw, by priority sampling: a likely one tends to come early. */
function listedDraws(pool: readonly number[], size: number, random: Random): DrawSource {
  const all = tilesFromCounts(pool);
  const draws: (Draw & { priority: number })[] = [];
  const extend = (tiles: Tile[], from: number): void => {
    if (tiles.length === size) {
      const chance = chanceOf(pool, all.length, tiles);
      draws.push({ tiles, chance, priority: (chance * RANDOM_STEPS) / (1 + random(RANDOM_STEPS)) });
      return;
    }
    for (let at = from; at <= all.length - size + tiles.length; at++) {
      if (at === from || all[at] !== all[at - 1]) extend([...tiles, all[at]], at + 1);
    }
  };
  extend([], 0);
  draws.sort((a, b) => a.priority - b.priority);
  return { next: () => draws.pop(), coverage: (chance) => Math.min(chance / (draws.at(-1)?.priority ?? 0), 1) };
}

function randomDraws(pool: readonly number[], size: number, random: Random, maxDraws: number): DrawSource {
  const all = tilesFromCounts(pool);
  const seen = new Set<string>();
  let drawCount = 0;
  return {
    next(): Draw | undefined {
      while (drawCount < maxDraws) {
        drawCount += 1;
        drawToFront(all, size, random);
        const tiles = all.slice(0, size).sort((a, b) => a - b);
        const key = String.fromCharCode(...tiles);
        if (seen.has(key)) continue;
        seen.add(key);
        return { tiles, chance: chanceOf(pool, all.length, tiles) };
      }
      return undefined;
    },
    coverage: (chance) => -Math.expm1(drawCount * Math.log1p(-chance)),
  };
}

/** `pool` counts each kind of tile. `total` is the number of different draws, of which up to `maxDraws` come. */
export function drawsFrom(
  pool: readonly number[],
  size: number,
  random: Random,
  maxDraws: number,
): DrawSource & { readonly total: number } {
  const total = countDraws(pool, size);
  const isListed = total <= Math.min(maxDraws, MAX_LISTED);
  return { ...(isListed ? listedDraws(pool, size, random) : randomDraws(pool, size, random, maxDraws)), total };
}
