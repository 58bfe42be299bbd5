import type { BotContext } from '../../bots/bot';
import { loadForEquity } from '../../engine/equity/equity';
import type { Move, MoveGenerator } from '../../engine/movegen/move-generator';
import type { PackedMove } from '../../engine/movegen/packed-move';
import type { Scenario } from '../../engine/scenario';
import { maxExchangeSize } from '../../rules/moves/actions';
import { pageWithSlursLast } from '../slurs-last';
import { spellPacked, tilesUsedBy } from '../spelled-move';
import type { Choice } from './choices';
import type { Verdict } from './review';

export function equityOf(generator: MoveGenerator, scenario: Scenario, move: Move): number {
  const { rack } = loadForEquity(generator, scenario);
  return move.score + rack.worth[rack.subsetOf(tilesUsedBy(move))];
}

/** Where only the size of an exchange is known, the player has the benefit of the doubt. */
export function moveMade(generator: MoveGenerator, { scenario, move, isCountOnly }: Choice): Move {
  if (move.type !== 'exchange' || !isCountOnly) return move;
  const { rack } = loadForEquity(generator, scenario);
  let best = rack.subsetOf(move.tiles);
  for (let used = 0; used <= rack.whole; used++) {
    if (rack.sizes[used] === move.tiles.length && rack.worth[used] > rack.worth[best]) best = used;
  }
  return { ...move, tiles: rack.tilesOf(best) };
}

function bestMove(scenario: Scenario, { generator, budget }: BotContext): PackedMove {
  const exchanges = loadForEquity(generator, scenario).exchanges(1, maxExchangeSize(scenario.setup, scenario.bagCount));
  const search = (keep: number): PackedMove[] =>
    [...generator.playsInTime(keep, budget), ...exchanges].sort((a, b) => b.value - a.value).slice(0, keep);
  return pageWithSlursLast(generator, scenario, search, { offset: 0, limit: 1 }).at(0) ?? generator.pass();
}

export function judgeByEquity(choice: Choice, context: BotContext): Verdict {
  const { generator } = context;
  const { scenario, isRackKnown } = choice;
  if (!isRackKnown) return { method: 'equity', best: null, equityLost: null };
  const equity = equityOf(generator, scenario, moveMade(generator, choice));
  const best = spellPacked(generator, scenario, bestMove(scenario, context));
  // A phony that stood may beat every valid move.
  return { method: 'equity', best, equityLost: Math.max(best.equity - equity, 0) };
}
