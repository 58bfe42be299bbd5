import { Command, Option } from 'commander';
import { LEVELS, type Level } from '../../bots/levels';
import type { SideResult } from '../../bots/self-play/match';
import { MatchTally } from '../../bots/self-play/match-tally';
import { PRESETS, type Preset } from '../../rules/options';
import { DEFAULT_THINK_MS } from '../../server/settings';
import { plural } from '../../util/text';
import { integerOption, lexiconOption, seedOption, threadsOption, type SeriesOptions } from '../options';
import { playInBatches, selfPlaySetupFor, withPool } from './series';

interface ArenaOptions extends SeriesOptions {
  readonly a: Level;
  readonly b: Level;
  readonly timeMs: number;
  readonly preset: Preset;
  readonly json?: boolean;
}

const meanPlay = ({ playPoints, plays }: SideResult): number => playPoints / Math.max(plays, 1);
const turnMs = ({ thinkingMs, turns }: SideResult): number => thinkingMs / Math.max(turns, 1);

function formatTime(ms: number): string {
  return ms < 1 ? `${(1000 * ms).toFixed(0)} µs` : `${ms.toFixed(1)} ms`;
}

function asJson({ games, sides: [a, b], winRate, interval }: MatchTally, seconds: number): string {
  return JSON.stringify({
    games,
    turns: a.turns + b.turns,
    seconds,
    winRateA: winRate,
    intervalA: interval,
    meanA: a.score / games,
    meanB: b.score / games,
    meanPlayA: meanPlay(a),
    meanPlayB: meanPlay(b),
    turnMsA: turnMs(a),
    turnMsB: turnMs(b),
  });
}

function asText({ games, sides, winRate, interval }: MatchTally, seconds: number, options: ArenaOptions): string {
  const { a, b, preset, seed } = options;
  const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;
  const row = (label: string, cells: string[]): string =>
    label.padEnd(16) + cells.map((cell) => cell.padStart(12)).join('');
  const sideRow = (label: string, cellOf: (side: SideResult) => string): string => row(label, sides.map(cellOf));
  const turns = sides[0].turns + sides[1].turns;
  return [
    `${a} won ${percent(winRate)} of ${plural(games, 'game')} against ${b} (95% interval: ${interval.map(percent).join(' to ')}).`,
    '',
    row('', [a, b]),
    sideRow('Mean game', ({ score }) => (score / games).toFixed(1)),
    sideRow('Mean play', (side) => meanPlay(side).toFixed(1)),
    sideRow('Time to choose', (side) => formatTime(turnMs(side))),
    '',
    `${turns} turns in ${seconds.toFixed(1)} s on ${plural(options.threads, 'thread')}: ` +
      `${formatTime((1000 * seconds * options.threads) / turns)} a turn, with the rules. Preset ${preset}, seed ${seed}.`,
  ].join('\n');
}

async function arena(given: ArenaOptions): Promise<void> {
  const options = { ...given, threads: Math.min(given.threads, given.games) };
  const { a, b, threads, seed, timeMs } = options;
  const match = { ...selfPlaySetupFor(options.lexicon, options.preset), levels: [a, b] as const, timeMs };
  const tally = new MatchTally();
  const seconds = await withPool(threads, async (pool) => {
    await Promise.all(Array.from({ length: threads }, () => pool.run('move', 'warmUpLevels', match)));
    const began = performance.now();
    await playInBatches(`${a} against ${b}`, options, async (first, end) => {
      const results = await pool.run('move', 'playMatch', { ...match, seed, first, end });
      results.forEach((result, index) => tally.add(first + index, result));
    });
    return (performance.now() - began) / 1000;
  });
  console.log(options.json ? asJson(tally, seconds) : asText(tally, seconds, options));
}

export const arenaCommand = new Command('arena')
  .description('Play two levels against each other. Games come in pairs, with the same bag and the first move swapped.')
  .addOption(new Option('--a <level>', 'the level whose win rate is given').choices(LEVELS).makeOptionMandatory())
  .addOption(new Option('--b <level>', 'its opponent').choices(LEVELS).makeOptionMandatory())
  .addOption(integerOption('--games <count>', 'how many games', 1000, 1, 100_000_000))
  .addOption(threadsOption())
  .addOption(seedOption())
  .addOption(integerOption('--time-ms <ms>', 'the most that a level thinks over a move', DEFAULT_THINK_MS, 1, 600_000))
  .addOption(new Option('--preset <name>', 'the rules').choices(PRESETS).default('tournament'))
  .addOption(lexiconOption())
  .option('--json', 'print the result as one line of JSON')
  .action(arena);
