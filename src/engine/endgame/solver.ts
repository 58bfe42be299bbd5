import type { Tile } from '../../core/tiles';
import { memoized } from '../../util/memo';
import { isSpent, type Budget } from '../budget';
import { unpackMove, type Move, type MoveGenerator, type SearchPosition } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import { passEndsGame, unseenTiles, type Scenario } from '../scenario';
import { EndgamePosition } from './endgame-position';
import { mixHigh, mixLow } from './hashing';
import { MAX_MOVES_KEPT } from './line-moves';
import { MoveHeap, PASS_MOVE } from './move-heap';
import { LOWER_BOUND, PROVEN, TranspositionTable, UPPER_BOUND } from './transposition-table';

export interface Endgame extends SearchPosition {
  readonly opponentRack: readonly Tile[];
  readonly passEndsGame: boolean;
}

export interface EndgameSolution {
  /** What the mover gains on the opponent from here on, racks left over included. */
  readonly spread: number;
  readonly exact: boolean;
  /** Both sides' moves, to the end of the game. They come to `spread`. */
  readonly line: Move[];
}

const NO_CHOICE = -1;

/**
 * Solves a two-player game with an empty bag: negamax with alpha-beta and null windows, deepened step by step. Past the
 * depth only the most promising move is tried, so every line reaches the end of the game. A value is proven when no move
 * that could have changed it was left out. Two passes in a row end the game.
 */
export class EndgameSolver {
  private readonly position: EndgamePosition;
  private readonly table = new TranspositionTable();
  private readonly choicesByPly: MoveHeap[] = [];
  private budget?: Budget;
  private hasStopped = false;
  /** Of the search that last returned: whether its value is proven, and its line if that was wanted. */
  private isProven = false;
  private line: PackedMove[] = [];
  private best = { spread: 0, line: this.line };

  constructor(
    generator: MoveGenerator,
    private readonly maxMovesKept = MAX_MOVES_KEPT,
  ) {
    this.position = new EndgamePosition(generator);
  }

  solve(endgame: Endgame, budget: Budget): EndgameSolution {
    const { position } = this;
    position.load(endgame, endgame.opponentRack);
    this.table.forget();
    // Depth 0 is one line, which is finished whatever the time, so that there is always an answer.
    this.budget = undefined;
    let exact = false;
    for (let depth = 0; !exact && (depth === 0 || !isSpent(budget)); this.budget = budget) {
      if (this.isFull) position.lines.forget();
      const hasFinished = this.searchRoot(depth, endgame.passEndsGame);
      exact = hasFinished && this.isProven;
      if (hasFinished) depth += 1;
    }
    const line = this.best.line.map((move, ply) => {
      const unpacked = unpackMove(endgame.setup, position.board, position.racks[ply % 2], move);
      position.board.play(move.shape, move.lettersLow, move.lettersHigh);
      return unpacked;
    });
    // Each may have grown to a million moves.
    this.choicesByPly.length = 0;
    return { spread: this.best.spread, exact: exact && !position.lines.isIncomplete, line };
  }

  private searchRoot(depth: number, passed: boolean): boolean {
    this.hasStopped = false;
    this.search(0, depth, -Infinity, Infinity, passed, true);
    return !this.hasStopped;
  }

  /** The value for the side on turn. It is only a bound if it is not between `alpha` and `beta`. */
  private search(ply: number, depth: number, alpha: number, beta: number, passed: boolean, wantsLine: boolean): number {
    const { position, table } = this;
    const side = ply % 2;
    const turnKey = (position.held[0] << 2) | (side << 1) | Number(passed);
    const low = mixLow(position.keyLow, turnKey);
    const high = mixHigh(position.keyHigh, turnKey);
    const isKnown = table.find(low, high);
    if (isKnown && !wantsLine && table.depth >= depth && this.settles(alpha, beta)) return table.value;
    const knownChoice = isKnown ? table.bestChoice : NO_CHOICE;
    if (this.budget && (isSpent(this.budget) || this.isFull)) this.hasStopped = true;
    if (this.hasStopped) return 0;

    const choices = (this.choicesByPly[ply] ??= new MoveHeap());
    position.list(side, choices);
    let bestChoice = this.bestEnding(side, choices, passed);
    let best = bestChoice === NO_CHOICE ? -Infinity : this.endingValue(side, choices.moves[bestChoice]);
    let line = wantsLine && bestChoice !== NO_CHOICE ? [position.packed(choices.moves[bestChoice])] : undefined;
    let isProven = true;
    if (best < beta) best = Math.max(best, this.queueOthers(side, choices, passed, Math.max(alpha, best), knownChoice));

    for (let tried = 0, choice = choices.take(); choice !== NO_CHOICE && best < beta; choice = choices.take()) {
      const floor = Math.max(alpha, best);
      if (choices.ceilings[choice] <= floor) {
        best = Math.max(best, choices.ceilings[choice]);
        continue;
      }
      if (depth === 0 && tried > 0) {
        isProven = false;
        break;
      }
      const move = choices.moves[choice];
      const isFirst = tried++ === 0;
      let value = isFirst && wantsLine ? Infinity : this.tryMove(ply, depth, move, floor, floor + 1, false);
      if (wantsLine && value > floor) value = this.tryMove(ply, depth, move, floor, beta, true);
      if (this.stopped()) return 0;
      isProven = value >= beta ? this.isProven : isProven && this.isProven;
      if (value <= best) continue;
      best = value;
      bestChoice = choice;
      if (wantsLine && value > alpha) line = [position.packed(move), ...this.line];
      if (ply === 0 && line) this.best = { spread: best, line };
    }

    if (ply === 0 && line) this.best = { spread: best, line };
    const bounds = (best > alpha ? LOWER_BOUND : 0) | (best < beta ? UPPER_BOUND : 0);
    table.store(low, high, best, bounds | (isProven ? PROVEN : depth), best > alpha ? bestChoice : knownChoice);
    this.isProven = isProven;
    if (line) this.line = line;
    return best;
  }

  private get isFull(): boolean {
    return this.position.lines.count > this.maxMovesKept;
  }

  /** A method, since the compiler takes the field to be unchanged since it was last checked. */
  private stopped(): boolean {
    return this.hasStopped;
  }

  /** Whether the table's entry answers a search with this window. */
  private settles(alpha: number, beta: number): boolean {
    const { value, bounds, depth } = this.table;
    this.isProven = depth === PROVEN;
    return ((bounds & LOWER_BOUND) !== 0 && value >= beta) || ((bounds & UPPER_BOUND) !== 0 && value <= alpha);
  }

  private ends(side: number, move: number, passed: boolean): boolean {
    return move === PASS_MOVE ? passed : this.position.usedBy(move) === this.position.held[side];
  }

  private endingValue(side: number, move: number): number {
    const { position } = this;
    const opponentValue = position.faceValue(1 - side);
    return move === PASS_MOVE ? opponentValue - position.faceValue(side) : position.scoreOf(move) + 2 * opponentValue;
  }

  /** The best of the choices that end the game. */
  private bestEnding(side: number, { moves, count }: MoveHeap, passed: boolean): number {
    let bestChoice = NO_CHOICE;
    let best = -Infinity;
    for (let choice = 0; choice < count; choice++) {
      if (!this.ends(side, moves[choice], passed) || this.endingValue(side, moves[choice]) <= best) continue;
      best = this.endingValue(side, moves[choice]);
      bestChoice = choice;
    }
    return bestChoice;
  }

  /** Queues the choices that play on and may beat `floor`. Gives the highest ceiling of those that cannot. */
  private queueOthers(side: number, choices: MoveHeap, passed: boolean, floor: number, knownChoice: number): number {
    this.position.weigh(side, choices);
    const { moves, ceilings, promises, count } = choices;
    let highest = -Infinity;
    for (let choice = 0; choice < count; choice++) {
      if (this.ends(side, moves[choice], passed)) continue;
      if (choice === knownChoice) promises[choice] = Infinity;
      if (ceilings[choice] > floor) choices.queue(choice);
      else highest = Math.max(highest, ceilings[choice]);
    }
    return highest;
  }

  private tryMove(ply: number, depth: number, move: number, alpha: number, beta: number, wantsLine: boolean): number {
    const { position } = this;
    const { keyLow, keyHigh, board } = position;
    const side = ply % 2;
    const held = position.held[side];
    const { mark } = board;
    const score = position.scoreOf(move);
    position.make(side, move);
    const reply = this.search(
      ply + 1,
      Math.max(depth - 1, 0),
      score - beta,
      score - alpha,
      move === PASS_MOVE,
      wantsLine,
    );
    board.undo(mark);
    position.held[side] = held;
    position.keyLow = keyLow;
    position.keyHigh = keyHigh;
    return score - reply;
  }
}

/** The scenario must have one opponent and an empty bag. */
export function endgameFrom(scenario: Scenario): Endgame {
  const opponentRack = [...scenario.opponents[0].known, ...unseenTiles(scenario)];
  return { ...scenario, opponentRack, passEndsGame: passEndsGame(scenario) };
}

/** Its tables are large, so it is made when it is first needed, and kept. */
const solverOf = memoized((generator: MoveGenerator) => new EndgameSolver(generator));

export function solveEndgame(generator: MoveGenerator, endgame: Endgame, budget: Budget): EndgameSolution {
  return solverOf(generator).solve(endgame, budget);
}
