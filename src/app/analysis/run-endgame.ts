import type { EndgameAnalysis } from '../../analysis/endgame';
import { SharedBounds } from '../../engine/endgame/shared-bounds';
import { canSolveEndgame, type Endgame } from '../../engine/endgame/solver';
import type { Move } from '../../engine/movegen/move-generator';
import { withIdleHelpers } from '../../workers/pool/idle-helpers';
import type { JobOptions, Workers } from '../../workers/pool/pool';

const HELP_AFTER_MS = 200;

/** Solves an endgame on one worker. Idle workers help, as background jobs, so they give way to any other caller. */
export function runEndgame(
  workers: Workers,
  endgame: Endgame,
  moves: readonly Move[],
  options: JobOptions,
): Promise<EndgameAnalysis> {
  const memory = new SharedArrayBuffer(SharedBounds.BYTES);
  const solve = (): Promise<EndgameAnalysis> =>
    workers.run('analysis', 'analyseEndgame', { endgame, moves, memory }, options);
  const help = (signal: AbortSignal): Promise<void> =>
    workers.run('background', 'helpWithEndgame', { endgame, memory }, { ...options, signal });
  // With many blanks a helper would be slow to give way.
  return canSolveEndgame(endgame) ? withIdleHelpers(workers, { afterMs: HELP_AFTER_MS, help }, solve) : solve();
}
