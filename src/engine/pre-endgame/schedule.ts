import { isSpent, type Budget } from '../budget';
import { nextEffort } from '../endgame/negamax';
import type { RolloutMove } from '../simulation/rollout';
import { Candidate, compareCandidates, doubtOf, type Outcome, type SolvedDraw } from './candidate';
import type { Continuation } from './continuation';
import type { Draw, Knowledge } from './draws';
import { MoveQueue } from './move-queue';

export interface Entry {
  readonly candidate: Candidate;
  /** It gets as much work as the leader, however it ranks. */
  readonly isNamed: boolean;
  samplingWork: number;
  solvingWork: number;
}

/** Each step counts as at least this much work, so that the cheapest are not made one by one. */
const MIN_STEP = 20;
/** About what a new candidate's first draws cost. */
const NEW_WORK = 100;
/** Added to each rank, so that the leader gets half as much again as the second, and not all. */
const RANK_OFFSET = 2;
/** A search that is stopped for taking this many times what its draw has had so far is tried again later. */
const PATIENCE = 4;
/** A draw that is won or lost by this many points beyond its doubt gets half the work of one that is level. */
const CLOSE = 15;
/** However clear a draw seems, it gets this share of the work of a level one. */
const LEAST_SHARE = 0.05;
/** With so many solved draws held, no new candidate enters, and with twice as many none meets new draws. */
const MAX_DRAWS_KEPT = 100_000;
/** A candidate spends up to this many times as much on meeting new draws as on solving them further. */
const SAMPLING_TO_SOLVING = 2;
/** From this share of the time, only so many leaders get work while they need it, so that none wins by a lucky sample. */
const FINAL_STAGE = 0.85;
const FINALISTS = 4;

export function workOn({ samplingWork, solvingWork }: Entry): number {
  return samplingWork + solvingWork;
}

/**
 * Shares the time among the candidates: each gets work in inverse proportion to its rank, and a new one enters
 * whenever the last place is owed enough. So the field widens and its top is solved further at the same time.
 */
export class Schedule {
  /** Best first. */
  readonly entries: Entry[] = [];
  private readonly queue: MoveQueue;
  private entered = 0;
  private drawsKept = 0;

  /** The first `namedCount` of the steps are named. */
  constructor(
    private readonly continuation: Continuation,
    private readonly knowledge: Knowledge,
    private readonly steps: readonly RolloutMove[],
    private readonly namedCount: number,
    private readonly rackSize: number,
    private readonly budget: Budget,
  ) {
    this.queue = new MoveQueue(steps.slice(namedCount));
  }

  /** It ends when every move is exact, or time is up. */
  run(): void {
    const { entries } = this;
    while (!isSpent(this.budget)) {
      const finalist = this.budget.spent() >= FINAL_STAGE ? this.mostOwed(FINALISTS) : undefined;
      const entry = finalist ?? this.mostOwed(Infinity);
      if (!entry) return;
      if (this.shouldSample(entry)) this.sample(entry);
      else this.solveFurther(entry);
      if (entry.candidate.samples === 0) continue;
      if (entries.includes(entry)) entries.splice(entries.indexOf(entry), 1);
      const place = entries.findIndex((other) => compareCandidates(entry.candidate, other.candidate) < 0);
      entries.splice(place < 0 ? entries.length : place, 0, entry);
    }
  }

  /** Among so many leaders and the named moves. */
  private mostOwed(leaders: number): Entry | undefined {
    const { entries, steps, entered } = this;
    const mayEnter =
      entered < (leaders === Infinity ? steps.length : this.namedCount) && this.drawsKept < MAX_DRAWS_KEPT;
    let least = !mayEnter ? Infinity : entered < this.namedCount ? 0 : NEW_WORK * (entered + RANK_OFFSET);
    let owed: Entry | undefined;
    entries.forEach((entry, rank) => {
      if (rank >= leaders && !entry.isNamed) return;
      const had = workOn(entry) * ((entry.isNamed ? 0 : rank) + RANK_OFFSET);
      if (had < least && (this.maySample(entry) || !entry.candidate.isProvenSoFar)) [least, owed] = [had, entry];
    });
    return owed ?? (mayEnter ? this.enter() : undefined);
  }

  private enter(): Entry {
    const isNamed = this.entered < this.namedCount;
    const step = isNamed
      ? this.steps[this.entered]
      : this.queue.take(this.entries.map(({ candidate }) => candidate.step));
    this.entered += 1;
    return { candidate: new Candidate(this.knowledge, step, this.rackSize), isNamed, samplingWork: 0, solvingWork: 0 };
  }

  private maySample({ candidate }: Entry): boolean {
    return candidate.samples < candidate.drawCount && this.drawsKept < 2 * MAX_DRAWS_KEPT;
  }

  private shouldSample(entry: Entry): boolean {
    const { candidate, samplingWork, solvingWork } = entry;
    return (
      candidate.samples === 0 ||
      (this.maySample(entry) && (candidate.isProvenSoFar || samplingWork <= SAMPLING_TO_SOLVING * solvingWork))
    );
  }

  /** Adds whole runs of deals, which are fair samples. */
  private sample(entry: Entry): void {
    const { continuation, knowledge, budget } = this;
    const { candidate } = entry;
    const [work, kept] = [continuation.work, candidate.solved.size];
    const runs = Math.max(Math.floor(candidate.samples / knowledge.unseen.length / 4), 1);
    const wanted = Math.min(candidate.samples + runs * knowledge.unseen.length, candidate.drawCount);
    const solve = (draw: Draw): Outcome | undefined =>
      continuation.outcomeOf(knowledge, candidate.step, draw, 0, budget);
    while (candidate.samples < wanted && candidate.sample(0, solve));
    entry.samplingWork += continuation.work - work + MIN_STEP;
    this.drawsKept += candidate.solved.size - kept;
  }

  private solveFurther(entry: Entry): void {
    const { continuation, knowledge, budget } = this;
    const { candidate } = entry;
    const solved = this.mostInDoubt(candidate);
    const effort = nextEffort(solved.effort);
    const work = continuation.work;
    const limit = PATIENCE * (solved.work + NEW_WORK);
    const share = { spent: (): number => (continuation.work - work > limit ? 1 : budget.spent()) };
    const outcome = continuation.outcomeOf(knowledge, candidate.step, solved.draw, effort, share);
    if (outcome) candidate.revise(solved, outcome, effort);
    solved.work += continuation.work - work + MIN_STEP;
    entry.solvingWork += continuation.work - work + MIN_STEP;
  }

  /** The candidate must have a draw that is not proved. Those that are nearly level, or common, get more work. */
  private mostInDoubt({ solved, knowledge }: Candidate): SolvedDraw {
    const had = (each: SolvedDraw): number => {
      const closeness = 1 / (1 + ((knowledge.lead + each.outcome.spread) / (CLOSE + doubtOf(each))) ** 2);
      return each.outcome.exact ? Infinity : (each.work + MIN_STEP) / (each.count * (closeness + LEAST_SHARE));
    };
    return [...solved.values()].reduce((least, each) => (had(each) < had(least) ? each : least));
  }
}
