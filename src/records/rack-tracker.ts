import { Alphabet } from '../core/alphabet';
import type { Random } from '../core/random';
import { plural } from '../util/text';
import { commonTiles, subtractTiles, uniteTiles, type Tile } from '../core/tiles';
import type { Holdings } from '../rules/state/events';
import type { Doubt } from './recorded-turn';
import { redeal } from './redeal';
import { allTiles, type GameState } from '../rules/state/state';

export type Racks = readonly (readonly Tile[])[];

export const IMPOSSIBLE_RACK = 'impossible-rack';

function rackDoubt({ setup }: GameState, opening: string, tiles: readonly Tile[], ending: string): Doubt {
  return { code: IMPOSSIBLE_RACK, message: `${opening} ${Alphabet.of(setup.tileSet).spell(tiles)}, ${ending}.` };
}

/** Follows what a record shows of each rack from turn to turn, and says where it contradicts itself. */
export class RackTracker {
  /** For each seat, the tiles that it is known to hold. */
  readonly known: (readonly Tile[])[];
  private readonly tiles: readonly Tile[];

  constructor(
    opening: GameState,
    private readonly random: Random,
  ) {
    this.tiles = allTiles(opening);
    this.known = opening.seats.map(() => []);
  }

  /** Why that seat cannot hold the `written` rack and take `spent` from it, if it cannot. */
  doubtOf(state: GameState, seat: number, written: readonly Tile[], spent: readonly Tile[]): Doubt | undefined {
    const size = state.seats[seat].rack.length;
    const { missing } = subtractTiles(written, spent);
    const rack = [...written, ...missing];
    if (written.length > 0 && missing.length > 0)
      return rackDoubt(state, 'The rack lacks', missing, 'which this turn uses');
    if (rack.length > size)
      return rackDoubt(state, 'The rack is', rack, `but should hold ${plural(size, 'tile')} by now`);
    const lost = subtractTiles(this.known[seat], rack).left;
    return rack.length + lost.length > size
      ? rackDoubt(state, 'The rack lacks', lost, 'which the turn before kept')
      : undefined;
  }

  /**
   * Gives each seat the tiles `named` for it, and then those that it is known to hold. The seats in `binding` get theirs even
   * if the tile set has no more, with a doubt.
   */
  deal(
    state: GameState,
    named: Racks,
    binding: readonly number[],
  ): Omit<Holdings, 'toMove'> & { doubts: (Doubt | undefined)[] } {
    const claims = named.map((tiles, seat) => {
      const size = Math.max(tiles.length, state.seats[seat].rack.length);
      return { tiles: uniteTiles(tiles, this.known[seat]).slice(0, size), binding: binding.includes(seat) };
    });
    const { racks, bag, lacking } = redeal(state, this.tiles, claims, this.random);
    for (const seat of binding) this.known[seat] = claims[seat].tiles;
    const parts = racks.map((rack, seat) => commonTiles(named[seat], rack));
    return {
      racks,
      named: parts.map((part, seat) => (part.length < racks[seat].length ? part : null)),
      bag,
      doubts: lacking.map((tiles) =>
        tiles.length > 0 ? rackDoubt(state, 'The rack has', tiles, 'of which the tile set has no more') : undefined,
      ),
    };
  }

  /** The part of the seat's rack that was not drawn at random. */
  unguessed({ seats }: GameState, seat: number): readonly Tile[] {
    const { rack, named } = seats[seat];
    return named ? commonTiles(uniteTiles(named, this.known[seat]), rack) : rack;
  }
}
