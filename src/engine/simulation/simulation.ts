import { maxExchangeSize } from '../../rules/moves/actions';
import type { Budget } from '../budget';
import { loadForEquity } from '../equity/equity';
import type { MoveGenerator } from '../movegen/move-generator';
import type { PackedMove } from '../movegen/packed-move';
import { passEndsGame, type Scenario } from '../scenario';
import { Rollout, type RolloutMove, type SampledRacks } from './rollout';

export interface SimulationPlan {
  readonly candidates: number;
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
}

/** What a point is worth beside the chance of winning. It decides when the game is all but won or lost. */
const WORTH_OF_A_POINT = 0.0003;
/** Exchanges are much alike, and must not crowd out every play. */
const SHARE_OF_EXCHANGES = 1 / 3;
const LARGEST_ROUND = 16;
const SAMPLES_BEFORE_DROPPING = 48;
/** A candidate is dropped when it is behind the leader by this many standard errors. */
const CLEARLY_BEHIND = 2.5;

class Candidate {
  samples = 0;
  winSum = 0;
  equitySum = 0;
  /** For each other candidate, the sum of the squares of the differences between the two on the same deal. */
  readonly squaredGaps = new Map<Candidate, number>();
  /** The leader when this was dropped, and how far this was from it. */
  behind?: { readonly leader: Candidate; readonly win: number; readonly equity: number };

  constructor(readonly step: RolloutMove) {}

  get utility(): number {
    return (this.winSum + WORTH_OF_A_POINT * this.equitySum) / this.samples;
  }

  /** A dropped candidate is set against its leader, so that luck in the few deals that it saw does not rank it. */
  get estimate(): { win: number; equity: number } {
    if (!this.behind) return { win: this.winSum / this.samples, equity: this.equitySum / this.samples };
    const { win, equity } = this.behind.leader.estimate;
    return { win: Math.min(Math.max(win + this.behind.win, 0), 1), equity: equity + this.behind.equity };
  }

  /** Notes how far behind it is, and gives true, if it is clearly so. */
  dropsBehind(leader: Candidate): boolean {
    const { samples } = this;
    const gap = leader.utility - this.utility;
    const variance = Math.max((this.squaredGaps.get(leader) ?? 0) / samples - gap ** 2, 0);
    if (this === leader || gap < CLEARLY_BEHIND * Math.sqrt(variance / samples)) return false;
    const win = (this.winSum - leader.winSum) / samples;
    this.behind = { leader, win, equity: (this.equitySum - leader.equitySum) / samples };
    return true;
  }
}

type Results = readonly { readonly win: number; readonly equity: number }[];

function tryOnDeals(
  { board }: MoveGenerator,
  rollout: Rollout,
  step: RolloutMove,
  deals: SampledRacks[],
): Results | undefined {
  const { mark } = board;
  board.play(step.move.shape, step.move.lettersLow, step.move.lettersHigh);
  const results = [];
  while (results.length < deals.length && rollout.run(step, deals[results.length])) {
    results.push({ win: rollout.win, equity: rollout.equity });
  }
  board.undo(mark);
  return results.length === deals.length ? results : undefined;
}

function record(candidates: readonly Candidate[], results: readonly Results[]): void {
  const utilities = results.map((each) => each.map(({ win, equity }) => win + WORTH_OF_A_POINT * equity));
  candidates.forEach((candidate, index) => {
    for (const { win, equity } of results[index]) {
      candidate.samples += 1;
      candidate.winSum += win;
      candidate.equitySum += equity;
    }
    candidates.forEach((other, at) => {
      const added = utilities[index].reduce((sum, utility, deal) => sum + (utility - utilities[at][deal]) ** 2, 0);
      candidate.squaredGaps.set(other, (candidate.squaredGaps.get(other) ?? 0) + added);
    });
  });
}

function candidateMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  { candidates, budget }: SimulationPlan,
): PackedMove[] {
  const maxExchanged = maxExchangeSize(scenario.setup, scenario.bagCount);
  const plays = loadForEquity(generator, scenario).playsInTime(candidates, budget);
  const exchanges = generator.exchanges(
    Math.max(Math.ceil(candidates * SHARE_OF_EXCHANGES), candidates - plays.length),
    maxExchanged,
  );
  const moves = [...plays, ...exchanges].sort((a, b) => b.value - a.value).slice(0, candidates);
  const triesPass = moves.length === 0 || (candidates > 1 && passEndsGame(scenario));
  return triesPass ? [...moves.slice(0, candidates - 1), generator.pass()] : moves;
}

/**
 * Plays on from each of the moves of the highest equity, on the same deals for all, and drops those that fall clearly
 * behind. The result is best first. The generator is left with the scenario loaded.
 */
export function simulate(generator: MoveGenerator, scenario: Scenario, plan: SimulationPlan): SimulatedMove[] {
  const rollout = new Rollout(generator, scenario, plan.plies, plan.budget);
  const all = candidateMoves(generator, scenario, plan).map((move) => new Candidate(rollout.stepOf(move)));
  let alive = all;
  let samples = 0;
  while (samples < plan.maxSamples && (alive.length > 1 || samples < plan.minSamples)) {
    const deals = Array.from(
      { length: Math.min(Math.max(samples, 1), LARGEST_ROUND, plan.maxSamples - samples) },
      plan.deal,
    );
    const results = alive.map(({ step }) => tryOnDeals(generator, rollout, step, deals));
    if (!results.every((each) => each !== undefined)) break;
    record(alive, results);
    samples += deals.length;
    if (samples < SAMPLES_BEFORE_DROPPING) continue;
    const leader = alive.reduce((best, candidate) => (candidate.utility > best.utility ? candidate : best));
    alive = alive.filter((candidate) => !candidate.dropsBehind(leader));
  }
  loadForEquity(generator, scenario);

  const anyDeal = plan.deal();
  return all
    .map(({ step, estimate, samples: tried }): SimulatedMove => {
      const { win, equity } = tried > 0 ? estimate : rollout.guess(step, anyDeal);
      return { move: step.move, winProbability: win, meanEquity: equity, samples: tried };
    })
    .sort((a, b) => b.winProbability - a.winProbability + WORTH_OF_A_POINT * (b.meanEquity - a.meanEquity));
}
