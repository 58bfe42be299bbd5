// Asks a server to solve each endgame of a table, and checks the spreads that the table gives.
// Usage: npm run bench:endgames -- [table.tsv] [timeMs]
import { readFileSync } from 'node:fs';
import { quantile, scratchFolder, startServer, timed } from './harness.mjs';

const [file = new URL('../data/full-endgames.tsv', import.meta.url), timeMs = 10_000] = process.argv.slice(2);
const rows = readFileSync(file, 'utf8').trim().split('\n').slice(1);

const server = await startServer(scratchFolder());
const results = [];
for (const [position, expected] of rows.map((row) => row.split('\t'))) {
  const body = { position, timeMs: Number(timeMs) };
  const { ms, result } = await timed(() => server.call('/v1/analysis/endgame', { body }));
  const isWrong = Boolean(expected) && result.exact && result.spread !== Number(expected);
  const verdict = isWrong ? `WRONG, not ${expected}` : result.exact ? 'proved' : 'not proved';
  console.log(`${position.split(' ')[1].padEnd(16)}${ms.toFixed(0).padStart(6)} ms  ${result.spread}, ${verdict}`);
  results.push({ ms, isWrong, isProved: result.exact });
}
await server.stop();

const times = results.map(({ ms }) => ms);
const wrong = results.filter(({ isWrong }) => isWrong).length;
console.log(
  `${results.filter(({ isProved }) => isProved).length} of ${results.length} proved, ${wrong} wrong. ` +
    `Median ${quantile(times, 0.5).toFixed(0)} ms, three quarters within ${quantile(times, 0.75).toFixed(0)} ms.`,
);
if (wrong > 0) process.exitCode = 1;
