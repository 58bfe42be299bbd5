import { withTiles } from '../core/board';
import { MAX_ENDGAME_PLAYS } from '../core/limits';
import { subtractTiles } from '../core/tiles';
import type { Budget } from '../engine/budget';
import { solveEndgame, type Endgame } from '../engine/endgame/solver';
import type { MoveGenerator } from '../engine/movegen/move-generator';
import { tooManyPlays } from './move-list';
import { spellMove, tilesUsedBy, type SpelledMove } from './spelled-move';

export interface EndgameAnalysis {
  readonly spread: number;
  readonly exact: boolean;
  readonly line: SpelledMove[];
}

/** Each move's equity is the spread from that move on, for the side that makes it. */
export function analyseEndgame(generator: MoveGenerator, endgame: Endgame, budget: Budget): EndgameAnalysis {
  // The solver lists every play of both racks before it looks at the time.
  for (const rack of [endgame.rack, endgame.opponentRack]) {
    const { playCount } = generator.load({ ...endgame, rack }).all(1, 0, MAX_ENDGAME_PLAYS);
    if (playCount > MAX_ENDGAME_PLAYS) throw tooManyPlays(MAX_ENDGAME_PLAYS, 'solve');
  }
  const { spread, exact, line } = solveEndgame(generator, endgame, budget);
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
