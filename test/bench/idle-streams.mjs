// Holds idle streams open, two on each timed table, and reads the server's memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startPostgres } from '../support/postgres.cjs';
import { report, scratchFolder, startServer, timed } from './harness.mjs';

const { values: options } = parseArgs({
  // Each process needs an open file for each stream, and some to spare: see `ulimit -Hn`.
  options: { streams: { type: 'string', default: '20000' }, postgres: { type: 'boolean' } },
});
const OPENING_AT_ONCE = 16;
/** Long enough for two keep-alives on every stream. */
const HOLD_MS = 35_000;

const database = options.postgres ? (await startPostgres()).url : undefined;
const settings = { SCRABBLE_DB: database, SCRABBLE_MAX_STREAMS_PER_ADDRESS: options.streams };
const server = await startServer(scratchFolder(), { settings });
const tables = [];
let [openCount, peak] = [0, 0];

async function openTable() {
  const body = { seats: [{ kind: 'human' }, { kind: 'open' }], rules: { clock: { initialMs: 1_500_000 } } };
  const { game, token } = await server.call('/v1/games', { body });
  const path = `/v1/games/${game.id}`;
  const tokens = [token, (await server.call(`${path}/join`, { body: { name: 'Guest' } })).token];
  for (const token of tokens) await server.call(`${path}/ready`, { body: {}, token });
  const streams = await Promise.all(tokens.map((token) => server.open(`${path}/events`, { token })));
  for (const stream of streams) stream.resume().on('error', () => openCount--);
  openCount += streams.length;
  tables.push({ path, token, stream: streams[1] });
}

const watching = setInterval(() => (peak = Math.max(peak, server.megabytes())), 1000);
let left = Number(options.streams) / 2;
const keepOpening = async () => {
  while (left-- > 0) await openTable();
};
await Promise.all(Array.from({ length: OPENING_AT_ONCE }, keepOpening));
await sleep(HOLD_MS);
clearInterval(watching);
console.log(`${openCount} streams open on ${tables.length} tables: ${server.megabytes()} MB, and ${peak} MB at most`);

const delays = [];
for (const { path, token, stream } of tables.slice(0, 500)) {
  const updated = new Promise((resolve) => stream.on('data', (chunk) => chunk.includes('event: update') && resolve()));
  delays.push((await timed(() => Promise.all([updated, server.call(`${path}/pass`, { body: {}, token })]))).ms);
}
report('From a move to its event', delays);
await server.stop();
