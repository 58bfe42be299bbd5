/** What a player types, as the tiles that it stands for. */
import { client } from '../connection';

const knownCompounds = new Map<string, string[]>();

/** The tiles of several letters that a word list is spelled with, such as CH in Spanish. */
export async function compoundsOf(lexicon: string): Promise<string[]> {
  const known = knownCompounds.get(lexicon);
  if (known) return known;
  const [lexicons, tileSets] = await Promise.all([client.lexicons(), client.tileSets()]);
  const tileSet = lexicons.find(({ id }) => id === lexicon)?.tileSet;
  const tiles = tileSets.find(({ id }) => id === tileSet)?.tiles ?? [];
  const compounds = tiles.map(({ tile }) => tile).filter((tile) => tile.length > 1);
  knownCompounds.set(lexicon, compounds);
  return compounds;
}

/** Letters make one tile wherever they can, unless a space parts them. */
export function tilesIn(typed: string, compounds: readonly string[]): string[] {
  const longestFirst = compounds.toSorted((a, b) => b.length - a.length);
  const tiles: string[] = [];
  for (let rest = typed.normalize().toUpperCase(); rest !== '';) {
    const [first] = rest;
    const tile = longestFirst.find((each) => rest.startsWith(each)) ?? first;
    if (!/[\s[\]]/.test(tile)) tiles.push(tile);
    rest = rest.slice(tile.length);
  }
  return tiles;
}

/** Of a word as the API spells it, where `[CH]` is one tile. */
export function tileCountOf(word: string): number {
  return word.match(/\[.*?\]|./gu)?.length ?? 0;
}
