/** A tile set as a JSON file: `{ blanks, letters: [{ tile, count, value }], folds }`. */
import { z } from 'zod';
import { Alphabet } from '../core/alphabet';
import { MAX_BAG_SIZE, MAX_TILE_VALUE } from '../core/limits';
import { MAX_LETTERS, tilesFromCounts, type Distribution } from '../core/tiles';
import { JsonSource } from '../util/json-source';
import { hasCapital, quoted, toNfc } from '../util/text';

/** A middle dot may stand within a tile, as in the Catalan L·L. */
const SYMBOL = /^\p{L}(?:[\p{L}\p{M}·]{0,2}[\p{L}\p{M}])?$/u;

const count = z.int().min(0).max(MAX_BAG_SIZE);
const symbol = z
  .string()
  .transform(toNfc)
  .refine((text) => SYMBOL.test(text), 'expected one to four letters')
  .refine(
    (text) => text === text.toUpperCase() && hasCapital(text),
    'expected capitals that have a lower case, which is how a blank is written',
  );

const schema = z.strictObject({
  blanks: count,
  letters: z
    .array(z.strictObject({ tile: symbol, count, value: z.int().min(0).max(MAX_TILE_VALUE) }))
    .min(1)
    .max(MAX_LETTERS),
  folds: z.record(z.string(), z.string().transform(toNfc)).optional(),
});

function checkFolds(source: JsonSource, { letters, folds = {} }: Distribution): void {
  const alphabet = Alphabet.of({ letters });
  for (const [played, characters] of Object.entries(folds)) {
    const isSpelled = alphabet.word(played)?.length || letters.some((letter) => letter.startsWith(played));
    if (!isSpelled || played !== played.toUpperCase())
      throw source.errorAt(['folds', played], 'expected tiles, in capitals.');
    const odd = Array.from(characters).find((each) => each !== each.toUpperCase() || alphabet.word(each));
    if (odd) throw source.errorAt(['folds', played], `${quoted(odd)} must be a capital that is not a tile itself.`);
  }
}

export function parseTileSet(id: string, text: string): Distribution {
  const source = new JsonSource(text);
  const { blanks, letters, folds } = source.parseWith(schema);
  const symbols = letters.map(({ tile }) => tile);
  const repeated = symbols.findIndex((tile, letter) => symbols.indexOf(tile) !== letter);
  if (repeated >= 0) throw source.errorAt(['letters', repeated], `${symbols[repeated]} is listed twice.`);
  const counts = Array.from({ length: MAX_LETTERS }, (_, letter) => letters.at(letter)?.count ?? 0);
  const tiles = tilesFromCounts([...counts, blanks]);
  if (tiles.length < 1 || tiles.length > MAX_BAG_SIZE)
    throw source.errorAt(['letters'], `expected from 1 to ${MAX_BAG_SIZE} tiles in all.`);
  const tileSet = { id, letters: symbols, folds, values: letters.map(({ value }) => value), tiles };
  checkFolds(source, tileSet);
  return tileSet;
}
