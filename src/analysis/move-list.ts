import { MAX_LISTED_PLAYS } from '../core/limits';
import type { Budget } from '../engine/budget';
import { loadForEquity } from '../engine/equity/equity';
import type { Move, MoveGenerator } from '../engine/movegen/move-generator';
import type { PackedMove } from '../engine/movegen/packed-move';
import type { Scenario } from '../engine/scenario';
import { maxExchangeSize } from '../rules/moves/actions';
import { Refusal } from '../util/refusal';
import { pageWithSlursLast } from './slurs-last';
import { spellPacked, type SpelledMove } from './spelled-move';

export interface MoveQuery {
  readonly sort: 'score' | 'equity';
  readonly limit: number;
  readonly offset: number;
}

export interface RankedMoves {
  readonly total: number;
  readonly moves: SpelledMove[];
  readonly nextOffset: number | null;
}

export function tooManyPlays(most: number, task: string): Refusal {
  const advice = 'Give a rack with fewer blanks, or use /v1/analysis/simulation.';
  return new Refusal('too-large', `A rack has over ${most} plays here, too many to ${task}. ${advice}`);
}

/** A legal move with its leave and equity. */
export function valueMove(generator: MoveGenerator, scenario: Scenario, move: Move): SpelledMove {
  return spellPacked(generator, scenario, loadForEquity(generator, scenario).pack(move));
}

/** Part of a ranking is of no use, so a search that outlasts the budget is refused. */
export function rankMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  { sort, limit, offset }: MoveQuery,
  budget?: Budget,
): RankedMoves {
  const maxExchanged = sort === 'equity' ? maxExchangeSize(scenario.setup, scenario.bagCount) : 0;
  const loaded = sort === 'equity' ? loadForEquity(generator, scenario) : generator.load(scenario);
  let [total, moveCount] = [0, 0];
  const search = (keep: number): PackedMove[] => {
    const { moves: list, playCount } = loaded.all(keep, maxExchanged, MAX_LISTED_PLAYS, budget);
    if (playCount > MAX_LISTED_PLAYS) throw tooManyPlays(MAX_LISTED_PLAYS, 'list');
    if (list.isStopped) throw new Refusal('busy', 'The search was stopped before it had every move. Try again.');
    [total, moveCount] = [playCount, list.total];
    return list.ranked();
  };
  const page = pageWithSlursLast(generator, scenario, search, { offset, limit });
  // A move shows its equity even where that did not rank it.
  if (sort === 'score') loadForEquity(generator, scenario);
  const moves = page.map((move) => spellPacked(generator, scenario, move));
  const nextOffset = offset + limit < moveCount ? offset + limit : null;
  return { total, moves, nextOffset };
}
