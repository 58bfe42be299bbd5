// What a user waits for, measured on the built command: the start, the computer's moves, searches and compiling a word list.
import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { MAIN, report, scratchFolder, startServer, timed } from './harness.mjs';

const STARTS = 5;
const GAMES = 4;
const LEVELS = ['easy', 'casual', 'medium', 'club', 'greedy', 'bigram', 'minimax', 'static', 'positional', 'expert'];
const MIDGAME = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTUW/ 0/20 0';
const REVIEWS = 20;
const CROWD = 200;
const folder = scratchFolder();

const run = (...args) => promisify(execFile)(process.execPath, [MAIN, ...args], { cwd: folder });

const moveIn = (server, { game, token }, level) =>
  timed(() => server.call(`/v1/games/${game.id}/computer-move`, { body: { level }, token }));

async function playGame(server, seed, level) {
  const opened = await server.call('/v1/games', { body: { seed } });
  const times = [];
  for (let status = 'active'; status === 'active';) {
    const { ms, result } = await moveIn(server, opened, level);
    times.push(ms);
    status = result.game.status;
  }
  return { opened, times };
}

/** Each position of a game while its racks are full, with seven blanks in the place of both. */
async function movesWithBlanks(server, { game, token }, level) {
  const times = [];
  for (let turn = 1; ; turn++) {
    const lines = (await server.call(`/v1/games/${game.id}/export?turn=${turn}`, { token })).split('\n');
    if (lines[32] === '') return times;
    const body = lines.slice(0, 33).with(1, 'bbbbbbb 0 bbbbbbb 0 C').join('\n');
    times.push((await moveIn(server, await server.call('/v1/games/import', { body }), level)).ms);
  }
}

/** Times `/healthz` and a person's play, by turns, until the work is done. */
async function reportDuring(label, server, work) {
  const [healthTimes, playTimes] = [[], []];
  let isDone = false;
  const result = work.finally(() => (isDone = true));
  while (!isDone) {
    const { game, token } = await server.call('/v1/games', { body: { seed: 8 } });
    const play = () => server.call(`/v1/games/${game.id}/play`, { body: { at: '8H', word: 'TAX' }, token });
    playTimes.push((await timed(play)).ms);
    healthTimes.push((await timed(() => server.call('/healthz'))).ms);
    await sleep(20);
  }
  report(`/healthz ${label}`, healthTimes);
  report(`A person's play ${label}`, playTimes);
  return result;
}

async function crowdOfExperts(server) {
  const games = [];
  for (let seed = 0; seed < CROWD; seed++) games.push(await server.call('/v1/games', { body: { seed } }));
  const body = { position: MIDGAME, timeMs: 9000, candidates: 100, plies: 10 };
  const simulation = server.call('/v1/analysis/simulation', { body });
  await sleep(500);
  const moves = Promise.all(games.map((game) => moveIn(server, game, 'expert')));
  await sleep(500);
  await reportDuring('while searches fill the pool', server, simulation);
  return (await moves).map(({ ms }) => ms);
}

async function solveEndgames(server) {
  const rows = readFileSync(new URL('../data/endgames.tsv', import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .slice(1);
  const times = [];
  for (const [position, spread] of rows.map((row) => row.split('\t'))) {
    const { ms, result } = await timed(() => server.call('/v1/analysis/endgame', { body: { position } }));
    if (!result.exact || result.spread !== Number(spread)) throw new Error(`Wrong answer for ${position}`);
    times.push(ms);
  }
  return times;
}

/** Games at `medium` miss many bingos, and listing those is most of the work. */
async function reportReviews(server) {
  const times = [];
  const turnCounts = [];
  for (let seed = 1; seed <= REVIEWS; seed++) {
    const { opened } = await playGame(server, seed, 'medium');
    const { ms, result } = await timed(() => server.call(`/v1/games/${opened.game.id}/review`));
    times.push(ms);
    turnCounts.push(result.turns.length);
    writeFileSync(join(folder, `${seed}.gcg`), await server.call(`/v1/games/${opened.game.id}/export?format=gcg`));
  }
  report(`A review of ${Math.min(...turnCounts)} to ${Math.max(...turnCounts)} turns`, times);
  const commandTimes = [];
  for (let seed = 1; seed <= REVIEWS; seed++) {
    commandTimes.push((await timed(() => run('review', `${seed}.gcg`))).ms);
  }
  report('  by the command, with its start', commandTimes);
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
  const { opened } = await playGame(server, 0, 'greedy');
  console.log(`Memory after one game: ${server.megabytes()} MB`);
  for (const level of LEVELS) {
    const times = [];
    for (let seed = 1; seed <= GAMES; seed++) times.push(...(await playGame(server, seed, level)).times);
    report(`A move at ${level}`, times);
    report('  with seven blanks', await movesWithBlanks(server, opened, level));
  }
  await reportReviews(server);
  report('An endgame', await solveEndgames(server));
  report(`${CROWD} expert moves asked for at once`, await crowdOfExperts(server));
  console.log(`Memory after all that: ${server.megabytes()} MB`);

  const began = performance.now();
  await moveIn(server, await server.call('/v1/games', { body: { lexicon: 'spanish' } }), 'static');
  console.log(`The first game in Spanish, to its first computer move: ${Math.round(performance.now() - began)} ms`);

  // Spelled backwards, the default list is a new one of the same size, and in no order.
  const words = (await server.call('/v1/lexicons/english/words.txt')).trim().split('\n');
  writeFileSync(join(folder, 'new.sd'), words.map((word) => [...word].reverse().join('')).join('\n'));
  const { ms } = await timed(() => run('compile', 'new.sd'));
  console.log(`Compiling ${words.length} words: ${(ms / 1000).toFixed(1)} s`);
} finally {
  await server.stop();
}
