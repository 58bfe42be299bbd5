/** Tiles as the API writes them: `A`, `CH`, `?` on a rack, and lower case for a blank on the board. */
import type { Game } from './api';

export const BLANK_TILE = '?';

type Tiles = Pick<Game, 'tileValues'>;

export function lettersOf({ tileValues }: Tiles): string[] {
  return Object.keys(tileValues).filter((tile) => tile !== BLANK_TILE);
}

export function isBlank({ tileValues }: Tiles, tile: string): boolean {
  return tile === BLANK_TILE || !Object.hasOwn(tileValues, tile);
}

export function valueOf(game: Tiles, tile: string): number {
  return isBlank(game, tile) ? 0 : game.tileValues[tile];
}

/** The letter that a tile on the board reads as. */
export function letterOfSymbol(game: Tiles, tile: string): string {
  return isBlank(game, tile) ? (lettersOf(game).find((letter) => letter.toLowerCase() === tile) ?? tile) : tile;
}
