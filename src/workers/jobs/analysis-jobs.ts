import { analyseEndgame, type EndgameAnalysis } from '../../analysis/endgame';
import { analyseInference, type InferenceAnalysis, type InferenceQuery } from '../../analysis/inference';
import { rankMoves, valueMove, type MoveQuery, type RankedMoves } from '../../analysis/move-list';
import type { AnalysisNotes } from '../../analysis/notes';
import { analysePreEndgame, type PreEndgameAnalysis, type PreEndgameQuery } from '../../analysis/pre-endgame';
import { simulateMoves, type SimulationAnalysis, type SimulationQuery } from '../../analysis/simulation';
import type { SpelledMove } from '../../analysis/spelled-move';
import { helpWithEndgame } from '../../engine/endgame/helper-search';
import { SharedBounds } from '../../engine/endgame/shared-bounds';
import type { Endgame } from '../../engine/endgame/solver';
import type { Move } from '../../engine/movegen/move-generator';
import type { Scenario } from '../../engine/scenario';
import type { ObservedMove } from '../../engine/simulation/inference';
import type { JsonText } from '../../util/json';
import { budgetFor, type Timed } from '../time-limits';
import { generator, withCachedLexicon } from './thread-state';

/** It writes the JSON here, since copying and writing 5,000 moves would hold up the main thread. */
export function rankMovesJob(
  job: MoveQuery & Timed & { scenario: Scenario; notes: AnalysisNotes },
): JsonText<RankedMoves & AnalysisNotes> {
  const ranked = rankMoves(generator, withCachedLexicon(job.scenario), job, budgetFor(job.allowance));
  return JSON.stringify({ ...ranked, ...job.notes });
}

export function valueMovesJob({ moves }: { moves: readonly { scenario: Scenario; move: Move }[] }): SpelledMove[] {
  return moves.map(({ scenario, move }) => valueMove(generator, withCachedLexicon(scenario), move));
}

interface EndgameJob extends Timed {
  readonly endgame: Endgame;
  /** For `SharedBounds`. */
  readonly memory: SharedArrayBuffer;
}

export function analyseEndgameJob(job: EndgameJob & { moves: readonly Move[] }): EndgameAnalysis {
  const budget = budgetFor(job.allowance);
  return analyseEndgame(generator, withCachedLexicon(job.endgame), job.moves, budget, new SharedBounds(job.memory));
}

export function helpWithEndgameJob(job: EndgameJob): void {
  const budget = budgetFor(job.allowance);
  helpWithEndgame(generator, withCachedLexicon(job.endgame), new SharedBounds(job.memory), budget);
}

export function analysePreEndgameJob(job: PreEndgameQuery & Timed & { scenario: Scenario }): PreEndgameAnalysis {
  const budget = budgetFor(job.allowance);
  return analysePreEndgame(generator, withCachedLexicon(job.scenario), job, budget);
}

export function simulateMovesJob(job: SimulationQuery & Timed & { scenario: Scenario }): SimulationAnalysis {
  return simulateMoves(generator, withCachedLexicon(job.scenario), job, budgetFor(job.allowance));
}

export function analyseInferenceJob(job: InferenceQuery & Timed & { observed: ObservedMove }): InferenceAnalysis {
  const budget = budgetFor(job.allowance);
  return analyseInference(generator, withCachedLexicon(job.observed), job, budget);
}
