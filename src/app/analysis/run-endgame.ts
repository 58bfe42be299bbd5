import { setTimeout as sleep } from 'node:timers/promises';
import type { EndgameAnalysis } from '../../analysis/endgame';
import { SharedBounds } from '../../engine/endgame/shared-bounds';
import { canSolveEndgame, type Endgame } from '../../engine/endgame/solver';
import type { Move } from '../../engine/movegen/move-generator';
import type { JobOptions, Workers } from '../../workers/pool/pool';

/** Most endgames are over by then, and need no help. */
const HELP_AFTER_MS = 200;

/** Solves an endgame on one worker. Idle workers help, as background jobs, so they give way to any other caller. */
export async function runEndgame(
  workers: Workers,
  endgame: Endgame,
  moves: readonly Move[],
  options: JobOptions,
): Promise<EndgameAnalysis> {
  const memory = new SharedArrayBuffer(SharedBounds.BYTES);
  const done = new AbortController();
  const { signal } = done;
  const help = async (): Promise<void> => {
    await sleep(HELP_AFTER_MS, undefined, { signal });
    if (workers.stats.jobsWaiting > 0) return;
    await workers.run('background', 'helpWithEndgame', { endgame, memory }, { ...options, signal });
  };
  // With many blanks a helper would be slow to give way. One that fails or is stopped changes no answer.
  const helperCount = canSolveEndgame(endgame) ? workers.size - 1 : 0;
  void Promise.allSettled(Array.from({ length: helperCount }, help));
  try {
    return await workers.run('analysis', 'analyseEndgame', { endgame, moves, memory }, options);
  } finally {
    done.abort();
  }
}
