// Many clients play whole games as fast as they can, by turns with the same load on a bare Express route.
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { gameRequests, runLoad, withKey } from './game-load.mjs';
import { quantile, scratchFolder, scriptFor, startServer } from './harness.mjs';

const { values: options } = parseArgs({
  options: {
    clients: { type: 'string', default: '32' },
    seconds: { type: 'string', default: '10' },
    rounds: { type: 'string', default: '3' },
    // The dist/main.js of another checkout, to run by turns with this one.
    against: { type: 'string' },
    // What the moves send as Accept-Encoding, such as gzip or br.
    encoding: { type: 'string' },
    // Adds the same loads with an Idempotency-Key on every request, as the client library sends one.
    keys: { type: 'boolean' },
    sync: { type: 'string', default: 'normal' },
  },
});
const SEEDS = 50;
const WARM_UP_SECONDS = 3;

const run = ({ url }, requestsOf, seconds) => runLoad(url, requestsOf, seconds, Number(options.clients));

const bareExpress = fileURLToPath(new URL('bare-express.mjs', import.meta.url));
const bare = await startServer(scratchFolder(), { command: [process.execPath, bareExpress] });
const settings = { SCRABBLE_SYNC: options.sync };
const server = await startServer(scratchFolder(), { settings });
const scripts = [];
while (scripts.length < SEEDS) scripts.push(await scriptFor(server, scripts.length, 2));
const games = (computer) => (client) => gameRequests(client % SEEDS, scripts[client % SEEDS], { ...options, computer });
const loads = [
  { name: 'Bare Express', target: bare, requestsOf: () => [{ path: '/healthz', counted: true }], rounds: [] },
  { name: 'Moves between people', target: server, requestsOf: games(false), rounds: [] },
  { name: 'Moves against greedy', target: server, requestsOf: games(true), rounds: [] },
];
const other =
  options.against &&
  (await startServer(scratchFolder(), { settings, command: [process.execPath, resolve(options.against)] }));
if (other) {
  for (const [index, load] of loads.slice(1).entries()) {
    loads.splice(2 * index + 2, 0, { ...load, name: `${load.name}, on the other`, target: other, rounds: [] });
  }
}
if (options.keys) {
  for (const load of loads.filter(({ target }) => target === server)) {
    const requestsOf = (client) => load.requestsOf(client).map(withKey);
    loads.splice(loads.indexOf(load) + 1, 0, { ...load, name: `${load.name}, with keys`, requestsOf, rounds: [] });
  }
}

for (const { target, requestsOf } of loads) await run(target, requestsOf, WARM_UP_SECONDS);
for (let round = 0; round < Number(options.rounds); round++) {
  for (const { target, requestsOf, rounds } of loads)
    rounds.push(await run(target, requestsOf, Number(options.seconds)));
}
console.log(`${options.clients} clients; the middle of ${options.rounds} rounds of ${options.seconds} s`);
for (const { name, rounds } of loads) {
  const rates = rounds.map(({ rate }) => rate);
  const shares = rates.map((rate, round) => rate / loads[0].rounds[round].rate);
  const times = rounds.flatMap(({ times }) => times);
  const [median, tail] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(1));
  const share = `${quantile(shares, 0.5).toFixed(2)} of bare (${shares.map((each) => each.toFixed(2)).join(', ')})`;
  console.log(`${name}: ${Math.round(quantile(rates, 0.5))} a second, ${share}; median ${median} ms, 99% ${tail} ms`);
}
console.log(`Memory: ${server.megabytes()} MB${other ? `, and ${other.megabytes()} MB on the other` : ''}`);
await Promise.all([bare.stop(), server.stop(), other?.stop()]);
