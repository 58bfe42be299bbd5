// Swiss rounds of 256, then a contest of 64 computers whose server is killed again and again. `--postgres` runs both there.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import Sqlite from 'better-sqlite3';
import { unzipSync } from 'fflate';
import { seededRandom } from '../../dist/core/random.js';
import { createDatabase, query, startPostgres } from '../support/postgres.cjs';
import { quantile, scratchFolder, startServer, timed } from './harness.mjs';

const { values: options } = parseArgs({
  options: {
    postgres: { type: 'boolean', default: false },
    rounds: { type: 'string', default: '12' },
    seed: { type: 'string', default: '1' },
  },
});
const SWISS = { entrants: 256, rounds: Number(options.rounds) };
const CONTEST = { entrants: 64, rounds: 6, levels: ['easy', 'casual', 'greedy', 'static'], kills: 8 };
const POLL_MS = 5;
const STUCK_MS = 60_000;
const seed = Number(options.seed);
const random = seededRandom(seed);
const postgres = options.postgres && (await startPostgres());

/** A database of its own, and a server on it that can be killed and started again. */
async function newSite() {
  const folder = scratchFolder();
  const location = postgres ? await createDatabase(postgres.url) : join(folder, 'games.db');
  const start = () => startServer(folder, { settings: { SCRABBLE_DB: location } });
  const site = {
    server: await start(),
    call: (path, request) => site.server.call(path, request),
    async crash() {
      await site.server.stop('SIGKILL');
      site.server = await start();
    },
    async storedGameCount() {
      const sql = 'SELECT count(*) AS count FROM games';
      const [{ count }] = postgres ? await query(location, sql) : new Sqlite(location).prepare(sql).all();
      return Number(count);
    },
  };
  return site;
}

async function newTournament(site, { entrants, rounds }, settings, entryOf) {
  const body = { name: 'Benchmark', format: 'swiss', rounds, game: { seed }, ...settings };
  const { tournament, token } = await site.call('/v1/tournaments', { body });
  const path = `/v1/tournaments/${tournament.id}`;
  for (let index = 0; index < entrants; index++) await site.call(`${path}/entrants`, { body: entryOf(index), token });
  return { path, token };
}

/** Times the work, and the longest that another client waited for an answer meanwhile. */
async function timedWithStall(site, work) {
  let [isDone, stallMs] = [false, 0];
  const probing = (async () => {
    while (!isDone) {
      stallMs = Math.max(stallMs, (await timed(() => site.call('/healthz'))).ms);
      await sleep(POLL_MS);
    }
  })();
  const timing = await timed(work).finally(() => (isDone = true));
  await probing;
  return { ...timing, stallMs };
}

async function timeArchive(site, path) {
  const before = site.server.megabytes();
  const { ms, stallMs, result } = await timedWithStall(site, async () =>
    buffer(await site.server.open(`${path}/games.zip`)),
  );
  const count = Object.keys(unzipSync(result)).length;
  const size = `${count} games, ${Math.round(result.length / 1024)} kB`;
  const memory = `the server went from ${before} to ${site.server.megabytes()} MB`;
  console.log(
    `  Its archive (${size}): ${ms.toFixed(0)} ms, others waited at most ${stallMs.toFixed(0)} ms, ${memory}`,
  );
  return count;
}

async function timeSwiss(overTheBoard) {
  const site = await newSite();
  const { path, token } = await newTournament(site, SWISS, { overTheBoard }, (index) => ({ name: `Entrant ${index}` }));
  const [times, stalls, met] = [[], [], new Set()];
  for (let number = 1; number <= SWISS.rounds; number++) {
    const { ms, stallMs, result } = await timedWithStall(site, () => site.call(`${path}/rounds`, { body: {}, token }));
    times.push(ms);
    stalls.push(stallMs);
    for (const { index, entrants } of result.pairings) {
      met.add(entrants.toSorted().join());
      const body = { scores: [300 + random(200), 300 + random(200)] };
      await site.call(`${path}/rounds/${number}/pairings/${index}/result`, { method: 'PUT', body, token });
    }
  }
  const figures = (values) =>
    `median ${quantile(values, 0.5).toFixed(0)} ms, worst ${quantile(values, 1).toFixed(0)} ms`;
  const repeats = (SWISS.entrants / 2) * SWISS.rounds - met.size;
  console.log(
    `Swiss, ${SWISS.entrants} entrants, ${SWISS.rounds} rounds, ${overTheBoard ? 'over the board' : 'with tables'}`,
  );
  console.log(`  Pairing a round: ${figures(times)}; ${repeats} repeats`);
  console.log(`  The longest wait of another request in each: ${figures(stalls)}`);
  if (!overTheBoard) await timeArchive(site, path);
  await site.server.stop();
}

/** Works out the standings from the games alone, and holds the server's to them. */
async function checkStandings(site, path, gameCount) {
  const { status, entrants, rounds } = await site.call(path);
  assert.deepEqual([status, rounds.length], ['finished', CONTEST.rounds]);
  const gameIds = new Set(rounds.flatMap(({ pairings }) => pairings.map(({ game }) => game)));
  assert.deepEqual([gameIds.size, await site.storedGameCount()], [gameCount, gameCount]);
  const tallies = Object.fromEntries(entrants.map(({ name }) => [name, { wins: 0, losses: 0, spread: 0 }]));
  for (const id of gameIds) {
    const { status, seats, result } = await site.call(`/v1/games/${id}`);
    assert.equal(status, 'finished');
    for (const [seat, { name, score }] of seats.entries()) {
      const wins = result.winners.includes(seat) ? 1 / result.winners.length : 0;
      tallies[name].wins += wins;
      tallies[name].losses += 1 - wins;
      tallies[name].spread += score - seats[1 - seat].score;
    }
  }
  const { items } = await site.call(`${path}/standings`);
  const standings = items.map(({ entrant, wins, losses, spread }) => [entrant.name, { wins, losses, spread }]);
  assert.deepEqual(Object.fromEntries(standings), tallies);
  assert.ok(items.every(({ wins, losses }) => wins + losses === CONTEST.rounds));
}

async function runContest() {
  const { entrants, rounds, levels, kills } = CONTEST;
  const site = await newSite();
  const { path, token } = await newTournament(site, CONTEST, { autoPair: true }, (index) => ({
    name: `Computer ${index}`,
    level: levels[index % levels.length],
  }));
  const [tableCount, gameCount] = [entrants / 2, (entrants / 2) * rounds];
  let resultCount = 0;
  const waitForResults = async (wanted) => {
    let progressAt = performance.now();
    do {
      const count = (await site.call(`${path}/standings`)).items.reduce((sum, { wins }) => sum + wins, 0);
      assert.ok(count >= resultCount, 'A result has been lost.');
      if (count > resultCount) [resultCount, progressAt] = [count, performance.now()];
      assert.ok(performance.now() - progressAt < STUCK_MS, `The contest is stuck at ${count} results.`);
    } while (resultCount < wanted && (await sleep(POLL_MS, true)));
  };
  // Half of the kills come as a round ends, when the next is being paired. The others come as results are being entered.
  const moments = Array.from({ length: kills }, (_, kill) =>
    kill % 2 === 0 ? tableCount * (1 + random(rounds - 1)) : 1 + random(gameCount - tableCount),
  );
  const killedAt = [];
  const { ms } = await timed(async () => {
    await site.call(`${path}/rounds`, { body: {}, token });
    for (const moment of moments.sort((a, b) => a - b)) {
      await waitForResults(moment);
      await sleep(random(20));
      killedAt.push(resultCount);
      await site.crash();
    }
    await waitForResults(gameCount);
  });
  await checkStandings(site, path, gameCount);
  console.log(
    `${entrants} computers, ${rounds} rounds: ${(ms / 1000).toFixed(1)} s, with kills after ${killedAt.join(', ')} results`,
  );
  console.log(`  The standings agree with all ${gameCount} games, and the database holds no other`);
  assert.equal(await timeArchive(site, path), gameCount);
  await site.server.stop();
}

await timeSwiss(true);
await timeSwiss(false);
await runContest();
