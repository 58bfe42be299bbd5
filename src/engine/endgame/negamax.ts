import { isStalemate } from '../../rules/ending';
import { isSpent, UNLIMITED_BUDGET, type Budget } from '../budget';
import type { MoveGenerator, SearchPosition } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import { EndgamePosition } from './endgame-position';
import { MAX_MOVES_KEPT } from './line-moves';
import { MoveHeap } from './move-heap';
import { MovePicker } from './move-picker';
import * as moveStore from './move-store';
import type { SharedBounds } from './shared-bounds';
import * as transpositions from './transposition-table';

// Imported names are property look-ups under CommonJS; local ones compile to constants.
const { LETTERS_HIGH, LETTERS_LOW, MOVE_FIELDS, NO_MOVE, PASS_MOVE, SHAPE, USED } = moveStore;
const { LOWER_BOUND, PROVEN, TranspositionTable, UPPER_BOUND } = transpositions;

/** No line is longer: every tile of two racks played alone, with passes between. */
const MAX_PLIES = 64;
/** A refutation that was proved in so few nodes is tried first against the next move too. */
const KILLER_NODES = 4;
/** Threads share the refutations that are this near the root, and cost this much. */
const SHARED = { maxPly: 5, minNodes: 10 };

/** What a node is expected to do: give the best line, refute the move before it, or fail with every move. */
const [PRINCIPAL_NODE, CUT_NODE, ALL_NODE] = [0, 1, -1];

export interface SearchResult {
  readonly spread: number;
  /** No move that could have changed the value was left out. */
  readonly isProven: boolean;
  /** To the end of the game. */
  readonly line: readonly PackedMove[];
}

/** It leaves no move out. */
export const FULL_EFFORT = PROVEN - 1;
/** A value that stands through a search of this effort seldom changes, so only its proof is left. */
export const SETTLING_EFFORT = 9;

/** The effort of the search that follows one of `effort`. It costs a few times as much. */
export function nextEffort(effort: number): number {
  return Math.floor(1.5 * effort) + 2;
}

/**
 * Alpha-beta with limited discrepancy. Every line runs to the end of the game. The most promising move keeps the node's
 * `effort`, and each doubling of a move's rank costs one of it, so an effort of 0 follows a single line.
 */
export class Negamax {
  readonly position: EndgamePosition;
  /** The best line that the last search had found, even if it was stopped. */
  best?: SearchResult;
  /** Set when other threads work on the same endgame. `load` drops it. */
  shared?: SharedBounds;

  private readonly table = new TranspositionTable();
  private readonly picker: MovePicker;
  private readonly choicesByPly: MoveHeap[] = [];
  private readonly killers = new Int32Array(MAX_PLIES);
  private nodes = 0;
  private firstPly = 0;
  private onePassEndsGame = false;
  private budget = UNLIMITED_BUDGET;
  /** When too many moves are remembered, the search forgets them and starts again, with its table. One line never needs to. */
  private mayRestart = false;
  private hasStopped = false;
  /** Of the search that last returned: whether its value is proven, and its line if it was a principal node. */
  private isProven = false;
  private line: PackedMove[] = [];

  constructor(
    generator: MoveGenerator,
    private readonly maxMovesKept = MAX_MOVES_KEPT,
  ) {
    this.position = new EndgamePosition(generator);
    this.picker = new MovePicker(this.position);
  }

  /** A measure of the time taken so far that is the same on any machine. */
  get work(): number {
    return this.nodes + this.position.lines.generated / 2;
  }

  load(start: SearchPosition): void {
    this.position.load(start);
    this.onePassEndsGame = isStalemate(start.setup.rules, 1, 1);
    this.shared = undefined;
    this.forget();
  }

  /** Whatever is known of these racks on this board, since `load`, is used again. */
  deal(...racks: SearchPosition['rack'][]): void {
    if (!this.position.hasRoomForRacks) this.forget();
    racks.forEach((rack, side) => {
      this.position.deal(side, rack);
    });
  }

  /** `side` moves first, and `passed` says that its pass would end the game. Gives nothing if the budget runs out. */
  run(side: number, passed: boolean, effort: number, budget: Budget): SearchResult | undefined {
    const spread = this.untilDone(side, effort, budget, () =>
      this.search(side, Math.min(effort, FULL_EFFORT), -Infinity, Infinity, passed, PRINCIPAL_NODE),
    );
    return spread === undefined ? undefined : { spread, isProven: this.isProven, line: this.line };
  }

  /** Tries to prove that the second side, which is on turn, gains `least` or more. */
  proveReply(passed: boolean, least: number, budget: Budget): void {
    this.untilDone(1, FULL_EFFORT, budget, () => this.search(1, FULL_EFFORT, least - 1, least, passed, CUT_NODE));
  }

  private untilDone(side: number, effort: number, budget: Budget, search: () => number): number | undefined {
    this.budget = budget;
    this.best = undefined;
    this.firstPly = side;
    this.mayRestart = effort > 0;
    do {
      if (this.isFull) this.position.lines.forget();
      this.hasStopped = false;
      const value = search();
      if (!this.stopped()) return value;
    } while (!isSpent(budget));
    return undefined;
  }

  private forget(): void {
    this.position.forgetRacks();
    this.table.forget();
    this.killers.fill(NO_MOVE);
    // Each may have grown to a million moves.
    this.choicesByPly.length = 0;
  }

  /** The value for the side on turn. It is only a bound if it is not between `alpha` and `beta`. */
  private search(ply: number, effort: number, alpha: number, beta: number, passed: boolean, kind: number): number {
    const { position, table, picker } = this;
    const own = position.racks[ply & 1];
    const other = position.racks[~ply & 1];
    const low = position.lowKey(own, other, passed);
    const high = position.highKey(own, other, passed);
    const isPrincipal = kind === PRINCIPAL_NODE;
    const isKnown = table.find(low, high);
    if (isKnown && !isPrincipal && table.effort >= effort && this.settles(alpha, beta)) return table.value;
    const shared = kind === CUT_NODE && ply <= SHARED.maxPly ? this.shared : undefined;
    if (ply === 1) shared?.claim(low, high);
    const sharedBound = shared?.boundOf(low, high) ?? -Infinity;
    if (sharedBound >= beta) {
      this.isProven = true;
      return sharedBound;
    }
    const tableMove = isKnown ? table.bestMove : NO_MOVE;
    this.hasStopped ||= isSpent(this.budget) || (this.isFull && this.mayRestart);
    if (this.hasStopped) return 0;
    const nodesBefore = this.nodes++;

    if (!isKnown && kind === CUT_NODE && own.size > 1 && this.killers[ply] > PASS_MOVE) {
      const killer = position.playOnLike(this.killers[ply], own);
      const value = killer === NO_MOVE ? -Infinity : this.tryMove(ply, 0, killer, alpha, beta, ALL_NODE);
      if (this.stopped()) return 0;
      if (value >= beta && this.isProven) {
        table.store(low, high, value, LOWER_BOUND | PROVEN, this.killers[ply], 1);
        return value;
      }
    }

    // The move that was best before is tried before any other is listed.
    const knownMove = tableMove > PASS_MOVE ? position.playOnLike(tableMove, own) : passed ? NO_MOVE : tableMove;
    let best = -Infinity;
    let bestMove = knownMove;
    let line: PackedMove[] = [];
    let isProven = true;
    let tried = 0;
    if (knownMove !== NO_MOVE) {
      best = this.tryMove(ply, effort, knownMove, alpha, beta, 0 - kind);
      if (this.stopped()) return 0;
      isProven = this.isProven;
      tried = 1;
      if (isPrincipal) line = this.noteLine(ply, knownMove, best, this.line);
    }

    if (best < beta) {
      const outPlay = picker.list(own, beta - 2 * other.faceValue);
      const outValue = outPlay === NO_MOVE ? -Infinity : position.lines.store.scores[outPlay] + 2 * other.faceValue;
      const endValue = Math.max(outValue, passed ? other.faceValue - own.faceValue : -Infinity);
      if (endValue > best) {
        best = endValue;
        bestMove = best === outValue ? outPlay : PASS_MOVE;
        isProven ||= best >= beta;
        if (isPrincipal) line = this.noteLine(ply, bestMove, best, []);
      }
    }

    if (best < beta) {
      const choices = (this.choicesByPly[ply] ??= new MoveHeap());
      best = Math.max(best, picker.pick(own, other, !passed, Math.max(alpha, best), choices));
      picker.order(own, other, beta, choices);
      for (let choice = choices.take(); choice !== NO_MOVE && best < beta; choice = choices.take()) {
        const floor = Math.max(alpha, best);
        const move = choices.moves[choice];
        if (choices.ceilings[choice] <= floor) best = Math.max(best, choices.ceilings[choice]);
        if (choices.ceilings[choice] <= floor || move === knownMove) continue;
        const reduced = effort - (32 - Math.clz32(tried++));
        if (reduced < 0) {
          isProven = false;
          break;
        }
        const next = kind === CUT_NODE ? ALL_NODE : CUT_NODE;
        let value = isPrincipal && tried === 1 ? Infinity : this.tryMove(ply, reduced, move, floor, floor + 1, next);
        if (value > floor && (isPrincipal || (!this.isProven && reduced < effort))) {
          value = this.tryMove(ply, effort, move, floor, beta, isPrincipal ? PRINCIPAL_NODE : ALL_NODE);
        }
        if (this.stopped()) return 0;
        isProven = this.isProven && (isProven || value >= beta);
        if (value <= best) continue;
        best = value;
        bestMove = move;
        if (isPrincipal) line = this.noteLine(ply, move, best, this.line);
      }
    }

    const nodes = this.nodes - nodesBefore;
    const signature = best > alpha ? position.lines.store.signatureOf(bestMove) : tableMove;
    if (best >= beta && isProven && nodes <= KILLER_NODES) this.killers[ply] = signature;
    if (best >= beta && isProven && nodes >= SHARED.minNodes && !position.lines.isIncomplete)
      shared?.publish(low, high, best);
    const bounds = (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    table.store(low, high, best, bounds | (isProven ? PROVEN : effort), signature, nodes);
    this.isProven = isProven;
    if (isPrincipal) this.line = line;
    return best;
  }

  private get isFull(): boolean {
    return this.position.lines.store.count > this.maxMovesKept;
  }

  /** A method, since the compiler takes the field to be unchanged since it was last checked. */
  private stopped(): boolean {
    return this.hasStopped;
  }

  /** Whether the table's entry answers a search with this window. */
  private settles(alpha: number, beta: number): boolean {
    const { value, bounds, effort } = this.table;
    this.isProven = effort === PROVEN;
    return ((bounds & LOWER_BOUND) !== 0 && value >= beta) || ((bounds & UPPER_BOUND) !== 0 && value <= alpha);
  }

  private noteLine(ply: number, move: number, spread: number, rest: readonly PackedMove[]): PackedMove[] {
    const line = [this.position.lines.store.packed(move), ...rest];
    if (ply === this.firstPly) this.best = { spread, isProven: false, line };
    return line;
  }

  private tryMove(ply: number, effort: number, move: number, alpha: number, beta: number, kind: number): number {
    const { position } = this;
    const { scores, fields } = position.lines.store;
    const own = position.racks[ply & 1];
    const at = move * MOVE_FIELDS;
    const score = scores[move];
    const used = fields[at + USED];
    const passed = move === PASS_MOVE || this.onePassEndsGame;
    const mark = position.place(fields[at + SHAPE], fields[at + LETTERS_LOW], fields[at + LETTERS_HIGH]);
    own.held -= used;
    const reply = this.search(ply + 1, effort, score - beta, score - alpha, passed, kind);
    own.held += used;
    position.takeBack(mark);
    return score - reply;
  }
}
