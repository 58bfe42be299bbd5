// Holds 2,000 streams open on 500 timed tables while they play real games, and times each move to its four events.
import { setTimeout as sleep } from 'node:timers/promises';
import { report, scratchFolder, scriptFor, startServer } from './harness.mjs';

const TABLES = 500;
const SEATS = 4;
const PLAYS = 20;
const MOVES_A_SECOND = Number(process.argv[2] ?? 250);
const SEEDS = 10;

const server = await startServer(scratchFolder());
const latencies = [];

async function openTable(seed, script) {
  const seats = [{ kind: 'human' }, ...Array(SEATS - 1).fill({ kind: 'open' })];
  const rules = { clock: { initialMs: 1_500_000 } };
  const { game, token } = await server.call('/v1/games', { body: { seed, seats, rules } });
  const table = { path: `/v1/games/${game.id}`, script, tokens: [token], sentAt: new Map() };
  while (table.tokens.length < SEATS) {
    table.tokens.push((await server.call(`${table.path}/join`, { body: { name: `P${table.tokens.length}` } })).token);
  }
  for (const token of table.tokens) {
    await server.call(`${table.path}/ready`, { body: {}, token });
    timeEvents(table, await server.open(`${table.path}/events`, { token }));
  }
  return table;
}

function timeEvents({ sentAt }, stream) {
  let pending = '';
  stream.setEncoding('utf8').on('data', (chunk) => {
    const events = (pending + chunk).split('\n\n');
    pending = events.pop();
    for (const event of events) {
      const turn = /"turns":\[\{"number":(\d+)/.exec(event)?.[1];
      if (turn) latencies.push(performance.now() - sentAt.get(Number(turn)));
    }
  });
}

/** Each move is due at a random moment of its own slot, and is timed from then, however late it gets sent. */
async function playScript({ path, script, tokens, sentAt }, began) {
  const slotMs = (1000 * TABLES) / MOVES_A_SECOND;
  for (const [index, { number, seat, body }] of script.entries()) {
    const due = began + slotMs * (index + Math.random());
    await sleep(due - performance.now());
    sentAt.set(number, Math.min(due, performance.now()));
    await server.call(`${path}/play`, { body, token: tokens[seat] });
  }
}

try {
  const scripts = [];
  for (let seed = 0; scripts.length < SEEDS; seed++) {
    const script = (await scriptFor(server, seed, SEATS)).slice(0, PLAYS).filter(({ type }) => type === 'play');
    if (script.length === PLAYS) scripts.push([seed, script]);
  }
  console.log(`Memory before the tables: ${server.megabytes()} MB`);
  const tables = [];
  while (tables.length < TABLES) tables.push(await openTable(...scripts[tables.length % SEEDS]));
  console.log(`With ${TABLES * SEATS} streams on ${TABLES} tables: ${server.megabytes()} MB`);

  const began = performance.now();
  await Promise.all(tables.map((table) => playScript(table, began)));
  await sleep(500);
  if (latencies.length !== TABLES * SEATS * PLAYS) throw new Error(`Only ${latencies.length} events arrived`);
  report(`From a move to its event, at ${MOVES_A_SECOND} moves a second`, latencies);
  console.log(`After ${TABLES * PLAYS} moves: ${server.megabytes()} MB`);
} finally {
  await server.stop();
}
