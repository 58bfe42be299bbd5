import type { Tile } from '../../core/tiles';
import type { MoveGenerator, SearchPosition } from '../movegen/move-generator';
import * as packing from '../movegen/packed-move';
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

/** A board and two known racks, on which plays are listed, made and taken back. */
export class EndgamePosition {
  readonly board: SearchBoard;
  readonly racks = [new HeldRack(), new HeldRack()];
  readonly lines: LineMoves;
  /** The Zobrist key of the tiles placed since `load`. */
  private keyLow = 0;
  private keyHigh = 0;
  /** For each line, the last play that has changed it or its cross-sets. */
  private readonly versions = new Int32Array(SLOT_COUNT >> 5);
  private version = 0;
  /** What `takeBack` restores. */
  private readonly log: number[] = [];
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
    this.keyLow = this.keyHigh = this.version = this.logLength = 0;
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
    return this.lines.find(line, this.versions[line >> 5], rack);
  }

  /** The same, or `UNKNOWN_LIST` if the line would have to be read. */
  knownPlaysOn(line: Slot, rack: HeldRack): number {
    return this.lines.peek(line, this.versions[line >> 5], rack);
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
    this.version = (this.version + 1) | 0;
    let slot = startOf(shape);
    this.touch(slot);
    this.touch(transposed(slot - 1));
    for (let index = 0; index < count; index++, slot++) {
      while (board.letters[slot] >= 0) slot++;
      const across = transposed(slot);
      const square = slot >= DOWN ? across : slot;
      const tile = tileOf(shape, lettersLow, lettersHigh, index);
      this.keyLow ^= mixLow(mixLow(mixLow(0, square), tile), 0);
      this.keyHigh ^= mixHigh(mixHigh(mixHigh(0, square), tile), 0);
      this.touch(across);
      this.touchNextEmpty(across - 1, -1);
      this.touchNextEmpty(across + 1, 1);
    }
    this.touchNextEmpty(slot, 1);
    board.play(shape, lettersLow, lettersHigh);
    return logLength;
  }

  takeBack(mark: number): void {
    const { log, versions } = this;
    for (let at = this.logLength - 2; at > mark + 2; at -= 2) versions[log[at]] = log[at + 1];
    this.board.undo(log[mark]);
    this.keyLow = log[mark + 1];
    this.keyHigh = log[mark + 2];
    this.logLength = mark;
  }

  private push(value: number): void {
    this.log[this.logLength++] = value;
  }

  /** The cross-set of that square changes, and it belongs to the line that runs the other way. */
  private touchNextEmpty(from: Slot, step: number): void {
    let slot = from;
    while (this.board.letters[slot] >= 0) slot += step;
    this.touch(transposed(slot));
  }

  private touch(slot: Slot): void {
    const { versions, version } = this;
    if (versions[slot >> 5] === version) return;
    this.push(slot >> 5);
    this.push(versions[slot >> 5]);
    versions[slot >> 5] = version;
  }
}
