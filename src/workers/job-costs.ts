/**
 * What a job is expected to take, in milliseconds, judged from its input. It need only tell the quick from the slow and put
 * them in order: a sender is charged the time that its job really took.
 */
import { BOTS } from '../bots/levels';
import { BLANK, sameLetters, type Tile } from '../core/tiles';
import type { SearchPosition } from '../engine/movegen/move-generator';
import { isUsualRack } from '../engine/movegen/usual-rack';
import type { WordQuery } from '../lexicon/search/search';
import type { JobInput, JobName } from './jobs';

/** The standard game's hints and moves are under this, with both blanks too. */
export const QUICK_MS = 20;

/** Longer jobs all count as this, so that shorter ones cannot go on passing them. */
const LONG_MS = 100;
const OVERHEAD_MS = 1;
const STANDARD = { squares: 225, rackSize: 7, listingMs: 0.6, loadingMs: 0.1, pageRowMs: 0.003 };
const GROWTH_FOR_A_TILE = 1.7;
/** Finding the best play alone takes this share of a listing. With an unusual rack it is mostly as quick, but not always. */
const BEST_PLAY = { share: 0.1, unusualMs: 40 };
const FILE_BYTES_IN_A_MS = 250;
const ANAGRAM_TILE_MS = 0.1;
/** For each word of the list, if nothing narrows the walk. */
const WORD_SEARCH_MS = { alphabet: 0.00005, length: 0.0001, probability: 0.0003 };
/** For each entrant: for each of their results, and for each other entrant. */
const PAIRING_MS = { result: 0.001, pair: { 'round-robin': 0.02, swiss: 0.02, 'king-of-the-hill': 0 } };

function blanksIn(tiles: readonly Tile[]): number {
  return tiles.filter((tile) => tile === BLANK).length;
}

/** One blank makes about 8 times as many plays, two 27 times, and three 64 times. */
function listingMs({ lexicon, setup, board, rack }: SearchPosition): number {
  const rackFactor = GROWTH_FOR_A_TILE ** (rack.length - STANDARD.rackSize) * (1 + blanksIn(rack)) ** 3;
  // A worker keeps few word lists, and one that must be respelled in other tiles is seldom among them.
  if (!sameLetters(lexicon, setup.tileSet)) return Infinity;
  return STANDARD.listingMs * rackFactor * (board.length / STANDARD.squares);
}

function anagramMs(tiles: readonly Tile[]): number {
  return ANAGRAM_TILE_MS * tiles.length * (1 + blanksIn(tiles));
}

function wordSearchMs({ lexicon, letters, sort }: WordQuery): number {
  const isNarrow = letters !== undefined && isUsualRack(letters.length, blanksIn(letters));
  return isNarrow ? anagramMs(letters) : lexicon.wordCount * WORD_SEARCH_MS[sort];
}

/** Loading a position values every part of its rack, and finds no play. */
function loadingMs({ lexicon, setup, rack }: SearchPosition): number {
  return sameLetters(lexicon, setup.tileSet) ? STANDARD.loadingMs * 2 ** (rack.length - STANDARD.rackSize) : Infinity;
}

const COSTS: { readonly [Name in JobName]?: (input: JobInput<Name>) => number } = {
  rankMoves: ({ scenario, limit, offset }) =>
    listingMs(scenario) + (limit + offset) * STANDARD.pageRowMs * (scenario.board.length / STANDARD.squares),
  valueMoves: ({ moves }) => moves.reduce((sum, { scenario }) => sum + loadingMs(scenario), 0),
  chooseAction({ level, lexicon, view: { setup, board, seats }, seat }) {
    const { takesTime, listsPlays } = BOTS[level];
    const rack = seats[seat].rack ?? [];
    const ms = takesTime ? Infinity : listingMs({ lexicon, setup, board, rack });
    if (takesTime || listsPlays) return ms;
    return Math.min(isUsualRack(rack.length, blanksIn(rack)) ? ms * BEST_PLAY.share : ms, BEST_PLAY.unusualMs);
  },
  findAnagrams: ({ tiles }) => anagramMs(tiles),
  searchWords: wordSearchMs,
  measureLoss: ({ method, scenario }) =>
    method === 'equity' && sameLetters(scenario.lexicon, scenario.setup.tileSet) ? 0 : Infinity,
  readFile: ({ file }) => file.length / FILE_BYTES_IN_A_MS,
  pairRound: ({ format, entrants, rounds }) =>
    entrants.length * (rounds.length * PAIRING_MS.result + entrants.length * PAIRING_MS.pair[format]),
};

export function costOf<Name extends JobName>(name: Name, input: JobInput<Name>): number {
  const estimate = COSTS[name];
  return Math.min(OVERHEAD_MS + (estimate?.(input) ?? LONG_MS), LONG_MS);
}
