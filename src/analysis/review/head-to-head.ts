import { isSpent, UNLIMITED_BUDGET, type Budget } from '../../engine/budget';
import { loadForEquity } from '../../engine/equity/equity';
import type { MoveGenerator } from '../../engine/movegen/move-generator';
import type { PackedMove } from '../../engine/movegen/packed-move';
import type { Scenario } from '../../engine/scenario';
import { Rollout, stepOf, type SampledRacks } from '../../engine/simulation/rollout';

export interface HeadToHeadPlan {
  readonly plies: number;
  /** These are played whatever the time. */
  readonly minDeals: number;
  readonly maxDeals: number;
  readonly deal: () => SampledRacks;
  readonly budget: Budget;
}

/** A running mean, by Welford's method. */
export class Mean {
  count = 0;
  value = 0;
  private squares = 0;

  get standardError(): number {
    return this.count < 2 ? Infinity : Math.sqrt(this.squares / (this.count - 1) / this.count);
  }

  add(sample: number): void {
    const distance = sample - this.value;
    this.count += 1;
    this.value += distance / this.count;
    this.squares += distance * (sample - this.value);
  }
}

export interface HeadToHead {
  /** The first move's chance of winning. */
  readonly win: Mean;
  /** What the second gains on the first, deal by deal. */
  readonly winGap: Mean;
  readonly pointsGap: Mean;
}

/** Plays on from two moves, on the same deals. The generator is left with the scenario loaded for equity. */
export function headToHead(
  generator: MoveGenerator,
  scenario: Scenario,
  moves: readonly [PackedMove, PackedMove],
  { plies, minDeals, maxDeals, deal, budget }: HeadToHeadPlan,
): HeadToHead {
  const result = { win: new Mean(), winGap: new Mean(), pointsGap: new Mean() };
  const limit: Budget = { spent: () => (result.win.count < minDeals ? UNLIMITED_BUDGET : budget).spent() };
  loadForEquity(generator, scenario);
  const rollout = new Rollout(generator, scenario, plies, limit);
  const steps = moves.map((move) => stepOf(generator, move));
  while (result.win.count < maxDeals && !isSpent(limit)) {
    const deals = [deal()];
    const [first, second] = steps.map((step) => rollout.runAll(step, deals)?.[0]);
    if (!first || !second) break;
    result.win.add(first.win);
    result.winGap.add(second.win - first.win);
    result.pointsGap.add(second.equity - first.equity);
  }
  loadForEquity(generator, scenario);
  return result;
}
