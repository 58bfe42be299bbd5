import type { Tile } from '../../core/tiles';
import type { MoveGenerator, SearchPosition } from '../movegen/move-generator';
import * as packing from '../movegen/packed-move';
import type { PackedMove } from '../movegen/packed-move';
import type { SearchBoard } from '../movegen/search-board';
import * as slots from '../movegen/slots';
import type { Slot } from '../movegen/slots';
import * as hashing from './hashing';
import { HeldRack } from './held-rack';
import { LineMoves } from './line-moves';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { mixHigh, mixLow } = hashing;
const { startOf, tileCountOf, tileOf } = packing;
const { DOWN, SLOT_COUNT, transposed } = slots;

/** So many racks have a number each. With its subset and a line, the number must fit one integer. */
const MAX_RACKS = 1 << 13;
/** In place of a cross-set's points, which are never negative. */
const A_TILE = -1;
/** A tile takes at most 21 entries, and a pass three, so this is ample for two racks, a few more tiles and any passes. */
const LOG_SIZE = 4096;

/** A board and two known racks, on which plays are listed, made and taken back. */
export class EndgamePosition {
  readonly board: SearchBoard;
  readonly racks = [new HeldRack(), new HeldRack()];
  readonly lines: LineMoves;
  /** The Zobrist key of the tiles placed since `load`. */
  private keyLow = 0;
  private keyHigh = 0;
  /** For each line, two halves of a hash of the changes to its tiles and cross-sets. A play gives the same wherever it comes. */
  private readonly versions = new Int32Array(2 * (SLOT_COUNT >> 5));
  /** What `takeBack` restores. */
  private readonly log = new Int32Array(LOG_SIZE);
  private logLength = 0;
  private readonly rackNumbers = new Map<string, number>();
  private letterValues: readonly number[] = [];

  constructor(private readonly generator: MoveGenerator) {
    this.board = generator.board;
    this.lines = new LineMoves(generator);
  }

  /** It names the tiles that have been placed. */
  get boardKey(): string {
    return `${this.keyLow},${this.keyHigh}`;
  }

  get hasRoomForRacks(): boolean {
    return this.rackNumbers.size + this.racks.length <= MAX_RACKS;
  }

  load(position: SearchPosition): void {
    this.generator.load(position);
    this.letterValues = position.setup.tileSet.values;
    this.lines.isIncomplete = false;
    this.versions.fill(0);
    this.keyLow = this.keyHigh = this.logLength = 0;
  }

  forgetRacks(): void {
    this.rackNumbers.clear();
    this.lines.forget();
  }

  /** A rack that comes again finds the plays that were listed for it. */
  deal(side: number, tiles: readonly Tile[]): void {
    const spelled = tiles.toSorted((a, b) => a - b).join();
    const rackNumber = this.rackNumbers.get(spelled) ?? this.rackNumbers.size;
    this.rackNumbers.set(spelled, rackNumber);
    this.racks[side].load(tiles, this.letterValues, rackNumber);
  }

  /** With `highKey`, it names the position with `own` to move. */
  lowKey(own: HeldRack, other: HeldRack, passed: boolean): number {
    return mixLow(mixLow(this.keyLow, (own.name << 1) | Number(passed)), other.name);
  }

  highKey(own: HeldRack, other: HeldRack, passed: boolean): number {
    return mixHigh(mixHigh(this.keyHigh, (own.name << 1) | Number(passed)), other.name);
  }

  /** The plays of a line, as a list of the move store. */
  playsOn(line: Slot, rack: HeldRack): number {
    const at = 2 * (line >> 5);
    return this.lines.find(line, this.versions[at], this.versions[at + 1], rack);
  }

  /** The same, or `UNKNOWN_LIST` if the line would have to be read. */
  knownPlaysOn(line: Slot, rack: HeldRack): number {
    const at = 2 * (line >> 5);
    return this.lines.peek(line, this.versions[at], this.versions[at + 1], rack);
  }

  /** The play with this signature, if it is legal here and keeps tiles. */
  playOnLike(signature: number, rack: HeldRack): number {
    return this.lines.store.findLike(this.playsOn((startOf(signature) & ~31) | 1, rack), signature);
  }

  /** Puts a packed move's tiles on the board, and gives what `takeBack` needs. */
  place(shape: number, lettersLow: number, lettersHigh: number): number {
    const { board, logLength } = this;
    this.push(board.mark);
    this.push(this.keyLow);
    this.push(this.keyHigh);
    const count = tileCountOf(shape);
    if (count === 0) return logLength;
    const first = startOf(shape);
    let places = 0;
    for (let index = 0, slot = first; index < count; index++, slot++) {
      while (board.letters[slot] >= 0) slot++;
      places |= 1 << slot;
    }
    board.play(shape, lettersLow, lettersHigh);
    for (let index = 0; index < count; index++, places &= places - 1) {
      const slot = (first & ~31) | (31 - Math.clz32(places & -places));
      const across = transposed(slot);
      const square = slot >= DOWN ? across : slot;
      const tile = tileOf(shape, lettersLow, lettersHigh, index);
      this.keyLow ^= mixLow(mixLow(mixLow(0, square), tile), 0);
      this.keyHigh ^= mixHigh(mixHigh(mixHigh(0, square), tile), 0);
      this.noteChange(slot, tile, A_TILE);
      this.noteChange(across, tile, A_TILE);
      this.noteCrossSet(across, -1);
      this.noteCrossSet(across, 1);
    }
    this.noteCrossSet(first, -1);
    this.noteCrossSet(first, 1);
    return logLength;
  }

  /** Gives what `look` finds while that side's move is made. */
  after<Found>(side: number, { shape, lettersLow, lettersHigh, used }: PackedMove, look: () => Found): Found {
    const mark = this.place(shape, lettersLow, lettersHigh);
    this.racks[side].held -= used;
    const found = look();
    this.racks[side].held += used;
    this.takeBack(mark);
    return found;
  }

  takeBack(mark: number): void {
    const { log, versions } = this;
    for (let at = this.logLength - 3; at > mark; at -= 3) {
      versions[log[at]] = log[at + 1];
      versions[log[at] + 1] = log[at + 2];
    }
    this.board.undo(log[mark]);
    this.keyLow = log[mark + 1];
    this.keyHigh = log[mark + 2];
    this.logLength = mark;
  }

  private push(value: number): void {
    this.log[this.logLength++] = value;
  }

  /** The cross-set of the next empty square has changed, and it belongs to the line that runs the other way. */
  private noteCrossSet(from: Slot, step: number): void {
    const { letters, crossSets, crossScores, wordMultipliers } = this.board;
    let slot = from;
    while (letters[slot] >= 0) slot += step;
    const other = transposed(slot);
    // Where no letter fits, the score makes no difference.
    if (wordMultipliers[slot] !== 0) this.noteChange(other, crossSets[other], crossSets[other] && crossScores[other]);
  }

  private noteChange(slot: Slot, letters: number, points: number): void {
    const { versions } = this;
    const at = 2 * (slot >> 5);
    const place = (points << 5) | (slot & 31);
    this.push(at);
    this.push(versions[at]);
    this.push(versions[at + 1]);
    versions[at] = mixLow(mixLow(versions[at], place), letters);
    versions[at + 1] = mixHigh(mixHigh(versions[at + 1], place), letters);
  }
}
