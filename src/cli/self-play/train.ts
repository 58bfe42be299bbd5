import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { LeaveFit } from '../../engine/equity/leave-fit';
import { leavesPathIn, writeLeaveFile } from '../../lexicon/leave-file';
import type { LeaveTable } from '../../lexicon/leave-table';
import { readSettings } from '../../server/settings';
import { causeOf } from '../../util/system-error';
import { printable } from '../../util/text';
import { integerOption, lexiconOption, seedOption, threadsOption, type SeriesOptions } from '../options';
import { playInBatches, selfPlaySetupFor, withPool } from './series';

interface TrainOptions extends SeriesOptions {
  readonly rounds: number;
  readonly out?: string;
}

/** Early rounds only need to be roughly right, so each has this share of the games of the next. */
const SHARE_OF_NEXT_ROUND = 1 / 3;

/** Training takes minutes, so a path that cannot be written is refused first. */
function requireWritable(path: string): void {
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
    mkdirSync(dirname(path), { recursive: true });
    accessSync(dirname(path), constants.W_OK);
  } catch (error) {
    throw new Error(printable(`Cannot write ${path}: ${causeOf(error)}.`), { cause: error });
  }
}

async function train(options: TrainOptions): Promise<void> {
  const { rounds, threads, seed } = options;
  const selfPlay = selfPlaySetupFor(options.lexicon, 'tournament');
  const { id, letters } = selfPlay.lexicon;
  const { tileSet, rules, rackSize } = selfPlay.setup;
  const out = options.out ?? leavesPathIn(readSettings(process.env).listFolder?.path ?? '.', id);
  requireWritable(out);
  await withPool(threads, async (pool) => {
    // The first round plays by the estimate, so the result owes nothing to any earlier table.
    let leaves: LeaveTable | undefined;
    for (let round = 1; round <= rounds; round++) {
      const games = Math.ceil(options.games * SHARE_OF_NEXT_ROUND ** Math.min(rounds - round, 2));
      const job = { ...selfPlay, lexicon: { ...selfPlay.lexicon, leaves }, seed, round };
      const fit = new LeaveFit({ letters, letterValues: tileSet.values, bingoBonus: rules.bingoBonus, rackSize });
      await playInBatches(`Round ${round} of ${rounds}`, { ...options, games }, async (first, end) => {
        fit.add(await pool.run('move', 'sampleTrainingGames', { ...job, first, end }));
      });
      leaves = fit.toTable();
      console.log(`Round ${round} of ${rounds}: ${games} games.`);
    }
    if (leaves) writeLeaveFile(out, leaves);
  });
  console.log(printable(`Wrote ${out}`));
}

export const trainCommand = new Command('train')
  .description('Learn leave values from self-play. A server uses NAME.leaves where it lies beside the list NAME.sd.')
  .addOption(
    integerOption('--games <count>', 'games in the last round; earlier ones have fewer', 20_000, 1, 10_000_000),
  )
  .addOption(integerOption('--rounds <count>', 'each round plays by the values of the one before', 5, 1, 100))
  .addOption(threadsOption())
  .addOption(seedOption())
  .addOption(lexiconOption())
  .option('-o, --out <file>', 'where to write (default: NAME.leaves in SCRABBLE_LEXICONS, or else here)')
  .action(train);
