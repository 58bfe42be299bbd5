import type { BotView } from '../../bots/bot';
import { BOTS, type Level } from '../../bots/levels';
import type { ChosenAction } from '../../workers/jobs/bot-jobs';
import { withIdleHelpers } from '../../workers/pool/idle-helpers';
import type { JobOptions, Workers } from '../../workers/pool/pool';

const HELP_AFTER_MS = 20;

/** Has a level choose its action on one worker. Idle workers help a level that can use them, if someone waits for it. */
export function runBot(
  workers: Workers,
  priority: 'move' | 'unattended',
  turn: BotView & { level: Level },
  options: JobOptions,
): Promise<ChosenAction> {
  const { helpers } = BOTS[turn.level];
  if (!helpers || priority === 'unattended' || workers.stats.jobsRunning + 1 >= workers.size) {
    return workers.run(priority, 'chooseAction', turn, options);
  }
  const shared = { ...turn, memory: new SharedArrayBuffer(helpers.memoryBytes) };
  const help = (signal: AbortSignal): Promise<void> =>
    workers.run('background', 'helpToChoose', shared, { ...options, key: undefined, signal });
  return withIdleHelpers(workers, { afterMs: HELP_AFTER_MS, help }, () =>
    workers.run(priority, 'chooseAction', shared, options),
  );
}
