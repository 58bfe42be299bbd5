import type { RolloutMove } from '../simulation/rollout';

/** The moves that keep the same tiles. */
interface LeaveGroup {
  readonly untried: Set<RolloutMove>;
  readonly tilesSpent: number;
  tried: number;
}

/**
 * The moves that are yet to be tried. So late in a game, equity misses the play that keeps the right tiles and draws for a
 * bingo. So the next move comes in turn from four orders: by equity, the best with each leave, the same with the longest
 * leaves first, and more moves with the leaves that are doing well.
 */
export class MoveQueue {
  private readonly untried: Set<RolloutMove>;
  private readonly groupOf = new Map<RolloutMove, LeaveGroup>();
  private readonly groups: readonly LeaveGroup[];
  private readonly groupsBySize: readonly LeaveGroup[];
  private taken = 0;

  /** The steps are in order of equity. */
  constructor(steps: readonly RolloutMove[]) {
    const byLeave = new Map<string, LeaveGroup>();
    for (const step of steps) {
      const leave = step.kept.join();
      const group = byLeave.get(leave) ?? { untried: new Set(), tilesSpent: step.spent.length, tried: 0 };
      group.untried.add(step);
      byLeave.set(leave, group);
      this.groupOf.set(step, group);
    }
    this.untried = new Set(steps);
    this.groups = [...byLeave.values()];
    this.groupsBySize = this.groups.toSorted((a, b) => a.tilesSpent - b.tilesSpent);
  }

  /** `ranked` are the moves tried so far, best first. The queue must not be empty. */
  take(ranked: readonly RolloutMove[]): RolloutMove {
    const [step] = this.nextGroup(ranked)?.untried ?? this.untried;
    this.untried.delete(step);
    this.taken += 1;
    const group = this.groupOf.get(step);
    if (group?.untried.delete(step)) group.tried += 1;
    return step;
  }

  private nextGroup(ranked: readonly RolloutMove[]): LeaveGroup | undefined {
    const order = this.taken % 4;
    if (order === 0) return undefined;
    if (order === 3) return this.leadingGroup(ranked);
    return (order === 1 ? this.groups : this.groupsBySize).find(({ tried }) => tried === 0);
  }

  /** Each leave gets tries in inverse proportion to the rank of its best move. */
  private leadingGroup(ranked: readonly RolloutMove[]): LeaveGroup | undefined {
    let least = Infinity;
    let leading: LeaveGroup | undefined;
    for (let rank = 0; rank < Math.min(ranked.length, least); rank++) {
      const group = this.groupOf.get(ranked[rank]);
      const had = group?.untried.size ? (rank + 2) * (group.tried + 1) : Infinity;
      if (had < least) [least, leading] = [had, group];
    }
    return leading;
  }
}
