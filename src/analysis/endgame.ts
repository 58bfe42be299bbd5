import { withTiles } from '../core/board';
import { MAX_ENDGAME_PLAYS } from '../core/limits';
import { subtractTiles } from '../core/tiles';
import type { Budget } from '../engine/budget';
import type { SharedBounds } from '../engine/endgame/shared-bounds';
import { solveEndgameWith, type Endgame, type EndgameSolution } from '../engine/endgame/solver';
import type { Move, MoveGenerator } from '../engine/movegen/move-generator';
import { tooManyPlays } from './move-list';
import { phonyWarnings } from './named-moves';
import { spellMove, tilesUsedBy, type SpelledMove } from './spelled-move';

interface SpelledSolution {
  readonly spread: number;
  readonly exact: boolean;
  readonly line: SpelledMove[];
}

export interface EndgameAnalysis extends SpelledSolution {
  readonly candidates: (SpelledSolution & { readonly move: SpelledMove })[];
}

/** Each move's equity is the spread from that move on, for the side that makes it. */
export function spellSolution(endgame: Endgame, { spread, exact, line }: EndgameSolution): SpelledSolution {
  let { board, rack, opponentRack } = endgame;
  let equity = spread;
  const spelled = line.map((move) => {
    const spelledMove = spellMove({ ...endgame, board, rack }, move, equity);
    if (move.type === 'play') board = withTiles(board, move.placements);
    [rack, opponentRack] = [opponentRack, subtractTiles(rack, tilesUsedBy(move)).left];
    equity = move.score - equity;
    return spelledMove;
  });
  return { spread, exact, line: spelled };
}

/**
 * Counts both racks' plays, and refuses too many. The solver lists as many without a look at the time, so it gets a budget
 * that ends early by as long as the count took. A count that needs half the time leaves it none, and it then lists nothing.
 */
function budgetAfterCounting(generator: MoveGenerator, endgame: Endgame, budget: Budget): Budget {
  const half: Budget = { spent: () => 2 * budget.spent() };
  for (const rack of [endgame.rack, endgame.opponentRack]) {
    const { playCount } = generator.load({ ...endgame, rack }).all(1, 0, MAX_ENDGAME_PLAYS, half);
    if (playCount > MAX_ENDGAME_PLAYS) throw tooManyPlays(MAX_ENDGAME_PLAYS, 'solve');
  }
  const reserve = budget.spent();
  return { spent: () => budget.spent() + reserve };
}

export function analyseEndgame(
  generator: MoveGenerator,
  endgame: Endgame,
  moves: readonly Move[],
  budget: Budget,
  shared?: SharedBounds,
): EndgameAnalysis {
  const solution = solveEndgameWith(generator, endgame, moves, budgetAfterCounting(generator, endgame, budget), {
    shared,
  });
  const candidates = solution.candidates.map((candidate) => spellSolution(endgame, candidate));
  // Before it is proved, the search of all moves may not have reached a named one that is better.
  const best = solution.candidates
    .filter(({ line }) => !solution.exact && phonyWarnings(endgame, line.slice(0, 1)).length === 0)
    .reduce((leader, each) => (each.spread > leader.spread ? { ...each, exact: false } : leader), solution);
  return {
    ...spellSolution(endgame, best),
    candidates: candidates.map((each) => ({ move: each.line[0], ...each })),
  };
}
