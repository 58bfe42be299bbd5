import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { trainLeaves } from '../../bots/self-play/leave-training';
import { leavesPathIn, writeLeaveFile } from '../../lexicon/leave-file';
import { readSettings } from '../../server/settings';
import { causeOf } from '../../util/system-error';
import { printable } from '../../util/text';
import { integerOption, lexiconOption, seedOption, threadsOption, type SeriesOptions } from '../options';
import { playInBatches, selfPlaySetupFor, withPool } from './series';

interface TrainOptions extends SeriesOptions {
  readonly rounds: number;
  readonly out?: string;
}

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
  const { id } = selfPlay.lexicon;
  const out = options.out ?? leavesPathIn(readSettings(process.env).listFolder?.path ?? '.', id);
  requireWritable(out);
  const leaves = await withPool(threads, (pool) =>
    trainLeaves(selfPlay, options, async ({ number: round, games, selfPlay: setup, addSamples }) => {
      await playInBatches(`Round ${round} of ${rounds}`, { ...options, games }, async (first, end) => {
        addSamples(await pool.run('move', 'sampleRackEquities', { ...setup, seed, round, first, end }));
      });
      console.log(`Round ${round} of ${rounds}: ${games} games.`);
    }),
  );
  if (leaves) writeLeaveFile(out, leaves);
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
