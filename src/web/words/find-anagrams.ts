import type { Anagrams } from '../../client/api';
import { isRefusal } from '../../client/errors';
import { spellTiles } from '../../client/wording';
import { client } from '../connection';
import { compoundsOf, tilesIn } from './letters';

/** The most words that the API gives. */
const limit = 5000;

export interface FoundWords extends Anagrams {
  readonly tiles: readonly string[];
  /** How many shorter words were too many to list. `total` does not count them. */
  readonly shorterLeftOut: number;
}

/** The words of all the typed tiles, and of fewer. */
export async function findAnagrams(lexicon: string, typed: string): Promise<FoundWords> {
  const tiles = tilesIn(typed, await compoundsOf(lexicon));
  const ask = (partial: boolean): Promise<Anagrams> =>
    client.anagrams(lexicon, { letters: spellTiles(tiles), partial, limit }).catch((cause: unknown) => {
      if (!isRefusal(cause, 'invalid-request')) throw cause;
      throw new Error(`Use only letters that the ${lexicon} tiles have, and ? for a blank.`, { cause });
    });
  const all = await ask(true);
  if (all.total === all.words.length) return { ...all, tiles, shorterLeftOut: 0 };
  // The list is cut by the alphabet, which would lose long words as readily as short ones.
  const whole = await ask(false);
  return { ...whole, tiles, shorterLeftOut: all.total - whole.total };
}
