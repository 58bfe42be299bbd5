// What a user waits for, measured on the built command: the start, the computer's moves and compiling a word list.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAIN, report, startServer, timed } from './harness.mjs';

const STARTS = 5;
const GAMES = 40;
const folder = mkdtempSync(join(tmpdir(), 'scrabble-bench-'));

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
  const { ms, result: server } = await timed(() => startServer(folder));
  startTimes.push(ms);
  await server.stop();
}
report('Start, to the first answer', startTimes);

const server = await startServer(folder);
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
