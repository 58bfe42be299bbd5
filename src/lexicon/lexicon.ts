import { BLANK, countTiles, letterOf, sameLetters, type Spelling, type Tile, type TileSet } from '../core/tiles';
import { memoized } from '../util/memo';
import type { LeaveTable } from './leave-table';
import type { NameCount } from './names';
import type { PositionModel } from './position-model';
import {
  BACKWARD_ROOT_CELL,
  endsWord,
  follow,
  FORWARD_ROOT_CELL,
  lettersAfter,
  lowestLetter,
  type WordGraph,
} from './word-graph';
import { wordMapBytes } from './word-map-layout';

export const DEFAULT_LEXICON = 'english';

/** Names one edition of a word list. */
export interface LexiconRef {
  readonly id: string;
  readonly revision: string;
}

/** Plain data, so that it passes to a worker thread as it is. */
export interface Lexicon extends LexiconRef, Spelling {
  readonly tileSet: string;
  readonly wordCount: number;
  readonly graph: WordGraph;
  /** Where its word map lies, for all threads, once one of them has built it. */
  readonly wordMapMemory: SharedArrayBuffer;
  readonly leaves?: LeaveTable;
  /** A model that was trained for this very list. */
  readonly model?: PositionModel;
  /** What looked like names in its list. An older graph file does not say. */
  readonly names?: NameCount;
  /** The file of the definitions that its list has after the words. */
  readonly definitionsPath?: string;
}

/** Works out a value once for each word graph, whichever copy of its lexicon is asked about. */
export function oncePerLexicon<Value>(compute: (lexicon: Lexicon) => Value): (lexicon: Lexicon) => Value {
  const holderOf = memoized<WordGraph, { value?: Value }>(() => ({}));
  return (lexicon) => (holderOf(lexicon.graph).value ??= compute(lexicon));
}

/** Gets the same array for every word, so it must copy what it keeps. */
type WordVisitor = (word: readonly Tile[]) => void;

function walk(graph: WordGraph, rootCell: number, tiles: readonly Tile[]): number {
  return tiles.reduce((arc, tile) => follow(graph, arc, letterOf(tile)), graph[rootCell]);
}

function lettersEndingWord(graph: WordGraph, arc: number): Tile[] {
  const letters: Tile[] = [];
  for (let mask = lettersAfter(graph, arc); mask !== 0; mask &= mask - 1) {
    const letter = lowestLetter(mask);
    if (endsWord(follow(graph, arc, letter))) letters.push(letter);
  }
  return letters;
}

export function isWord({ graph }: Lexicon, tiles: readonly Tile[]): boolean {
  return endsWord(walk(graph, FORWARD_ROOT_CELL, tiles));
}

/** Judges words whose tiles are numbered by `spelling`, which need not be the lexicon's own. */
export function wordJudgeFor(lexicon: Lexicon, spelling: Spelling): (tiles: readonly Tile[]) => boolean {
  if (sameLetters(lexicon, spelling)) return (tiles) => isWord(lexicon, tiles);
  const ownLetters = spelling.letters.map((symbol) => lexicon.letters.indexOf(symbol));
  return (tiles) => {
    const word = tiles.map((tile) => ownLetters[letterOf(tile)]);
    return !word.includes(-1) && isWord(lexicon, word);
  };
}

/** The letters that make a word when put before these. */
export function frontHooks({ graph }: Lexicon, tiles: readonly Tile[]): Tile[] {
  return lettersEndingWord(graph, walk(graph, BACKWARD_ROOT_CELL, tiles.toReversed()));
}

/** The letters that make a word when put after these. */
export function backHooks({ graph }: Lexicon, tiles: readonly Tile[]): Tile[] {
  return lettersEndingWord(graph, walk(graph, FORWARD_ROOT_CELL, tiles));
}

/** Visits, in alphabetical order, each word that can be spelled from a supply of tiles. */
function forEachSpellable(graph: WordGraph, supply: number[], visit: WordVisitor): void {
  const word: Tile[] = [];
  const extend = (arc: number): void => {
    if (endsWord(arc)) visit(word);
    for (let mask = lettersAfter(graph, arc); mask !== 0; mask &= mask - 1) {
      const letter = lowestLetter(mask);
      const tile = supply[letter] > 0 ? letter : BLANK;
      if (supply[tile] === 0) continue;
      supply[tile] -= 1;
      word.push(letter);
      extend(follow(graph, arc, letter));
      word.pop();
      supply[tile] += 1;
    }
  };
  extend(graph[FORWARD_ROOT_CELL]);
}

export function forEachWord({ graph }: Pick<Lexicon, 'graph'>, visit: WordVisitor): void {
  forEachSpellable(graph, countTiles([]).fill(Infinity), visit);
}

/** Visits each word that uses all the tiles or, if `partial`, any of them. */
export function forEachAnagram({ graph }: Lexicon, tiles: readonly Tile[], partial: boolean, visit: WordVisitor): void {
  forEachSpellable(graph, countTiles(tiles), (word) => {
    if (partial || word.length === tiles.length) visit(word);
  });
}

export function withWordMapMemory(lexicon: Omit<Lexicon, 'wordMapMemory'>): Lexicon {
  return { ...lexicon, wordMapMemory: new SharedArrayBuffer(wordMapBytes(lexicon.wordCount)) };
}

export function lexiconOf({ id, revision }: LexiconRef, tileSet: TileSet, graph: WordGraph): Lexicon {
  const { letters, folds } = tileSet;
  let wordCount = 0;
  forEachWord({ graph }, () => wordCount++);
  return withWordMapMemory({ id, revision, tileSet: tileSet.id, letters, folds, wordCount, graph });
}
