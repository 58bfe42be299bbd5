import type { Budget } from '../engine/budget';
import type { Move, MoveGenerator } from '../engine/movegen/move-generator';
import { solvePreEndgame } from '../engine/pre-endgame/solver';
import type { Scenario } from '../engine/scenario';
import { rounded } from '../util/rounded';
import { spellPacked, type SpelledMove } from './spelled-move';

export interface PreEndgameQuery {
  readonly moves: readonly Move[];
  /** Otherwise any `moves` are the only ones tried. */
  readonly withOthers?: boolean;
}

export interface PreEndgameAnalysis {
  readonly candidates: {
    move: SpelledMove;
    winProbability: number;
    meanSpread: number;
    exact: boolean;
    named?: number;
  }[];
}

/** Four places show one draw among the 7,920 that four tiles in the bag allow. */
const PLACES = { winProbability: 4, meanSpread: 3 };

export function analysePreEndgame(
  generator: MoveGenerator,
  scenario: Scenario,
  { moves: named, withOthers }: PreEndgameQuery,
  budget: Budget,
): PreEndgameAnalysis {
  // Every pass is the same object, and each needs an index of its own.
  const moves = named.map((move) => ({ ...move }));
  const indexes = new Map<Move, number>(moves.map((move, index) => [move, index]));
  const results = solvePreEndgame(generator, scenario, { moves, only: moves.length > 0 && !withOthers, budget });
  const candidates = results.map(({ move, winProbability, meanSpread, exact }) => ({
    move: spellPacked(generator, scenario, generator.pack(move)),
    winProbability: rounded(winProbability, PLACES.winProbability),
    meanSpread: rounded(meanSpread, PLACES.meanSpread),
    exact,
    named: indexes.get(move),
  }));
  return { candidates };
}
