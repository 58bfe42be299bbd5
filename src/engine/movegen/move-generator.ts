import { EMPTY, rackTilesOf, type Board, type Placement } from '../../core/board';
import type { Tile } from '../../core/tiles';
import type { Lexicon } from '../../lexicon/lexicon';
import type { Play } from '../../rules/moves/scoring';
import type { Setup } from '../../rules/setup';
import { variantOf } from '../../rules/variants';
import { isSpent, UNLIMITED_BUDGET, type Budget } from '../budget';
import { loadKernel } from '../kernel/kernel';
import { SHARED_END } from '../kernel/memory-layout';
import { searchStrip, type StripPosition } from '../strip/search';
import { createPrunedSearch } from './best-play/pruned-search';
import { createGraphSearch } from './graph-search';
import { MoveList } from './move-list';
import { NO_PLAY, packTiles, startOf, tileCountOf, tileOf, type PackedMove } from './packed-move';
import { createPlayRecorder } from './play-recorder';
import { SearchRack } from './rack';
import { SearchBoard } from './search-board';
import { directionOf, slotOf, squareOf, transposed, type Slot } from './slots';
import { isUsualRack } from './usual-rack';

export interface SearchPosition {
  readonly lexicon: Lexicon;
  readonly setup: Setup;
  readonly board: Board;
  readonly rack: readonly Tile[];
}

export type Move =
  | (Play & { readonly type: 'play'; readonly score: number })
  | { readonly type: 'exchange'; readonly score: 0; readonly tiles: readonly Tile[] }
  | { readonly type: 'pass'; readonly score: 0 };

const MAX_PLAYS_IN_TIME = 3_000_000;

export const PASS: Move = { type: 'pass', score: 0 };

/** A move made from `rack`, on the board as it stands. */
export function unpackMove(setup: Setup, board: SearchBoard, rack: SearchRack, move: PackedMove): Move {
  const { score, used, shape, lettersLow, lettersHigh } = move;
  if (shape === NO_PLAY) return used === 0 ? PASS : { type: 'exchange', score: 0, tiles: rack.tilesOf(used) };
  const placements: Placement[] = [];
  const { wordsCross } = variantOf(setup);
  for (let slot = startOf(shape); placements.length < tileCountOf(shape); slot++) {
    if (wordsCross && board.letters[slot] !== EMPTY) continue;
    placements.push({
      square: wordsCross ? squareOf(setup.layout, slot) : slot,
      tile: tileOf(shape, lettersLow, lettersHigh, placements.length),
    });
  }
  return { type: 'play', score, placements, direction: directionOf(startOf(shape)) };
}

/** Where the main word starts. A single tile goes across if it makes a word that way, as it does in a search. */
function startOfPlay({ layout }: Setup, { letters }: SearchBoard, { placements, direction }: Play): Slot {
  let slot = slotOf(layout, placements[0].square, placements.length === 1 ? 'across' : direction);
  if (placements.length === 1 && letters[slot - 1] === EMPTY && letters[slot + 1] === EMPTY) slot = transposed(slot);
  while (letters[slot - 1] !== EMPTY) slot--;
  return slot;
}

/** The inverse of `unpackMove`. The rack must hold the tiles. The words and the score are taken on trust. */
export function packMove(setup: Setup, board: SearchBoard, rack: SearchRack, move: Move): PackedMove {
  const { score } = move;
  if (move.type !== 'play') {
    const used = move.type === 'exchange' ? rack.subsetOf(move.tiles) : 0;
    return { value: rack.worth[used], score, used, shape: NO_PLAY, lettersLow: 0, lettersHigh: 0 };
  }
  const { placements } = move;
  const used = rack.subsetOf(rackTilesOf(placements));
  const start = variantOf(setup).wordsCross ? startOfPlay(setup, board, move) : placements[0].square;
  const tiles = placements.map(({ tile }) => tile);
  return { value: score + rack.worth[used], score, used, ...packTiles(start, tiles) };
}

/**
 * Finds moves. Load a position, set `rack.worth` if more than the score is to count, and search.
 *
 * Keep one generator for a thread. It carries cross-sets from board to board, and its inner loops are closures: while
 * there is only one of each, V8 compiles the arrays that they use as constants, which makes them a fifth faster.
 */
export class MoveGenerator {
  private readonly kernel = loadKernel();
  private readonly memory = this.kernel?.memory.buffer ?? new ArrayBuffer(SHARED_END);
  readonly board = new SearchBoard(this.memory);
  readonly rack = new SearchRack(this.memory);
  private readonly moves = new MoveList();
  private readonly recorder = createPlayRecorder(this.board, this.rack.worth, this.moves);
  private readonly searchLine = createGraphSearch(this.board, this.recorder, this.moves);
  private readonly searchForBest = this.kernel
    ? createPrunedSearch(this.kernel, this.board, this.rack, this.recorder, this.moves)
    : (): void => this.searchEveryLine();
  private lexicon!: Lexicon;
  private setup!: Setup;
  /** A strip needs none of what `board` works out, and may be too long for it. */
  private strip?: StripPosition;

  load({ lexicon, setup, board, rack }: SearchPosition): this {
    this.lexicon = lexicon;
    if (setup !== this.setup) this.recorder.useRules(setup);
    this.setup = setup;
    this.strip = variantOf(setup).wordsCross ? undefined : { lexicon, setup, board };
    if (!this.strip) this.board.sync(lexicon, setup, board);
    this.loadRack(rack);
    return this;
  }

  loadRack(tiles: readonly Tile[]): void {
    this.rack.load(tiles, this.setup.tileSet.values);
    this.recorder.useRack(this.rack, this.rack.whole);
  }

  /**
   * Finds every play, and every exchange of up to `maxExchanged` tiles. The list holds until the next search. Soon after
   * it has counted more than `maxPlays`, or has spent the budget, it stops.
   */
  all(
    keep: number,
    maxExchanged = 0,
    maxPlays = Infinity,
    budget = UNLIMITED_BUDGET,
  ): { readonly moves: MoveList; readonly playCount: number } {
    this.listPlays(keep, () => this.moves.total > maxPlays || isSpent(budget));
    const playCount = this.moves.total;
    this.offerExchanges(maxExchanged);
    return { moves: this.moves, playCount };
  }

  /** The moves of the highest value, best first. */
  leading(count: number, maxExchanged = 0): PackedMove[] {
    return this.all(count, maxExchanged).moves.ranked();
  }

  /** The leading plays. Many blanks or tiles make millions: past a few of those, or half the budget, it gives the best alone. */
  playsInTime(count: number, budget: Budget): PackedMove[] {
    // A strip has no quicker way to its best play, so there it gives the best that it has found.
    if (this.strip) return this.all(count, 0, Infinity, budget).moves.ranked();
    this.listPlays(count, () => this.moves.total > MAX_PLAYS_IN_TIME || budget.spent() >= 1 / 2);
    if (!this.moves.isStopped) return this.moves.ranked();
    return [this.best(0, -Infinity, budget)].filter((move) => move !== undefined);
  }

  /** As `playsInTime`, and several times quicker for a few dozen. Of plays with the same value, it may give others. */
  bestPlays(count: number, budget: Budget): PackedMove[] {
    if (this.strip || !isUsualRack(this.rack.size, this.recorder.blanks)) return this.playsInTime(count, budget);
    this.moves.clear(count);
    this.moves.refusesRepeats = true;
    this.searchForBest(this.lexicon, this.setup);
    return this.moves.ranked();
  }

  exchanges(count: number, maxExchanged: number): PackedMove[] {
    this.moves.clear(count);
    this.offerExchanges(maxExchanged);
    return this.moves.ranked();
  }

  /**
   * The move of the highest value, if any is above `floor`. It is many times quicker than finding them all. A search that
   * outlasts the budget gives the best that it has found.
   */
  best(maxExchanged = 0, floor = -Infinity, budget = UNLIMITED_BUDGET): PackedMove | undefined {
    this.moves.clear(1, floor, () => (this.moves.size > 0 || floor > -Infinity) && isSpent(budget));
    if (this.strip) searchStrip(this.strip, this.rack, this.moves);
    else this.searchForBest(this.lexicon, this.setup);
    this.offerExchanges(maxExchanged);
    return this.moves.only();
  }

  /** The plays of one line from a subset of any rack, or the best `keep` of them. Load a rack before any other search. */
  onLine(line: Slot, rack: SearchRack, subset: number, keep: number): MoveList {
    this.recorder.useRack(rack, subset);
    this.moves.clear(keep);
    this.searchLine(line);
    return this.moves;
  }

  pass(): PackedMove {
    return { value: this.rack.worth[0], score: 0, used: 0, shape: NO_PLAY, lettersLow: 0, lettersHigh: 0 };
  }

  pack(move: Move): PackedMove {
    return packMove(this.setup, this.board, this.rack, move);
  }

  unpack(move: PackedMove): Move {
    return unpackMove(this.setup, this.board, this.rack, move);
  }

  private listPlays(keep: number, shouldStop: () => boolean): void {
    this.moves.clear(keep, -Infinity, shouldStop);
    if (this.strip) searchStrip(this.strip, this.rack, this.moves);
    else this.searchEveryLine();
  }

  private searchEveryLine(): void {
    if (!isUsualRack(this.rack.size, this.recorder.blanks)) this.moves.checkForStop();
    for (const line of this.board.lines) if (!this.moves.isStopped) this.searchLine(line);
  }

  private offerExchanges(most: number): void {
    const { whole, sizes, worth } = this.rack;
    if (most === 0) return;
    // The whole rack comes first, so that it goes when no tile is worth keeping.
    for (let used = whole; used > 0; used--) if (sizes[used] <= most) this.moves.offerExchange(worth[used], used);
  }
}
