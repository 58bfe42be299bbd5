// Floods the server in each way that one caller can, and times another caller's `greedy` moves and hints meanwhile.
// Both come from the same address. `npm run bench:floods -- hints 10` runs the floods with "hints" in their names, 10 s each.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { sparsePosition } from '../support/sparse-position.cjs';
import { quantile, scratchFolder, startServer, timed } from './harness.mjs';

const REQUESTS = 200;
const PAUSE_MS = 100;
const COSTLY = sparsePosition('AEINRST?????');
/** Four tiles are in the bag. */
const LATE =
  '3WRUNG5MO/7R3U1A1/1QANAT1IF2NON1/5W1PA2KANA/4JIVED3RiT/5L2D4TI/3MEL2L3BEG/SILEX2BEECHY1I/2OUPA1ID6/4O1OF7/4R1YO7/3ET1ER7/3US1ZA7/3O3t7/3I3E7 ADEENOS/ 357/387 0';
/** Ordinary to look at, and so in the same queue as the other caller's jobs. */
const MIDDLING = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AEINR??/ 0/20 0';

// Each server's folder is removed at the exit.
process.setMaxListeners(0);

const [only = '', seconds = '5'] = process.argv.slice(2);
let server;
let hangUp;

/** Gives the status, or nothing once the flooder has hung up. */
async function send(path, { body, token } = {}) {
  const headers = token ? { authorization: `Bearer ${token}` } : {};
  const request = { method: body ? 'POST' : 'GET', body: typeof body === 'object' ? JSON.stringify(body) : body };
  try {
    const response = await fetch(server.url + path, { ...request, headers, signal: hangUp.signal });
    await response.arrayBuffer();
    return response.status;
  } catch (error) {
    if (!hangUp.signal.aborted) throw error;
  }
}

const inGame = ({ game, token }, tail, body) => send(`/v1/games/${game.id}${tail}`, { body, token });
const ask = ({ game, token }, tail, body) => server.call(`/v1/games/${game.id}${tail}`, { body, token });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));

/** A game for each request. */
async function gamesOf(position, spread) {
  const open = (token) => server.call('/v1/games/import', { body: position, token });
  const first = await open();
  if (spread === 'one game') return Array(REQUESTS).fill(first);
  return times(REQUESTS, () => open(spread === 'many games' ? first.token : undefined));
}

async function tableWithGuest() {
  const rules = { clock: { initialMs: 60_000 } };
  const { game } = await server.call('/v1/games', { body: { seats: [{ kind: 'human' }, { kind: 'open' }], rules } });
  return server.call(`/v1/games/${game.id}/join`, { body: { name: 'Guest' } });
}

/** Each makes what it needs, and gives the requests that are then sent over and over, all at once. */
const FLOODS = {
  'No flood': async () => [],
  'Ready on and off': async () => {
    const guest = await tableWithGuest();
    let ready = false;
    return [() => inGame(guest, '/ready', { ready: (ready = !ready) })];
  },
  Chat: async () => {
    const guest = await tableWithGuest();
    return [() => inGame(guest, '/chat', { text: '🙂'.repeat(500) })];
  },
  'Move lists, no token': async () =>
    times(REQUESTS, (offset) => () => send('/v1/analysis/moves', { body: { position: COSTLY, offset } })),
  'Simulations of 30 s, no token': async () =>
    times(REQUESTS, () => () => send('/v1/analysis/simulation', { body: { position: COSTLY, timeMs: 30_000 } })),
  'Inferences of 30 s, no token': async () => {
    const body = { position: COSTLY.replace(/ \S+/, ' ?????/'), move: {}, timeMs: 30_000 };
    return times(REQUESTS, () => () => send('/v1/analysis/inference', { body }));
  },
  'Pre-endgames of 30 s, no token': async () =>
    times(REQUESTS, () => () => send('/v1/analysis/pre-endgame', { body: { position: LATE, timeMs: 30_000 } })),
  'Imports of 2,000 turns, no token': async () => {
    const body = `#player1 a A\n#player2 b B\n${'>a: - +0 0\n>b: - +0 0\n'.repeat(1000)}`;
    return times(REQUESTS, () => () => send('/v1/games/import', { body }));
  },
  'Ordinary hints with two blanks, many tokens': async () =>
    (await gamesOf(MIDDLING, 'many tokens')).map((opened) => () => inGame(opened, '/hints')),
  'Autoplay at expert, many tokens': async () => {
    await times(REQUESTS, () =>
      server.call('/v1/games', { body: { mode: 'computer', level: 'expert', autoplay: true } }),
    );
    return [];
  },
};
for (const spread of ['one game', 'many games', 'many tokens']) {
  FLOODS[`Costly medium moves, ${spread}`] = async () =>
    (await gamesOf(COSTLY, spread)).map((opened) => () => inGame(opened, '/computer-move', { level: 'medium' }));
  FLOODS[`Costly hints, ${spread}`] = async () =>
    (await gamesOf(COSTLY, spread)).map((opened) => () => inGame(opened, '/hints'));
}

async function keepSending(request, statuses) {
  while (!hangUp.signal.aborted) {
    const status = await request();
    if (status) statuses[status] = (statuses[status] ?? 0) + 1;
    // Refusals come back at once, and would otherwise make this a test of the limit on requests.
    if (status >= 400) await sleep(PAUSE_MS);
  }
}

/** Plays seeded games with a hint before each move. Any refusal ends the benchmark. */
async function playAlongside(until) {
  const [moves, hints] = [[], []];
  for (let seed = 1; performance.now() < until; seed++) {
    const opened = await server.call('/v1/games', { body: { mode: 'human', seed } });
    for (let status = 'active'; status === 'active' && performance.now() < until; await sleep(PAUSE_MS)) {
      hints.push((await timed(() => ask(opened, '/hints'))).ms);
      const { ms, result } = await timed(() => ask(opened, '/computer-move', { level: 'greedy' }));
      moves.push(ms);
      ({ status } = result.game);
    }
  }
  return { moves, hints };
}

async function untilIdle() {
  while (/^scrabble_jobs_(running|waiting) [1-9]/m.test(await server.call('/metrics'))) await sleep(10);
}

const figures = (values) =>
  `median ${Math.round(quantile(values, 0.5))} ms, worst ${Math.round(quantile(values, 1))} ms`;

for (const [name, prepare] of Object.entries(FLOODS).filter(([each]) => each.includes(only))) {
  const settings = { SCRABBLE_WORKERS: '2', SCRABBLE_MAX_CHAT_PER_MINUTE: '10000' };
  server = await startServer(scratchFolder(), { settings });
  hangUp = new AbortController();
  setMaxListeners(0, hangUp.signal);
  // A job waits for the workers to have started.
  await server.call('/v1/lexicons/english/anagrams?letters=a');
  const requests = await prepare();
  const statuses = {};
  const flood = Promise.all(requests.map((request) => keepSending(request, statuses)));
  await sleep(PAUSE_MS);
  const { moves, hints } = await playAlongside(performance.now() + 1000 * Number(seconds));
  hangUp.abort();
  console.log(`${name}: greedy move ${figures(moves)}; hint ${figures(hints)} (${moves.length} of each)`);
  if (requests.length > 0) {
    const idleMs = Math.round((await timed(() => flood.then(untilIdle))).ms);
    console.log(
      `  The flood's answers: ${JSON.stringify(statuses)}. The workers were idle ${idleMs} ms after it hung up.`,
    );
  }
  await server.stop();
}
