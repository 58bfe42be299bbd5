// Plays a round robin of all the levels in the arena, and prints the ratings for src/bots/levels/ladder.ts.
// Usage: npm run bench:ratings -- [--games 400] [--slow-games 20] [--time-ms 50] [--seed 4001] [--threads N]
//                                 [--results FILE] [--again LEVEL,LEVEL]
// A pairing with a level that takes time has --slow-games. Pairings in the --results file are not played again, unless
// --again names one of their levels.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BOTS, isLevel, LEVELS } from '../../dist/bots/levels/index.js';
import { fitRatings } from './elo.mjs';
import { MAIN } from './harness.mjs';

const ANCHOR = 'static';
const ANCHOR_RATING = 1800;
const ROUNDED_TO = 10;

const { values: options } = parseArgs({
  options: {
    games: { type: 'string', default: '400' },
    'slow-games': { type: 'string', default: '20' },
    'time-ms': { type: 'string', default: '50' },
    seed: { type: 'string', default: '4001' },
    threads: { type: 'string' },
    results: { type: 'string' },
    again: { type: 'string' },
  },
});

function play(a, b, seed) {
  const isSlow = BOTS[a].takesTime || BOTS[b].takesTime;
  const timeMs = isSlow ? Number(options['time-ms']) : undefined;
  const given = {
    a,
    b,
    games: options[isSlow ? 'slow-games' : 'games'],
    seed,
    'time-ms': timeMs,
    threads: options.threads,
  };
  const flags = Object.entries(given).flatMap(([name, value]) => (value === undefined ? [] : [`--${name}=${value}`]));
  const { games, winRateA } = JSON.parse(execFileSync(process.execPath, [MAIN, 'arena', '--json', ...flags]));
  return { a, b, games, winRateA, seed, timeMs };
}

function keptMatches() {
  const again = options.again?.split(',') ?? [];
  const unknown = again.find((level) => !isLevel(level));
  if (unknown !== undefined) throw new Error(`--again takes levels (${LEVELS.join(', ')}), not "${unknown}".`);
  const kept = options.results && existsSync(options.results) ? JSON.parse(readFileSync(options.results, 'utf8')) : [];
  return kept.filter(({ a, b }) => [a, b].every((level) => isLevel(level) && !again.includes(level)));
}

const matches = keptMatches();
const pairings = LEVELS.flatMap((a, index) => LEVELS.slice(index + 1).map((b) => [a, b]));
for (const [index, [a, b]] of pairings.entries()) {
  if (matches.some((match) => [a, b].every((level) => level === match.a || level === match.b))) continue;
  // With one seed for all, the luck of the same few bags would run through every pairing.
  const match = play(a, b, Number(options.seed) + index);
  console.error(`${a} won ${(100 * match.winRateA).toFixed(1)}% of ${match.games} games against ${b}`);
  matches.push(match);
  if (options.results) writeFileSync(options.results, JSON.stringify(matches, null, 1));
}

const ratings = fitRatings(matches, ANCHOR, ANCHOR_RATING);
console.log(`${'Level'.padEnd(12)}Rating  Games`);
for (const level of LEVELS.toSorted((a, b) => ratings[a] - ratings[b])) {
  const games = matches.reduce((sum, match) => sum + ([match.a, match.b].includes(level) ? match.games : 0), 0);
  const rating = ROUNDED_TO * Math.round(ratings[level] / ROUNDED_TO);
  console.log(level.padEnd(12) + String(rating).padStart(6) + String(games).padStart(7));
}
