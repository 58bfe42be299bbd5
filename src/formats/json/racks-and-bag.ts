/** The racks and the bag, as an opening and a record both give them. */
import { Alphabet } from '../../core/alphabet';
import { MAX_BAG_SIZE } from '../../core/limits';
import { subtractTiles, type Tile } from '../../core/tiles';
import type { Setup } from '../../rules/setup';
import type { RacksAndBag } from '../../rules/state/events';
import type { JsonPath, JsonSource } from '../../util/json-source';
import { plural } from '../../util/text';
import { parseTiles } from '../notation';
import type { JsonRacksAndBag } from './schema';

export function racksAndBagJson({ tileSet }: Setup, { racks, named, bag, toMove }: RacksAndBag): JsonRacksAndBag {
  const alphabet = Alphabet.of(tileSet);
  return {
    racks: racks.map((rack) => alphabet.spell(rack)),
    named: named?.map((part) => part && alphabet.spell(part)),
    bag: alphabet.spell(bag),
    toMove,
  };
}

/** Racks are full while the bag has tiles, unless a seat `hasResigned` and put its own back. */
export function readRacksAndBag(
  source: JsonSource,
  field: string,
  setup: Setup,
  json: JsonRacksAndBag,
  hasResigned: boolean,
): RacksAndBag {
  const { seatCount, rackSize, tileSet } = setup;
  const readTiles = (path: JsonPath, text: string, most: number): Tile[] => {
    const tiles = source.at(path, () => parseTiles('it', tileSet, text));
    if (tiles.length > most) throw source.errorAt(path, `expected at most ${plural(most, 'tile')}.`);
    return tiles;
  };
  for (const list of ['racks', 'named'] as const) {
    if ((json[list]?.length ?? seatCount) !== seatCount)
      throw source.errorAt([field, list], 'expected one for each seat.');
  }
  if (json.toMove >= seatCount) throw source.errorAt([field, 'toMove'], 'no such seat.');
  const racks = json.racks.map((rack, seat) => readTiles([field, 'racks', seat], rack, rackSize));
  const bag = readTiles([field, 'bag'], json.bag, MAX_BAG_SIZE - racks.flat().length);
  const short = racks.findIndex(({ length }) => length < rackSize);
  if (short >= 0 && bag.length > 0 && !hasResigned) {
    throw source.errorAt([field, 'racks', short], `expected ${plural(rackSize, 'tile')}, since the bag is not empty.`);
  }
  const named = json.named?.map((text, seat) => {
    const part = text === null ? null : readTiles([field, 'named', seat], text, rackSize);
    if (part && subtractTiles(racks[seat], part).missing.length > 0)
      throw source.errorAt([field, 'named', seat], 'expected a part of the rack.');
    return part;
  });
  return { racks, named, bag, toMove: json.toMove };
}
