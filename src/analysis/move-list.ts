import { MAX_LISTED_PLAYS } from '../core/limits';
import { loadForEquity } from '../engine/equity/equity';
import type { MoveGenerator } from '../engine/movegen/move-generator';
import type { Scenario } from '../engine/scenario';
import { maxExchangeSize } from '../rules/moves/actions';
import { Refusal } from '../util/refusal';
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

export function rankMoves(
  generator: MoveGenerator,
  scenario: Scenario,
  { sort, limit, offset }: MoveQuery,
): RankedMoves {
  const maxExchanged = sort === 'equity' ? maxExchangeSize(scenario.setup, scenario.bagCount) : 0;
  const loaded = sort === 'equity' ? loadForEquity(generator, scenario) : generator.load(scenario);
  const { moves: list, playCount: total } = loaded.all(offset + limit, maxExchanged, MAX_LISTED_PLAYS);
  if (total > MAX_LISTED_PLAYS) throw tooManyPlays(MAX_LISTED_PLAYS, 'list');
  // A move shows its equity even where that did not rank it.
  if (sort === 'score') loadForEquity(generator, scenario);
  const moves = list.ranked(offset).map((move) => spellPacked(generator, scenario, move));
  const nextOffset = offset + limit < list.total ? offset + limit : null;
  return { total, moves, nextOffset };
}
