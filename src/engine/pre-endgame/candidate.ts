import type { RolloutMove } from '../simulation/rollout';
import { drawAt, drawCount, type Draw, type Knowledge } from './draws';

/** What a move gains on the opponent to the end of the game, after one draw. */
export interface Outcome {
  readonly spread: number;
  readonly exact: boolean;
}

/** One of the different draws that a candidate has met. */
export interface SolvedDraw {
  readonly draw: Draw;
  /** How many of the numbered draws are this one. */
  count: number;
  outcome: Outcome;
  effort: number;
  /** What has gone into solving it. */
  work: number;
}

/** A spread that is not proved counts as anywhere within this many points of what was found, and less after more effort. */
const DOUBT = 20;
const EFFORT_THAT_HALVES_DOUBT = 3;

export function doubtOf({ outcome, effort }: SolvedDraw): number {
  return outcome.exact ? 0 : DOUBT / (1 + effort / EFFORT_THAT_HALVES_DOUBT);
}

/** A tie is half a win. */
function winOf(finalLead: number, doubt: number): number {
  return (1 + (doubt === 0 ? Math.sign(finalLead) : Math.min(Math.max(finalLead / doubt, -1), 1))) / 2;
}

/** Chances that differ by less are the same but for rounding. */
const SAME_CHANCE = 1e-9;

type Standing = Pick<Candidate, 'winProbability' | 'meanSpread'>;

/** Best first: by the chance of winning, and then by spread. */
export function compareCandidates(a: Standing, b: Standing): number {
  const gap = b.winProbability - a.winProbability;
  return Math.abs(gap) > SAME_CHANCE ? gap : b.meanSpread - a.meanSpread;
}

/** A move, and its outcomes on the first so many of its draws. Every candidate meets the deals in the same order. */
export class Candidate {
  readonly solved = new Map<string, SolvedDraw>();
  readonly drawCount: number;
  samples = 0;
  private winSum = 0;
  private spreadSum = 0;
  private unproven = 0;

  constructor(
    readonly knowledge: Knowledge,
    readonly step: RolloutMove,
    private readonly rackSize: number,
  ) {
    this.drawCount = drawCount(knowledge, step);
  }

  get winProbability(): number {
    return Math.min(Math.max(this.winSum / this.samples, 0), 1);
  }

  get meanSpread(): number {
    return this.spreadSum / this.samples;
  }

  /** Every draw that it has met is solved to the end. */
  get isProvenSoFar(): boolean {
    return this.unproven === 0;
  }

  get isExact(): boolean {
    return this.isProvenSoFar && this.samples === this.drawCount;
  }

  /** Of `winProbability`, from the draws that it has not met and those that are in doubt. */
  get variance(): number {
    const { samples, winProbability } = this;
    // The sample is taken to have one win and one loss more, so that a few draws that all agree prove little.
    const smoothed = (samples * winProbability + 1) / (samples + 2);
    let variance = ((1 - samples / this.drawCount) * smoothed * (1 - smoothed)) / samples;
    for (const each of this.solved.values()) {
      const win = winOf(this.knowledge.lead + each.outcome.spread, 2 * doubtOf(each));
      if (!each.outcome.exact) variance += (each.count / samples) ** 2 * win * (1 - win);
    }
    return variance;
  }

  /** Whether it would stay behind `best` on the same draws, even if it won all that it has not met. */
  cannotReach(best: Candidate): boolean {
    return this.winSum + best.samples - this.samples < best.winSum - SAME_CHANCE;
  }

  /** Meets the next draw. Gives false, and changes nothing, if `solve` gives no outcome. */
  sample(effort: number, solve: (draw: Draw) => Outcome | undefined): boolean {
    const draw = drawAt(this.knowledge, this.step, this.rackSize, this.samples);
    const key = `${draw.rack.join()} ${draw.bag.join()}`;
    let solved = this.solved.get(key);
    if (solved) this.tally(solved, -1);
    else {
      const outcome = solve(draw);
      if (!outcome) return false;
      solved = { draw, count: 0, outcome, effort, work: 0 };
      this.solved.set(key, solved);
    }
    solved.count += 1;
    this.tally(solved, 1);
    this.samples += 1;
    return true;
  }

  revise(solved: SolvedDraw, outcome: Outcome, effort: number): void {
    this.tally(solved, -1);
    solved.outcome = outcome;
    solved.effort = effort;
    this.tally(solved, 1);
  }

  private tally(solved: SolvedDraw, sign: number): void {
    const { count, outcome } = solved;
    this.winSum += sign * count * winOf(this.knowledge.lead + outcome.spread, doubtOf(solved));
    this.spreadSum += sign * count * outcome.spread;
    if (!outcome.exact) this.unproven += sign;
  }
}
