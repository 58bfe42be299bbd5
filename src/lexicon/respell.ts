import type { TileSet } from '../core/tiles';
import { lexiconOf, type Lexicon } from './lexicon';
import {
  BACKWARD_ROOT_CELL,
  countBits,
  FLAG_BITS,
  follow,
  FORWARD_ROOT_CELL,
  HAS_SEPARATOR,
  lowestLetter,
} from './word-graph';

/**
 * The words of a lexicon that other tiles can spell, for a game whose own list is not at hand. A node only loses arcs and
 * reorders the rest, so each is rewritten where it stands, which is many times quicker than compiling again.
 */
export function remapLetters(lexicon: Lexicon, tileSet: TileSet): Lexicon {
  const before = lexicon.graph;
  const after = new Int32Array(new SharedArrayBuffer(before.byteLength));
  const newLetters = lexicon.letters.map((symbol) => tileSet.letters.indexOf(symbol));
  const isDone = new Uint8Array(before.length);
  const rewrite = (arc: number): number => {
    const node = arc >> FLAG_BITS;
    if (isDone[node]) return arc;
    isDone[node] = 1;
    if (arc & HAS_SEPARATOR) after[node - 1] = rewrite(before[node - 1]);
    for (let mask = before[node]; mask !== 0; mask &= mask - 1) {
      if (newLetters[lowestLetter(mask)] >= 0) after[node] |= 1 << newLetters[lowestLetter(mask)];
    }
    for (let mask = before[node]; mask !== 0; mask &= mask - 1) {
      const letter = lowestLetter(mask);
      if (newLetters[letter] < 0) continue;
      after[node + 1 + countBits(after[node] & ((1 << newLetters[letter]) - 1))] = rewrite(follow(before, arc, letter));
    }
    return arc;
  };
  for (const root of [FORWARD_ROOT_CELL, BACKWARD_ROOT_CELL]) after[root] = rewrite(before[root]);
  return lexiconOf(lexicon, tileSet, after);
}
