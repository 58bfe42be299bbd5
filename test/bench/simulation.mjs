// The time of one sample of a two-ply simulation: one candidate on one deal. Then the rate of a new server's first
// simulations. With --print, it only lists its positions, for another engine.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { scenarioFromCgp } from '../../dist/analysis/cgp-scenario.js';
import { loadCatalog } from '../../dist/catalog/load-catalog.js';
import { seededRandom } from '../../dist/core/random.js';
import { UNLIMITED_BUDGET } from '../../dist/engine/budget.js';
import { leadingByEquity } from '../../dist/engine/equity/equity.js';
import { MoveGenerator } from '../../dist/engine/movegen/move-generator.js';
import { createRackSampler } from '../../dist/engine/simulation/rack-sampler.js';
import { simulate } from '../../dist/engine/simulation/simulation.js';
import { parseCgp } from '../../dist/formats/cgp/parse.js';
import { scratchFolder, startServer, timed } from './harness.mjs';

const [CANDIDATES, DEALS, POSITIONS] = [15, 200, 30];
/** With fewer in the bag, a rollout may go on past two plies. */
const MIN_BAG = 22;

const catalog = loadCatalog();
const scenarioAt = (cgp) => scenarioFromCgp(parseCgp(cgp, { catalog }));
const lines = readFileSync(new URL('../data/positions.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .slice(1)
  .map((row) => row.split('\t')[0].replace(/ (\S+)\/\S+ /, ' $1/ '))
  .filter((cgp, index) => index % 17 === 0 && scenarioAt(cgp).bagCount >= MIN_BAG)
  .slice(0, POSITIONS);

if (process.argv.includes('--print')) {
  console.log(lines.join('\n'));
  process.exit();
}

const generator = new MoveGenerator();

/** Named moves are never dropped, so each gets every deal. */
function sampleCount(scenario) {
  const moves = leadingByEquity(generator, scenario, CANDIDATES, UNLIMITED_BUDGET).map((move) =>
    generator.unpack(move),
  );
  const deal = createRackSampler(scenario, seededRandom(1));
  const effort = { candidates: CANDIDATES, plies: 2, minSamples: DEALS, maxSamples: DEALS };
  const results = simulate(generator, scenario, { ...effort, moves, deal, budget: UNLIMITED_BUDGET });
  return results.reduce((sum, { samples }) => sum + samples, 0);
}

const scenarios = lines.map(scenarioAt);
scenarios.slice(0, 3).forEach(sampleCount);
const { ms, result: samples } = await timed(() => scenarios.reduce((sum, each) => sum + sampleCount(each), 0));
console.log(`${((1000 * ms) / samples).toFixed(1)} µs a sample (${samples} samples of ${lines.length} positions)`);

if (!process.argv.includes('--no-server')) {
  const server = await startServer(scratchFolder());
  await sleep(2000);
  const body = { position: lines[1], candidates: CANDIDATES, timeMs: 250 };
  const counts = [];
  for (let round = 0; round < 8; round++) {
    const { candidates } = await server.call('/v1/analysis/simulation', { body });
    counts.push(candidates.reduce((sum, each) => sum + each.samples, 0));
  }
  await server.stop();
  console.log(`Samples in 250 ms, from two seconds after a server starts: ${counts.join(', ')}`);
}
