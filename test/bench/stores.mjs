// Timed games with a key on every move, by turns on SQLite, and on PostgreSQL through one server and through two.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { createDatabase, startPostgres } from '../support/postgres.cjs';
import { gameRequests, runLoad, withKey } from './game-load.mjs';
import { quantile, report, scratchFolder, scriptFor, startServer } from './harness.mjs';
import { usageOf } from './postgres-usage.mjs';

const { values: options } = parseArgs({
  options: { seconds: { type: 'string', default: '8' }, rounds: { type: 'string', default: '3' } },
});
const [CLIENTS, SEEDS, WARM_UP_SECONDS] = [32, 20, 4];
const rules = { clock: { initialMs: 1_500_000 } };
/** The delay is measured well short of saturation. */
const [WATCHED_GAMES, MOVES_A_SECOND, MOVES_EACH] = [50, 100, 20];
/** A tournament game's 50 minutes over some 25 moves are slower than this, and blitz is not much faster. */
const SECONDS_A_MOVE = 30;

const postgres = await startPostgres();

async function siteOn(name, serverCount, url) {
  const start = () => startServer(scratchFolder(), { settings: { SCRABBLE_DB: url } });
  return { name, url, servers: await Promise.all(Array.from({ length: serverCount }, start)), rounds: [], delays: [] };
}

/** Moves go to the first server, and the stream is on the last. */
async function timeDelays({ servers, delays }, seed) {
  const { game, token } = await servers[0].call('/v1/games', {
    body: { seed, seats: Array(2).fill({ kind: 'human' }), rules },
  });
  const stream = await servers.at(-1).open(`/v1/games/${game.id}/events`, { token });
  const sentAt = new Map();
  stream.setEncoding('utf8').on('data', (chunk) => {
    for (const [, number] of chunk.matchAll(/"turns":\[\{"number":(\d+)/g)) {
      delays.push(performance.now() - sentAt.get(Number(number)));
    }
  });
  for (const { number, type, body } of scripts[seed].slice(0, MOVES_EACH)) {
    await sleep((Math.random() * 2000 * WATCHED_GAMES) / MOVES_A_SECOND);
    sentAt.set(number, performance.now());
    await servers[0].call(`/v1/games/${game.id}/${type}`, { body, token, key: randomUUID() });
  }
  await sleep(200);
  stream.destroy();
}

async function timeLoad({ servers, url }, seconds) {
  const requestsOf = (client) => gameRequests(client % SEEDS, scripts[client % SEEDS], { rules }).map(withKey);
  const before = url && (await usageOf(postgres, url));
  const urls = servers.map((server) => server.url);
  const result = await runLoad(urls, requestsOf, seconds, CLIENTS);
  const after = url && (await usageOf(postgres, url));
  return { ...result, perMove: (name) => (after[name] - before[name]) / result.times.length };
}

const sites = [
  await siteOn('SQLite', 1),
  await siteOn('PostgreSQL, one server', 1, await createDatabase(postgres.url)),
  await siteOn('PostgreSQL, two servers', 2, await createDatabase(postgres.url)),
];
const scripts = [];
while (scripts.length < SEEDS) scripts.push(await scriptFor(sites[0].servers[0], scripts.length, 2));

for (const site of sites) await timeLoad(site, WARM_UP_SECONDS);
for (let round = 0; round < Number(options.rounds); round++) {
  for (const site of sites) site.rounds.push(await timeLoad(site, Number(options.seconds)));
}
for (const site of sites)
  await Promise.all(Array.from({ length: WATCHED_GAMES }, (_, game) => timeDelays(site, game % SEEDS)));

console.log(`${CLIENTS} clients; the middle of ${options.rounds} rounds of ${options.seconds} s`);
for (const { name, url, rounds, delays } of sites) {
  const middle = (figureOf) => quantile(rounds.map(figureOf), 0.5);
  console.log(`${name}: ${Math.round(middle(({ rate }) => rate))} moves a second`);
  report(
    '  A move at that rate',
    rounds.flatMap(({ times }) => times),
  );
  report(`  From a move to its event, at ${MOVES_A_SECOND} moves a second`, delays);
  if (!url) continue;
  const [ms, log, stored] = ['processorMs', 'logBytes', 'storedBytes'].map((each) =>
    middle(({ perMove }) => perMove(each)),
  );
  console.log(
    `  PostgreSQL, for each move: ${ms.toFixed(2)} ms of a core, ${Math.round(log)} bytes logged, ${Math.round(stored)} stored`,
  );
  console.log(
    `  One core, half used, carries ${Math.round((500 / ms) * SECONDS_A_MOVE)} games with a move every ${SECONDS_A_MOVE} s`,
  );
}
await Promise.all(sites.flatMap(({ servers }) => servers.map((server) => server.stop())));
