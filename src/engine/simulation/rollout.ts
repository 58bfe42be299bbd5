import { totalValue, type Tile } from '../../core/tiles';
import { modelOf } from '../../lexicon/model-file';
import type { WinCurve } from '../../lexicon/position-model';
import { isStalemate } from '../../rules/ending';
import { maxExchangeSize } from '../../rules/moves/actions';
import { isSpent, type Budget } from '../budget';
import { setLeaveValues } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import type { Scenario } from '../scenario';
import { estimateWinProbability, winProbabilityAtEnd } from '../evaluation/win-probability';

/** One guess at what is hidden. */
export interface SampledRacks {
  /** The opponents' racks. */
  readonly racks: readonly (readonly Tile[])[];
  readonly bag: readonly Tile[];
}

/** A move as a rollout makes it. */
export interface RolloutMove {
  readonly move: PackedMove;
  readonly spent: readonly Tile[];
  readonly kept: readonly Tile[];
}

/** What a rollout came to, for the mover: the chance of winning, and the gain on the best opponent. */
export interface RolloutResult {
  readonly win: number;
  readonly equity: number;
}

/** What a point is worth beside the chance of winning. It decides when the game is all but won or lost. */
export const WORTH_OF_A_POINT = 0.0003;

export function utilityOf({ win, equity }: RolloutResult): number {
  return win + WORTH_OF_A_POINT * equity;
}

/** The generator must have the move's rack loaded. */
export function stepOf({ rack }: MoveGenerator, move: PackedMove): RolloutMove {
  return { move, spent: rack.tilesOf(move.used), kept: rack.tilesOf(rack.whole - move.used) };
}

/** With no more racks than this in the bag, a rollout goes on to the end: who goes out first is too hard to estimate. */
const RACKS_NEAR_THE_END = 2;

export function isNearTheEnd({ bagCount, setup }: Scenario): boolean {
  return bagCount <= RACKS_NEAR_THE_END * setup.rackSize;
}

/** What is made of an endgame that was played by equity, where best play would end otherwise. In points. */
export interface EndgameAllowance {
  /** Of the logistic curve that turns the final lead into a chance of winning. */
  readonly scale: number;
  /** What the seat that begins the endgame would gain by planning it, unless it goes out at once. */
  readonly firstMoveEdge: number;
}

const USUAL_ALLOWANCE: EndgameAllowance = { scale: 4.7, firstMoveEdge: 0 };

/** Plays on from one move of the mover, seat 0, with every seat making the move of the highest equity, or a winning pass. */
export class Rollout {
  private readonly plies: number;
  private readonly winCurve: WinCurve;
  private readonly startingScores: readonly number[];
  private readonly scores: number[];
  private readonly leaveValues: number[];
  private readonly racks: (readonly Tile[])[];
  /** The mover draws from the front and the opponents from the back, so one's moves change little of what the others draw. */
  private bag: Tile[] = [];
  private passes = 0;
  private scoreless = 0;

  constructor(
    private readonly generator: MoveGenerator,
    private readonly scenario: Scenario,
    plies: number,
    private readonly budget: Budget,
    private readonly allowance = USUAL_ALLOWANCE,
  ) {
    this.plies = isNearTheEnd(scenario) ? Infinity : plies;
    this.winCurve = modelOf(scenario.lexicon).winCurve;
    this.startingScores = [scenario.score, ...scenario.opponents.map(({ score }) => score)];
    this.scores = [...this.startingScores];
    this.leaveValues = this.scores.map(() => 0);
    this.racks = this.scores.map(() => []);
  }

  /** Gives a result for each deal, or nothing if time ran out on the way. */
  runAll(first: RolloutMove, deals: readonly SampledRacks[]): RolloutResult[] | undefined {
    const { board } = this.generator;
    const { mark } = board;
    board.play(first.move.shape, first.move.lettersLow, first.move.lettersHigh);
    const results: RolloutResult[] = [];
    for (const deal of deals) {
      const result = this.run(first, deal);
      if (!result) break;
      results.push(result);
    }
    board.undo(mark);
    return results.length === deals.length ? results : undefined;
  }

  /** What the move comes to with no turn played after it. */
  guess(first: RolloutMove, deal: SampledRacks): RolloutResult {
    return this.judge(this.begin(first, deal), 0);
  }

  /** The board has `first` on it already, and is left so. */
  private run(first: RolloutMove, deal: SampledRacks): RolloutResult | undefined {
    const { board } = this.generator;
    const { mark } = board;
    const seatCount = this.scores.length;
    let isOver = this.begin(first, deal);
    let ply = 0;
    let hasEndgameBegun = this.scenario.bagCount === 0;
    let seatWithEdge: number | undefined;
    while (!isOver && this.goesOn(ply) && !isSpent(this.budget)) {
      const seat = ++ply % seatCount;
      const step = this.choose(seat);
      const beginsEndgame = !hasEndgameBegun && this.bag.length === 0;
      isOver = this.take(seat, step);
      if (beginsEndgame) {
        hasEndgameBegun = true;
        if (!isOver) seatWithEdge = seat;
      }
      if (!isOver && this.goesOn(ply)) board.play(step.move.shape, step.move.lettersLow, step.move.lettersHigh);
    }
    board.undo(mark);
    if (seatWithEdge !== undefined) this.scores[seatWithEdge] += this.allowance.firstMoveEdge;
    return isOver || !this.goesOn(ply) ? this.judge(isOver, ply) : undefined;
  }

  private begin(first: RolloutMove, deal: SampledRacks): boolean {
    for (let seat = 0; seat < this.scores.length; seat++) {
      this.scores[seat] = this.startingScores[seat];
      this.leaveValues[seat] = 0;
      if (seat > 0) this.racks[seat] = deal.racks[seat - 1];
    }
    this.bag = deal.bag.slice();
    this.passes = this.scenario.passesInARow;
    this.scoreless = this.scenario.scorelessInARow;
    return this.take(0, first);
  }

  private goesOn(ply: number): boolean {
    return ply < this.plies || this.bag.length === 0;
  }

  private choose(seat: number): RolloutMove {
    const { generator, bag } = this;
    const { lexicon, setup } = this.scenario;
    generator.loadRack(this.racks[seat]);
    setLeaveValues(lexicon, setup, generator.rack, bag.length, bag.length === 0 ? this.valueHeldByOthers(seat) : 0);
    const best = this.winsByPassing(seat)
      ? undefined
      : generator.best(maxExchangeSize(setup, bag.length), -Infinity, this.budget);
    return stepOf(generator, best ?? generator.pass());
  }

  private winsByPassing(seat: number): boolean {
    const { rules, tileSet } = this.scenario.setup;
    if (!isStalemate(rules, this.passes + 1, this.scoreless + 1)) return false;
    const finals = this.scores.map((score, each) => score - totalValue(tileSet, this.racks[each]));
    return finals.length > 1 && finals.every((final, other) => other === seat || final < finals[seat]);
  }

  /** Gives true if the game ends. */
  private take(seat: number, { move, spent, kept }: RolloutMove): boolean {
    const { bag, scores } = this;
    const { setup } = this.scenario;
    const rack = kept.slice();
    while (rack.length < setup.rackSize && bag.length > 0) rack.push((seat === 0 ? bag.shift() : bag.pop()) ?? 0);
    this.racks[seat] = rack;
    scores[seat] += move.score;
    this.leaveValues[seat] = move.value - move.score;
    this.passes = spent.length === 0 ? this.passes + 1 : 0;
    if (move.shape === NO_PLAY) {
      bag.splice(bag.length >> 1, 0, ...spent);
      if (!isStalemate(setup.rules, this.passes, ++this.scoreless)) return false;
      this.chargeRacks();
      return true;
    }
    this.scoreless = 0;
    if (bag.length === 0 && setup.rules.endOn === 'bag-empty') return true;
    if (rack.length > 0) return false;
    scores[seat] += this.valueHeldByOthers(seat) * (setup.rules.endRack === 'double' ? 2 : 1);
    if (setup.rules.endRack === 'transfer') this.chargeRacks();
    return true;
  }

  private valueHeldByOthers(seat: number): number {
    const { tileSet } = this.scenario.setup;
    return this.racks.reduce((sum, rack, other) => sum + (other === seat ? 0 : totalValue(tileSet, rack)), 0);
  }

  private chargeRacks(): void {
    this.racks.forEach((rack, seat) => (this.scores[seat] -= totalValue(this.scenario.setup.tileSet, rack)));
  }

  private judge(isOver: boolean, ply: number): RolloutResult {
    const { scores, leaveValues, startingScores } = this;
    const toMove = (ply + 1) % scores.length;
    const own = scores[0] + (isOver ? 0 : leaveValues[0]);
    let bestOpponentGain = scores.length > 1 ? -Infinity : 0;
    let win = 1;
    for (let seat = 1; seat < scores.length; seat++) {
      const opponent = scores[seat] + (isOver ? 0 : leaveValues[seat]);
      bestOpponentGain = Math.max(bestOpponentGain, opponent - startingScores[seat]);
      const movesFirst = toMove === 0 || seat < toMove;
      win *= isOver
        ? winProbabilityAtEnd(own - opponent, ply > 0 ? this.allowance.scale : 0)
        : estimateWinProbability(this.winCurve, own - opponent, this.bag.length, movesFirst);
    }
    return { win, equity: own - startingScores[0] - bestOpponentGain };
  }
}
