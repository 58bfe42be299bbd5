import type { Budget } from '../budget';
import { leadingByEquity, loadForEquity } from '../equity/equity';
import type { Move, MoveGenerator } from '../movegen/move-generator';
import { isSamePackedMove, type PackedMove } from '../movegen/packed-move';
import { passEndsGame, type Scenario } from '../scenario';
import {
  Rollout,
  stepOf,
  utilityOf,
  WORTH_OF_A_POINT,
  type RolloutMove,
  type RolloutResult,
  type SampledRacks,
} from './rollout';

export interface SimulationPlan {
  readonly candidates: number;
  /** Tried beside the candidates, on every deal, however far they fall behind. */
  readonly moves?: readonly Move[];
  /** How many turns are played after each candidate. */
  readonly plies: number;
  /** Once one candidate is clearly the best, it is still tried this often, to make its figures good. */
  readonly minSamples: number;
  readonly maxSamples: number;
  readonly deal: () => SampledRacks;
  readonly budget: Budget;
}

export interface SimulatedMove {
  readonly move: PackedMove;
  readonly winProbability: number;
  readonly meanEquity: number;
  readonly samples: number;
  /** Its first index in the plan's `moves`, if it is among them. */
  readonly named?: number;
  /** Of its gap in `winProbability` to the best move, on the deals that both played. With under two of those, it is 1. */
  readonly standardError: number;
}

const LARGEST_ROUND = 16;
const SAMPLES_BEFORE_DROPPING = 48;
/** A candidate is dropped when it is behind the leader by this many standard errors. */
const CLEARLY_BEHIND = 2.5;

/** Sums of the differences between two candidates on the same deal. */
interface Gaps {
  utilitySquares: number;
  win: number;
  winSquares: number;
}

class Candidate {
  samples = 0;
  winSum = 0;
  equitySum = 0;
  /** The leader when this was dropped, and how far this was from it. */
  behind?: { readonly leader: Candidate; readonly win: number; readonly equity: number };
  private readonly gaps = new Map<Candidate, Gaps>();

  constructor(
    readonly step: RolloutMove,
    readonly named?: number,
  ) {}

  get utility(): number {
    return (this.winSum + WORTH_OF_A_POINT * this.equitySum) / this.samples;
  }

  /** A dropped candidate is set against its leader, so that luck in the few deals that it saw does not rank it. */
  get estimate(): { win: number; equity: number } {
    if (!this.behind) return { win: this.winSum / this.samples, equity: this.equitySum / this.samples };
    const { win, equity } = this.behind.leader.estimate;
    return { win: Math.min(Math.max(win + this.behind.win, 0), 1), equity: equity + this.behind.equity };
  }

  gapsTo(other: Candidate): Gaps {
    const gaps = this.gaps.get(other) ?? { utilitySquares: 0, win: 0, winSquares: 0 };
    this.gaps.set(other, gaps);
    return gaps;
  }

  isClearlyBehind(leader: Candidate): boolean {
    const { samples } = this;
    const gap = leader.utility - this.utility;
    const variance = Math.max(this.gapsTo(leader).utilitySquares / samples - gap ** 2, 0);
    return this !== leader && gap >= CLEARLY_BEHIND * Math.sqrt(variance / samples);
  }

  dropBehind(leader: Candidate): void {
    const win = (this.winSum - leader.winSum) / this.samples;
    this.behind = { leader, win, equity: (this.equitySum - leader.equitySum) / this.samples };
  }

  standardErrorTo(best: Candidate): number {
    if (this === best) return 0;
    const shared = Math.min(this.samples, best.samples);
    if (shared < 2) return 1;
    const { win, winSquares } = this.gapsTo(best);
    return Math.sqrt(Math.max(winSquares - win ** 2 / shared, 0) / (shared - 1) / shared);
  }
}

function record(candidates: readonly Candidate[], results: readonly (readonly RolloutResult[])[]): void {
  const utilities = results.map((each) => each.map(utilityOf));
  candidates.forEach((candidate, index) => {
    for (const { win, equity } of results[index]) {
      candidate.samples += 1;
      candidate.winSum += win;
      candidate.equitySum += equity;
    }
    candidates.forEach((other, at) => {
      const gaps = candidate.gapsTo(other);
      results[index].forEach(({ win }, deal) => {
        const winGap = win - results[at][deal].win;
        gaps.utilitySquares += (utilities[index][deal] - utilities[at][deal]) ** 2;
        gaps.win += winGap;
        gaps.winSquares += winGap ** 2;
      });
    });
  });
}

function candidateMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  { candidates, budget }: SimulationPlan,
): PackedMove[] {
  const moves = leadingByEquity(generator, scenario, candidates, budget);
  const triesPass = moves.length === 0 || (candidates > 1 && passEndsGame(scenario));
  return triesPass ? [...moves.slice(0, candidates - 1), generator.pass()] : moves;
}

function candidatesOf(generator: MoveGenerator, scenario: Scenario, plan: SimulationPlan): Candidate[] {
  const moves = candidateMoves(generator, scenario, plan);
  const named = (plan.moves ?? []).map((move) => generator.pack(move));
  for (const move of named) if (!moves.some((other) => isSamePackedMove(move, other))) moves.push(move);
  return moves.map((move) => {
    const index = named.findIndex((other) => isSamePackedMove(move, other));
    return new Candidate(stepOf(generator, move), index < 0 ? undefined : index);
  });
}

/**
 * Plays on from the named moves and those of the highest equity, on the same deals for all. It drops the others that fall
 * clearly behind, and stops once one move is clearly the best. The result is best first. The generator is left with the
 * scenario loaded.
 */
export function simulate(generator: MoveGenerator, scenario: Scenario, plan: SimulationPlan): SimulatedMove[] {
  const rollout = new Rollout(generator, scenario, plan.plies, plan.budget);
  const all = candidatesOf(generator, scenario, plan);
  let alive = all;
  let contenders = all.length;
  let samples = 0;
  while (samples < plan.maxSamples && (contenders > 1 || samples < plan.minSamples)) {
    const deals = Array.from(
      { length: Math.min(Math.max(samples, 1), LARGEST_ROUND, plan.maxSamples - samples) },
      plan.deal,
    );
    const results = alive.map(({ step }) => rollout.runAll(step, deals));
    if (!results.every((each) => each !== undefined)) break;
    record(alive, results);
    samples += deals.length;
    if (samples < SAMPLES_BEFORE_DROPPING) continue;
    const leader = alive.reduce((best, candidate) => (candidate.utility > best.utility ? candidate : best));
    const trailing = alive.filter((candidate) => candidate.isClearlyBehind(leader));
    contenders = alive.length - trailing.length;
    for (const candidate of trailing) if (candidate.named === undefined) candidate.dropBehind(leader);
    alive = alive.filter(({ behind }) => !behind);
  }
  loadForEquity(generator, scenario);

  const anyDeal = plan.deal();
  const ranked = all
    .map((candidate) => ({
      candidate,
      ...(candidate.samples > 0 ? candidate.estimate : rollout.guess(candidate.step, anyDeal)),
    }))
    .sort((a, b) => b.win - a.win + WORTH_OF_A_POINT * (b.equity - a.equity));
  return ranked.map(({ candidate, win, equity }) => ({
    move: candidate.step.move,
    winProbability: win,
    meanEquity: equity,
    samples: candidate.samples,
    named: candidate.named,
    standardError: candidate.standardErrorTo(ranked[0].candidate),
  }));
}
