/** Puts the tiles that are not on the board where a record says they were, and the rest where they can have been. */
import { rackTilesOn } from '../core/board';
import { shuffled, type Random } from '../core/random';
import { countTiles, subtractTiles, tilesFromCounts, type Tile } from '../core/tiles';
import type { GameState } from '../rules/state/state';

/** What is known of one rack. */
export interface RackClaim {
  readonly tiles: readonly Tile[];
  /** It is met even if the tile set or the rack's size has to give way. */
  readonly binding: boolean;
}

export interface Redeal {
  readonly racks: Tile[][];
  readonly bag: Tile[];
  /** For each seat, the tiles that it was given though none were left. */
  readonly lacking: Tile[][];
}

/**
 * Each rack begins with the tiles claimed for it. The supply is counted afresh from the game's `tiles`, so a rack that was
 * written down wrongly spoils no later one.
 */
export function redeal(state: GameState, tiles: readonly Tile[], claims: readonly RackClaim[], random: Random): Redeal {
  const supply = countTiles(tiles);
  for (const tile of rackTilesOn(state.board)) supply[tile] -= 1;
  const held = state.seats.map(({ rack }) => rack);
  const sizes = claims.map((claim, seat) => Math.max(held[seat].length, claim.binding ? claim.tiles.length : 0));
  const racks = held.map((): Tile[] => []);
  const lacking = held.map((): Tile[] => []);
  const give = (seat: number, wanted: readonly Tile[], binding = false): void => {
    for (const tile of wanted) {
      if (racks[seat].length === sizes[seat] || (supply[tile] <= 0 && !binding)) continue;
      if (supply[tile]-- <= 0) lacking[seat].push(tile);
      racks[seat].push(tile);
    }
  };
  for (const binding of [true, false]) {
    claims.forEach((claim, seat) => give(seat, claim.binding === binding ? claim.tiles : [], binding));
  }
  held.forEach((rack, seat) => give(seat, subtractTiles(rack, racks[seat]).left));

  // A rack that is too long can use the supply up, and no other may shrink for that.
  const rest = [...shuffled(tilesFromCounts(supply), random), ...held.flat(), ...state.bag];
  racks.forEach((rack, seat) => rack.push(...rest.splice(0, sizes[seat] - rack.length)));
  const added = racks.flat().length - held.flat().length;
  return { racks, bag: rest.slice(0, Math.max(state.bag.length - added, 0)), lacking };
}
