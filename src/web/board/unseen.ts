import type { Game } from '../../client/api';

/** The counts, as one entry for each tile. */
export function unseenTiles({ unseen }: Pick<Game, 'unseen'>): string[] {
  return Object.entries(unseen ?? {}).flatMap(([tile, count]) => new Array<string>(count).fill(tile));
}
