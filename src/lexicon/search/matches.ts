import { BLANK, countTiles, type Tile } from '../../core/tiles';
import type { Lexicon } from '../lexicon';
import { endsWord, FLAG_BITS, FORWARD_ROOT_CELL, lowestLetter } from '../word-graph';
import { MAX_WORD_LENGTH } from '../word-list';
import { ANY_RUN, PatternMatcher, type WordPattern } from './pattern';

/** A word must meet all of these. Lengths count tiles. */
export interface WordFilter {
  readonly pattern?: WordPattern;
  /** A rack that can spell it. */
  readonly letters?: readonly Tile[];
  /** Letters that it has, each at least as often. */
  readonly contains?: readonly Tile[];
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** Words laid end to end, since a search may find all of a list. Word `n` runs from `starts[n]` up to `starts[n + 1]`. */
export interface Matches {
  readonly count: number;
  readonly letters: Uint8Array;
  readonly starts: Int32Array;
}

/** Enough for most lists. Memory that is never written costs nothing. */
const LETTERS_FOR_A_WORD = 12;

/** The words that pass, in alphabetical order. It takes each path of the graph at most once, whatever the filter. */
export function findMatches({ graph, wordCount }: Lexicon, filter: WordFilter): Matches {
  const { pattern = [ANY_RUN], letters, contains = [] } = filter;
  const matcher = new PatternMatcher(pattern);
  const minLength = filter.minLength ?? 0;
  const maxLength = Math.min(filter.maxLength ?? MAX_WORD_LENGTH, matcher.maxLength);
  const supply = Int32Array.from(countTiles(letters ?? []));
  if (!letters) supply.fill(MAX_WORD_LENGTH);
  const wanted = Int32Array.from(countTiles(contains));
  const word = new Uint8Array(MAX_WORD_LENGTH);
  const starts = new Int32Array(wordCount + 1);
  let found = new Uint8Array(wordCount * LETTERS_FOR_A_WORD);
  let count = 0;

  const keep = (length: number): void => {
    const start = starts[count];
    if (start + length > found.length) {
      const larger = new Uint8Array(2 * (start + length));
      larger.set(found);
      found = larger;
    }
    for (let place = 0; place < length; place++) found[start + place] = word[place];
    starts[++count] = start + length;
  };
  const extend = (arc: number, length: number, state: number, missing: number): void => {
    if (endsWord(arc) && missing === 0 && length >= minLength && matcher.isMatch(state)) keep(length);
    if (length + Math.max(missing, 1) > maxLength) return;
    let cell = arc >> FLAG_BITS;
    for (let mask = graph[cell]; mask !== 0; mask &= mask - 1) {
      cell += 1;
      const letter = lowestLetter(mask);
      const tile = supply[letter] > 0 ? letter : BLANK;
      const nextState = matcher.next(state, letter);
      if (nextState === 0 || supply[tile] === 0) continue;
      word[length] = letter;
      supply[tile] -= 1;
      wanted[letter] -= 1;
      extend(graph[cell], length + 1, nextState, wanted[letter] >= 0 ? missing - 1 : missing);
      wanted[letter] += 1;
      supply[tile] += 1;
    }
  };
  extend(graph[FORWARD_ROOT_CELL], 0, PatternMatcher.START, contains.length);
  return { count, letters: found, starts };
}
