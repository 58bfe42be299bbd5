// What a user waits for, measured on the built command: the start, the computer's moves and compiling a word list.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../dist/main.js', import.meta.url));
const STARTS = 5;
const GAMES = 40;
const folder = mkdtempSync(join(tmpdir(), 'scrabble-bench-'));

async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

function report(label, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => sorted[Math.min(Math.floor(sorted.length * share), sorted.length - 1)].toFixed(1);
  console.log(`${label}: median ${at(0.5)} ms, 99% ${at(0.99)} ms, worst ${at(1)} ms (${times.length} times)`);
}

async function startServer() {
  const child = spawn(process.execPath, [MAIN], {
    cwd: folder,
    env: { PORT: '0' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(createInterface(child.stdout), 'line');
  const url = /listening on (\S+)\./.exec(line)[1];
  const call = async (path, { body, token } = {}) => {
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const text = typeof body === 'object' ? JSON.stringify(body) : body;
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', body: text, headers });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.headers.get('content-type').includes('json') ? response.json() : response.text();
  };
  await call('/healthz');
  return {
    call,
    megabytes: () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024),
    stop: () => child.kill() && once(child, 'exit'),
  };
}

const moveIn = (server, { game, token }) =>
  timed(() => server.call(`/v1/games/${game.id}/computer-move`, { body: {}, token }));

async function playGame(server, options) {
  const opened = await server.call('/v1/games', { body: options });
  const times = [];
  for (let status = 'active'; status === 'active';) {
    const { ms, result } = await moveIn(server, opened);
    times.push(ms);
    status = result.game.status;
  }
  return { opened, times };
}

/** Each position of a game while its racks are full, with seven blanks in the place of both. */
async function movesWithBlanks(server, { game, token }) {
  const times = [];
  for (let turn = 1; ; turn++) {
    const lines = (await server.call(`/v1/games/${game.id}/export?turn=${turn}`, { token })).split('\n');
    if (lines[32] === '') return times;
    const body = lines.slice(0, 33).with(1, 'bbbbbbb 0 bbbbbbb 0 C').join('\n');
    times.push((await moveIn(server, await server.call('/v1/games/import', { body }))).ms);
  }
}

async function healthDuring(server, work) {
  const times = [];
  let isDone = false;
  const result = work.finally(() => (isDone = true));
  while (!isDone) times.push((await timed(() => server.call('/healthz'))).ms);
  return { result: await result, times };
}

const startTimes = [];
for (let count = 0; count < STARTS; count++) {
  const { ms, result: server } = await timed(startServer);
  startTimes.push(ms);
  await server.stop();
}
report('Start, to the first answer', startTimes);

const server = await startServer();
try {
  await playGame(server, { seed: 0 });
  console.log(`Memory after one game: ${server.megabytes()} MB`);
  const games = [];
  for (let seed = 1; seed <= GAMES; seed++) games.push(await playGame(server, { seed }));
  report(
    'A greedy move over HTTP',
    games.flatMap(({ times }) => times),
  );
  console.log(`Memory after ${GAMES} more: ${server.megabytes()} MB`);

  const blankTimes = [];
  for (const { opened } of games.slice(0, 3)) blankTimes.push(...(await movesWithBlanks(server, opened)));
  report('With seven blanks', blankTimes);
  report('/healthz during such searches', (await healthDuring(server, movesWithBlanks(server, games[3].opened))).times);

  // Spelled backwards, the default list is a new one of the same size, and in no order.
  const words = (await server.call('/v1/lexicons/english/words.txt')).trim().split('\n');
  writeFileSync(join(folder, 'new.sd'), words.map((word) => [...word].reverse().join('')).join('\n'));
  const { ms } = await timed(() => execFileSync(process.execPath, [MAIN, 'compile', 'new.sd'], { cwd: folder }));
  console.log(`Compiling ${words.length} words: ${(ms / 1000).toFixed(1)} s`);
} finally {
  await server.stop();
  rmSync(folder, { recursive: true });
}
