import { Command, Option } from 'commander';
import { isLevel } from '../../bots/levels';
import { MatchTally } from '../../bots/self-play/match-tally';
import { PRESETS, type Preset } from '../../rules/options';
import { DEFAULT_THINK_MS } from '../../server/settings';
import type { Workers } from '../../workers/pool/pool';
import { openCatalog } from '../catalog';
import { integerOption, lexiconOption, seedOption, threadsOption, type SeriesOptions } from '../options';
import { contenderOption, type Contender } from '../outside/contender';
import { asJson, asText } from './arena-report';
import { OutsideMatch } from './outside-match';
import { playInBatches, selfPlaySetupFor, withPool } from './series';

export interface ArenaOptions extends SeriesOptions {
  readonly a: Contender;
  readonly b: Contender;
  readonly timeMs: number;
  readonly preset: Preset;
  readonly json?: boolean;
}

/** The games that warm a thread up, as a share of those that it will play. */
const WARM_UP_SHARE = 1 / 3;

/** Gives the seconds that the games took. */
async function playAll(options: ArenaOptions, pool: Workers, tally: MatchTally): Promise<number> {
  const { threads, seed, timeMs } = options;
  const contenders = [options.a, options.b];
  const levels = contenders.filter(isLevel);
  const catalog = openCatalog();
  const match = { ...selfPlaySetupFor(options.lexicon, options.preset, catalog), levels, timeMs, seed };
  const outside = contenders.every(isLevel)
    ? undefined
    : new OutsideMatch({ ...match, contenders, threads }, catalog, pool);
  const label = contenders.map((each) => (isLevel(each) ? each : 'exec')).join(' against ');
  try {
    const warmUp = { ...match, games: outside ? 0 : Math.floor((WARM_UP_SHARE * options.games) / threads) };
    await Promise.all(Array.from({ length: threads }, () => pool.run('move', 'warmUpLevels', warmUp)));
    const began = performance.now();
    await playInBatches(label, options, async (first, end, thread) => {
      if (outside) {
        for (let game = first; game < end; game++) tally.add(game, await outside.play(game, thread));
      } else {
        const results = await pool.run('move', 'playMatch', { ...match, first, end });
        results.forEach((result, index) => tally.add(first + index, result));
      }
    });
    return (performance.now() - began) / 1000;
  } finally {
    await outside?.close();
  }
}

async function arena(given: ArenaOptions): Promise<void> {
  const options = { ...given, threads: Math.min(given.threads, given.games) };
  const tally = new MatchTally();
  const seconds = await withPool(options.threads, (pool) => playAll(options, pool, tally));
  console.log(options.json ? asJson(tally, seconds) : asText(tally, seconds, options));
}

export const arenaCommand = new Command('arena')
  .description('Play two levels or programs against each other, in pairs of games that swap the first move.')
  .addOption(contenderOption('--a <level>', 'the side whose win rate is given').makeOptionMandatory())
  .addOption(contenderOption('--b <level>', 'its opponent').makeOptionMandatory())
  .addOption(integerOption('--games <count>', 'how many games', 1000, 1, 100_000_000))
  .addOption(threadsOption())
  .addOption(seedOption())
  .addOption(integerOption('--time-ms <ms>', 'the most that a level thinks over a move', DEFAULT_THINK_MS, 1, 600_000))
  .addOption(new Option('--preset <name>', 'the rules').choices(PRESETS).default('tournament'))
  .addOption(lexiconOption())
  .option('--json', 'print the result as one line of JSON')
  .action(arena);
