/**
 * Chooses a move by simulation. Each candidate starts from the learned model's value, which its rollouts then outweigh.
 * The field shrinks as time passes, and those that fall clearly behind go sooner, so the time goes to the moves still in doubt.
 */
import { shareOf, type Budget } from '../budget';
import { evaluateMoves, shortlist } from '../evaluation/evaluation';
import { winByEquity } from '../evaluation/features';
import type { MoveGenerator } from '../movegen/move-generator';
import { NO_PLAY, type PackedMove } from '../movegen/packed-move';
import { passEndsGame, type Scenario } from '../scenario';
import {
  isNearTheEnd,
  Rollout,
  stepOf,
  utilityOf,
  WORTH_OF_A_POINT,
  type EndgameAllowance,
  type RolloutMove,
  type SampledRacks,
} from './rollout';
import { MAX_SHARED_CANDIDATES, type SharedDeals } from './shared-deals';

export interface RacePlan {
  readonly deal: () => SampledRacks;
  readonly budget: Budget;
  readonly shared?: SharedDeals;
}

interface Candidate {
  readonly index: number;
  readonly step: RolloutMove;
  /** The model's value, as a utility. */
  readonly prior: number;
}

/** So many candidates, from a shortlist of that breadth. Near the end the model is less sure. A play and a pass may be added. */
const FIELD = { breadth: 2, count: 12 };
const FIELD_NEAR_THE_END = { breadth: 4, count: MAX_SHARED_CANDIDATES - 2 };
/** The model's value counts for as much as this many deals. */
const PRIOR_DEALS = 20;
/** With no more racks than this in the bag, a second turn for each seat tells more than the deals that it costs. */
const RACKS_FOR_TWO_TURNS = 4;
/** The scale is wider than the real doubt, which gives up a little truth for much less noise. */
const ALLOWANCE: EndgameAllowance = { scale: 12, firstMoveEdge: 5 };
/** The field shrinks by a steady factor, towards this size when time is up. */
const FINAL_FIELD = 1.5;
const DEALS_IN_A_ROUND = 4;
const DEALS_BEFORE_DROPPING = 16;
const MAX_DEALS = 5000;
/** A candidate is dropped when it is behind the leader by this many standard errors. */
const CLEARLY_BEHIND = 2;
/** Added to each sum of squares, for a rare turn of the game that the deals so far have not shown. */
const UNSEEN_SWING = 0.03;

/** Whether scoreless turns could end the game before the mover's next turn, which the model knows nothing of. */
function isStalemateNear({ setup, scorelessInARow, opponents }: Scenario): boolean {
  return setup.rules.scorelessLimit - scorelessInARow <= opponents.length + 1;
}

function candidatesOf(generator: MoveGenerator, scenario: Scenario, budget: Budget): Candidate[] {
  const { breadth, count } = isNearTheEnd(scenario) ? FIELD_NEAR_THE_END : FIELD;
  const moves = evaluateMoves(generator, scenario, shortlist(generator, scenario, budget, breadth)).slice(0, count);
  const value = moves.at(0)?.value ?? 0;
  const needsPlay = isStalemateNear(scenario) && moves.every(({ move }) => move.shape === NO_PLAY);
  const play = needsPlay ? generator.best(0, -Infinity, budget) : undefined;
  if (play) moves.push({ move: play, value });
  if (moves.length === 0 || passEndsGame(scenario)) moves.push({ move: generator.pass(), value });
  const slope = scenario.opponents.length === 0 ? 0 : winByEquity(generator, scenario, moves[0].move).slope;
  const worthOfAPoint = isStalemateNear(scenario) ? 0 : slope + WORTH_OF_A_POINT;
  return moves.map((each, index) => ({ index, step: stepOf(generator, each.move), prior: worthOfAPoint * each.value }));
}

function rolloutFor(generator: MoveGenerator, scenario: Scenario, budget: Budget): Rollout {
  const turnsEach = scenario.bagCount <= RACKS_FOR_TWO_TURNS * scenario.setup.rackSize ? 2 : 1;
  return new Rollout(generator, scenario, turnsEach * (scenario.opponents.length + 1), budget, ALLOWANCE);
}

function fingerprintOf(candidates: readonly Candidate[]): number {
  const numbers = candidates.flatMap(({ step: { move } }) => [
    move.shape,
    move.used,
    move.lettersLow,
    move.lettersHigh,
  ]);
  return numbers.reduce((hash, number) => (Math.imul(hash, 131) + number) | 0, 0);
}

/** For each deal of a round, each candidate's utility less its prior, by index. Nothing if time ran out. */
function playRound(rollout: Rollout, candidates: readonly Candidate[], plan: RacePlan): Float32Array[] | undefined {
  const deals = Array.from({ length: DEALS_IN_A_ROUND }, plan.deal);
  const rows = deals.map(() => new Float32Array(candidates[candidates.length - 1].index + 1));
  for (const { index, step, prior } of candidates) {
    const results = rollout.runAll(step, deals);
    if (!results) return undefined;
    results.forEach((result, deal) => (rows[deal][index] = utilityOf(result) - prior));
  }
  return rows;
}

/** Every candidate that is still in the race has played every deal. */
class Standings {
  deals = 0;
  private readonly sums: Float64Array;
  /** For each pair, the sum of their squared differences. */
  private readonly squares: Float64Array[];

  constructor(public alive: readonly Candidate[]) {
    this.sums = new Float64Array(alive.length);
    this.squares = alive.map(() => new Float64Array(alive.length));
  }

  get leader(): Candidate {
    return this.alive.reduce((best, candidate) => (this.valueOf(candidate) > this.valueOf(best) ? candidate : best));
  }

  add(row: Float32Array): void {
    this.deals += 1;
    for (const { index } of this.alive) {
      this.sums[index] += row[index];
      for (const other of this.alive) this.squares[index][other.index] += (row[index] - row[other.index]) ** 2;
    }
  }

  /** `spent` is the share of the race's time that has gone. Gives those that it drops. */
  dropTrailing(spent: number): Candidate[] {
    const entrants = this.sums.length;
    const places = Math.ceil(entrants * (FINAL_FIELD / entrants) ** Math.min(spent, 1));
    const ranked = this.alive.toSorted((a, b) => this.valueOf(b) - this.valueOf(a));
    const trailing = ranked.filter((candidate, rank) => rank >= places || this.isClearlyBehind(candidate, ranked[0]));
    this.alive = this.alive.filter((candidate) => !trailing.includes(candidate));
    return trailing;
  }

  private isClearlyBehind(candidate: Candidate, leader: Candidate): boolean {
    const { deals } = this;
    if (deals < DEALS_BEFORE_DROPPING) return false;
    const variance = (this.squares[leader.index][candidate.index] + UNSEEN_SWING) / deals;
    return (
      this.valueOf(leader) - this.valueOf(candidate) > CLEARLY_BEHIND * Math.sqrt(variance / (deals + PRIOR_DEALS))
    );
  }

  private valueOf({ index, prior }: Candidate): number {
    return prior + this.sums[index] / (this.deals + PRIOR_DEALS);
  }
}

/** The generator is left with the scenario's board and rack. */
export function raceMoves(generator: MoveGenerator, scenario: Scenario, plan: RacePlan): PackedMove {
  const standings = new Standings(candidatesOf(generator, scenario, plan.budget));
  const shared = plan.shared?.agreesOn(fingerprintOf(standings.alive)) ? plan.shared : undefined;
  const rollout = rolloutFor(generator, scenario, plan.budget);
  const timeToRace = shareOf(plan.budget, 1);
  while (standings.alive.length > 1 && standings.deals < MAX_DEALS) {
    const rows = playRound(rollout, standings.alive, plan);
    for (const row of [...(rows ?? []), ...(shared?.take() ?? [])]) standings.add(row);
    if (!rows) break;
    for (const { index } of standings.dropTrailing(timeToRace.spent())) shared?.drop(index);
  }
  generator.loadRack(scenario.rack);
  return standings.leader.step.move;
}

/** Plays deals for a race that another thread runs. It may stop at any time. */
export function helpWithRace(generator: MoveGenerator, scenario: Scenario, plan: Required<RacePlan>): void {
  const { shared } = plan;
  const candidates = candidatesOf(generator, scenario, plan.budget);
  if (!shared.agreesOn(fingerprintOf(candidates))) return;
  const rollout = rolloutFor(generator, scenario, plan.budget);
  for (;;) {
    const alive = candidates.filter(({ index }) => !shared.isDropped(index));
    if (alive.length < 2 || !playRound(rollout, alive, plan)?.every((row) => shared.add(row))) return;
  }
}
