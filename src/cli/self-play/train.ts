import { accessSync, constants, mkdirSync, statSync } from 'node:fs';
import { dirname, parse } from 'node:path';
import { Command, Option } from 'commander';
import { trainLeaves } from '../../bots/self-play/leave-training';
import { trainModel } from '../../bots/self-play/model-training';
import type { SelfPlaySetup } from '../../bots/self-play/play-game';
import { leavesPathIn, writeLeaveFile } from '../../lexicon/leave-file';
import { modelPathIn, writeModelFile } from '../../lexicon/model-file';
import { readSettings } from '../../server/settings';
import { causeOf } from '../../util/system-error';
import { printable } from '../../util/text';
import type { WorkerPool } from '../../workers/pool/pool';
import { integerOption, lexiconOption, seedOption, threadsOption, type SeriesOptions } from '../options';
import { playInBatches, selfPlaySetupFor, withPool } from './series';

interface TrainOptions extends SeriesOptions {
  readonly rounds: number;
  readonly out?: string;
  readonly only?: 'leaves' | 'model';
}

/** The rounds of leave training count from 1, so these stages get other games. */
const [CURVE_ROUND, NETWORK_ROUND] = [-1, -2];
/** The model's samples are held in memory, about 27 kB for a game. */
const MAX_MODEL_GAMES = 50_000;
/** A model from fewer games would replace a better one that is built in, so it must be asked for. */
const MIN_MODEL_GAMES = 2000;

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

async function writeLeaves(
  pool: WorkerPool,
  selfPlay: SelfPlaySetup,
  options: TrainOptions,
  path: string,
): Promise<SelfPlaySetup> {
  const { rounds, seed } = options;
  const leaves = await trainLeaves(selfPlay, options, async ({ number: round, games, selfPlay: setup, addSamples }) => {
    await playInBatches(`Round ${round} of ${rounds}`, { ...options, games }, async (first, end) => {
      addSamples(await pool.run('move', 'sampleRackEquities', { ...setup, seed, round, first, end }));
    });
    console.log(`Round ${round} of ${rounds}: ${games} games.`);
  });
  if (leaves) writeLeaveFile(path, leaves);
  console.log(printable(`Wrote ${path}`));
  return { ...selfPlay, lexicon: { ...selfPlay.lexicon, leaves } };
}

async function writeModel(
  pool: WorkerPool,
  selfPlay: SelfPlaySetup,
  options: TrainOptions,
  path: string,
): Promise<void> {
  const { seed } = options;
  const games = Math.min(options.games, MAX_MODEL_GAMES);
  /** In the order of the games, so that the threads' timing does not change the fit. */
  async function collect<Samples>(
    label: string,
    play: (first: number, end: number) => Promise<Samples>,
  ): Promise<Samples[]> {
    const batches: [number, Samples][] = [];
    await playInBatches(label, { ...options, games }, async (first, end) => {
      batches.push([first, await play(first, end)]);
    });
    console.log(`${label}: ${games} games.`);
    return batches.sort(([a], [b]) => a - b).map(([, samples]) => samples);
  }
  const { model, explained } = await trainModel(selfPlay, seed, {
    gains: (setup) =>
      collect('Chance of winning', (first, end) =>
        pool.run('move', 'sampleGains', { ...setup, seed, round: CURVE_ROUND, first, end }),
      ),
    moves: (setup) =>
      collect('Positions', (first, end) =>
        pool.run('move', 'sampleMoves', { ...setup, seed, round: NETWORK_ROUND, first, end }),
      ),
  });
  const [empty, late, earlier] = explained.map((points) => points.toFixed(1));
  console.log(
    `Points explained on positions held out: ${earlier} with a full bag, ${late} near the end, ${empty} with it empty.`,
  );
  writeModelFile(path, model);
  console.log(printable(`Wrote ${path}`));
}

/** With both to write, `out` names the leave file, and the model goes beside it. */
function pathsFor({ out, only, games }: TrainOptions, id: string): { leaves?: string; model?: string } {
  const folder = readSettings(process.env).listFolder?.path ?? '.';
  if (only) return { [only]: out ?? (only === 'leaves' ? leavesPathIn : modelPathIn)(folder, id) };
  const leaves = out ?? leavesPathIn(folder, id);
  if (games < MIN_MODEL_GAMES) {
    console.log(`With under ${MIN_MODEL_GAMES} games, a model is trained only by --only model.`);
    return { leaves };
  }
  const { dir, name, base, ext } = parse(leaves);
  return { leaves, model: modelPathIn(dir, ext === '.leaves' ? name : base) };
}

async function train(options: TrainOptions): Promise<void> {
  const selfPlay = selfPlaySetupFor(options.lexicon, 'tournament');
  const paths = pathsFor(options, selfPlay.lexicon.id);
  Object.values(paths).forEach(requireWritable);
  await withPool(options.threads, async (pool) => {
    const withLeaves = paths.leaves === undefined ? selfPlay : await writeLeaves(pool, selfPlay, options, paths.leaves);
    if (paths.model !== undefined) await writeModel(pool, withLeaves, options, paths.model);
  });
}

export const trainCommand = new Command('train')
  .description(
    'Learn from self-play: leave values, and then a model of positions and of the chance of winning. ' +
      'A server uses NAME.leaves and NAME.model where they lie beside the list NAME.sd.',
  )
  .addOption(
    integerOption(
      '--games <count>',
      'games for the model, and for the last round of leaves; earlier rounds have fewer',
      20_000,
      1,
      10_000_000,
    ),
  )
  .addOption(integerOption('--rounds <count>', 'each round of leaves plays by the values of the one before', 5, 1, 100))
  .addOption(new Option('--only <part>', 'train just this').choices(['leaves', 'model']))
  .addOption(threadsOption())
  .addOption(seedOption())
  .addOption(lexiconOption())
  .option(
    '-o, --out <file>',
    'where to write (default: NAME.leaves in SCRABBLE_LEXICONS, or else here); the model goes beside it',
  )
  .action(train);
