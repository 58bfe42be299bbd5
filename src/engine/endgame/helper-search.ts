import { isStalemate } from '../../rules/ending';
import { isSpent, type Budget } from '../budget';
import type { MoveGenerator } from '../movegen/move-generator';
import { nextEffort, SETTLING_EFFORT } from './negamax';
import type { SharedBounds } from './shared-bounds';
import { negamaxOf, type Endgame } from './solver';

/** No more would fit among the shared bounds. */
const MAX_PLAYS_HELPED = 20_000;

/**
 * Helps another thread to solve an endgame, by proving that plays are no better than the best. That thread starts from the
 * most promising, so this one starts from the lowest scores. It may stop at any time.
 */
export function helpWithEndgame(
  generator: MoveGenerator,
  endgame: Endgame,
  shared: SharedBounds,
  budget: Budget,
): void {
  const negamax = negamaxOf(generator);
  const { position } = negamax;
  const [own, other] = position.racks;
  negamax.load(endgame);
  const plays = generator.playsInTime(MAX_PLAYS_HELPED, budget).reverse();
  negamax.deal(endgame.rack, endgame.opponentRack);
  let best = Infinity;
  for (let effort = 0; effort <= SETTLING_EFFORT; effort = nextEffort(effort)) {
    const result = negamax.run(0, endgame.passesToEnd === 1, effort, budget);
    if (!result || result.isProven) return;
    best = result.spread;
  }
  const passed = isStalemate(endgame.setup.rules, 1, 1);
  negamax.shared = shared;
  for (const play of plays.filter(({ used }) => used !== own.held)) {
    if (isSpent(budget)) break;
    position.after(0, play, () => {
      const [low, high] = [position.lowKey(other, own, passed), position.highKey(other, own, passed)];
      if (shared.claim(low, high)) negamax.proveReply(passed, play.score - best, budget);
    });
  }
}
