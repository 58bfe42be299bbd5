// The costliest requests that the default limits allow: how long each takes, and how long it holds up everybody else.
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { sparsePosition } from '../support/sparse-position.cjs';
import { scratchFolder, startServer, timed } from './harness.mjs';

const LEVELS = ['easy', 'casual', 'medium', 'club', 'greedy', 'bigram', 'minimax', 'static', 'positional', 'expert'];
const LETTERS = 'EEEEEEAAAAIIIIOOOOUUNNNRRRTTTLLSSSDDGBCMPFHVWYKJXQZ';
const LARGEST = { layout: Array(25).fill(Array(25).fill('')), rackSize: 12 };
const BAG = Array.from({ length: 960 }, (_, index) => LETTERS[(index * 37) % LETTERS.length]).join('') + '?'.repeat(40);
/** Real tiles beside the blanks multiply the ways to spell each word. */
const RACKS = ['????????????', 'AEINRST?????', 'AEIRS???????', 'ADEILNORST??'];
const OPEN_BOARD_TURNS = 8;
const SAMPLE_MS = 100;
const STOP = new Int32Array(new SharedArrayBuffer(4));

const [only = ''] = process.argv.slice(2);
const folder = scratchFolder();
let server = await startServer(folder);
const limits = await server.call('/v1/limits');

/** From a thread of its own, so that this one's work on a large answer is not counted. */
const PROBE = `
  const { parentPort, workerData: { stop } } = require('node:worker_threads');
  const ping = (url) => new Promise((done) => require('node:http').get(url, (answer) => answer.resume().on('end', done)));
  parentPort.on('message', async (url) => {
    await ping(url);
    parentPort.postMessage('ready');
    let worst = 0;
    while (Atomics.load(stop, 0) === 0) {
      const began = performance.now();
      await ping(url);
      worst = Math.max(worst, performance.now() - began);
      await new Promise((done) => setTimeout(done, 2));
    }
    parentPort.postMessage(worst);
  });`;
const probe = new Worker(PROBE, { eval: true, workerData: { stop: STOP } });
const fromProbe = () => new Promise((resolve) => probe.once('message', resolve));

/** Prints the slowest of the requests, and the longest that /healthz waited meanwhile. */
async function measure(label, requests) {
  if (!label.includes(only)) return;
  Atomics.store(STOP, 0, 0);
  probe.postMessage(`${server.url}/healthz`);
  await fromProbe();
  const outcomes = new Set();
  let [slowest, peak] = [0, 0];
  const sampler = setInterval(() => (peak = Math.max(peak, server.megabytes())), SAMPLE_MS);
  for (const request of requests) {
    const { ms } = await timed(() =>
      request().then(
        () => outcomes.add('done'),
        ({ message }) => outcomes.add(/"code":"([\w-]+)"/.exec(message)?.[1] ?? message),
      ),
    );
    slowest = Math.max(slowest, ms);
  }
  clearInterval(sampler);
  peak = Math.max(peak, server.megabytes());
  Atomics.store(STOP, 0, 1);
  const figures = `${Math.round(slowest)} ms, others waited ${Math.round(await fromProbe())} ms, peak ${peak} MB`;
  console.log(`${label}: ${figures} (${[...outcomes].join(', ')})`);
}

const post = (path, body, token) => server.call(path, { body, token });
const inGame = ({ game, token }, tail, body) => server.call(`/v1/games/${game.id}${tail}`, { body, token });
const load = (body) => post('/v1/games/import', body);
const filling = (unit, bytes) => unit.repeat(Math.floor(bytes / unit.length));

async function restart() {
  await server.stop();
  server = await startServer(folder);
  await sleep(1000);
}

const source = await post('/v1/games', { ...LARGEST, bag: BAG });
for (let turn = 0; turn < 4 * OPEN_BOARD_TURNS; turn++) await inGame(source, '/computer-move', {});
const positions = [];
for (const turn of [OPEN_BOARD_TURNS, 4 * OPEN_BOARD_TURNS]) {
  const line = await inGame(source, `/export?format=cgp&turn=${turn}`);
  positions.push(...RACKS.map((rack) => line.trim().replace(/ \S+/, ` ${rack}/`)));
}
const SPARSE = RACKS.map((rack, index) => [rack, index % 2 ? 'spanish' : 'english']);
const played = [...positions];
positions.push(...SPARSE.map(([rack, lexicon]) => sparsePosition(rack, { lexicon })));
const eachPosition = (request) => positions.map((position) => () => request(position));
const analyses = (kind, more) => eachPosition((position) => post(`/v1/analysis/${kind}`, { position, ...more }));

await measure('Every move, 25 × 25 with many blanks', analyses('moves', { sort: 'equity' }));
await measure(
  'Every move, at the last offset',
  analyses('moves', { limit: limits.results, offset: limits.moveOffset }),
);
await measure('A simulation of 1 s there', analyses('simulation', { timeMs: 1000, candidates: 100, plies: 30 }));
await measure(
  'An inference of 1 s there',
  // Half of each rack is known, so that every leave has its blanks.
  eachPosition((whole) => {
    const position = whole.replace(/ \S{6}(\S{6}\/)/, ' $1');
    return post('/v1/analysis/inference', { position, move: {}, timeMs: 1000 });
  }),
);
for (const level of LEVELS) {
  const move = async (position) => inGame(await load(position), '/computer-move', { level });
  await measure(`A move there at ${level}`, eachPosition(move));
}
await measure(
  'A review there',
  eachPosition(async (position) => {
    const opened = await load(position);
    await inGame(opened, '/pass', {});
    await inGame(opened, '/review');
  }),
);
/** Takes away every tile that is off the board, but for the mover's and `unseen`. */
const withUnseen = (position, unseen) => {
  const [board, rack] = position.split(' ');
  const tiles = {};
  for (const tile of (board + rack + unseen).replace(/[\d/]/g, '').replace(/[a-z]/g, '?'))
    tiles[tile] = (tiles[tile] ?? 0) + 1;
  return position.replace(/"tiles":\{.*?\}/, `"tiles":${JSON.stringify(tiles)}`);
};
const endgames = [
  ...played.map((position) => withUnseen(position, RACKS[0])),
  ...SPARSE.map(([rack, lexicon]) => sparsePosition(rack, { lexicon, isEndgame: true })),
];
const solving = (kind, lines, moves) =>
  lines.map((position) => () => post(`/v1/analysis/${kind}`, { position, moves, timeMs: 1000 }));
const PASSES = Array(limits.namedMoves).fill({});
await measure('An endgame of 1 s there', solving('endgame', endgames));
await measure(`An endgame of 1 s with ${PASSES.length} named moves`, solving('endgame', endgames, PASSES));
/** The longest rack that the solver takes with no blank, with one and with two, and a full bag. */
const preEndgames = ['ADEILNORSTUC', 'ADEILNORS?', 'AEIRS??'].flatMap((rack) =>
  [played[0], ...['english', 'spanish'].map((lexicon) => sparsePosition(rack, { lexicon }))].map((position) =>
    withUnseen(position.replace(/ \S+/, ` ${rack}/`), 'AEINRSTLODEGAMPU'.slice(0, rack.length + 4)).replace(
      '"rackSize":12',
      `"rackSize":${rack.length}`,
    ),
  ),
);
await measure('A pre-endgame of 1 s there', solving('pre-endgame', preEndgames));
await measure(
  'Every move, and the slowest levels, on a strip of 100',
  [undefined, 'easy', 'expert'].map((level) => async () => {
    const strip = { variant: 'strip', multipliers: Array(limits.stripLength).fill(2), rackSize: 12 };
    const opened = await post('/v1/games', { ...strip, bag: `AEINRSTLODEG${BAG.slice(0, 900)}` });
    await (level ? inGame(opened, '/computer-move', { level }) : inGame(opened, '/hints?limit=5000'));
  }),
);
await measure('Computers playing 1,000 tiles out', [
  async () => {
    const seats = Array(limits.seats).fill({ kind: 'computer', level: 'easy' });
    const bag = [...BAG].map((tile, index) => (index % 2 ? '?' : tile)).join('');
    await inGame(await post('/v1/games', { ...LARGEST, seats, bag }), '/computer-play-all', {});
  },
]);
await measure('Anagrams of 25 blanks, and the word list', [
  () => server.call(`/v1/lexicons/english/anagrams?partial=true&limit=5000&letters=${'?'.repeat(25)}`),
  () => server.call('/v1/lexicons/spanish/words.txt'),
]);

await restart();
const { bodyBytes, fileBytes, fileTurns } = limits;
await measure('The largest bodies', [
  () => post('/v1/games', `{"layout":[${filling('[0],', bodyBytes - 20)}[0]]}`),
  () => post('/v1/games', `{"seats":[${filling('{},', bodyBytes - 20)}{}]}`),
  () => post('/v1/games', `{"bag":[${filling('1,', bodyBytes - 20)}1]}`),
  () => post('/v1/games', `{"bag":"${filling('a', bodyBytes - 20)}"}`),
  () => post('/v1/games', { tileValues: Object.fromEntries(Array.from({ length: 6000 }, (_, key) => [key, ''])) }),
  () => inGame(source, '/play', `{"tiles":[${filling('{},', bodyBytes - 20)}{}]}`),
  () => inGame(source, '/play', `{"tiles":[${filling('{"row":1,"col":1,"letter":"a"},', bodyBytes - 50)}{}]}`),
  () => inGame(source, '/play', { at: '1A', word: filling('a', bodyBytes - 50) }),
  () => post('/v1/analysis/moves', { position: `${filling('É', 32_000)} A/ 0/0 0` }),
]);

const gcgOfPasses = (turns, heading = '') =>
  `${heading}#player1 a A\n#player2 b B\n${'>a: - +0 0\n>b: - +0 0\n'.repeat(turns / 2)}`;
const manyTiles = '#scrabble-server {"tiles":{"A":500,"E":500}}\n';
const FORM_PART = '--x\r\nContent-Disposition: form-data; name="a"\r\n\r\na\r\n';
async function upload(parts) {
  const headers = { 'content-type': 'multipart/form-data; boundary=x' };
  const answer = await fetch(`${server.url}/v1/games/import`, { method: 'POST', headers, body: `${parts}--x--\r\n` });
  if (!answer.ok) throw new Error(await answer.text());
}
await measure('The largest files', [
  () => load(gcgOfPasses(fileTurns, manyTiles)),
  () => load(gcgOfPasses(fileTurns)),
  () => load(`{"format":"scrabble-server","turns":[${filling('{},', fileBytes - 50)}{}]}`),
  () => load(`{"format":[${filling('[],', fileBytes - 50)}`),
  () => load(`#${filling('\n#a', fileBytes - 10)}`),
  () => load(`7 15 H${filling('\n ', fileBytes - 10)}`),
  () => upload(filling(FORM_PART, fileBytes - 10)),
  () => upload(FORM_PART.replace('\r\n\r\n', `${filling('\r\nA: b', fileBytes - 100)}\r\n\r\n`)),
  () => upload(FORM_PART + filling('\r\n-', fileBytes - 100) + '\r\n'),
]);

const longest = [await load(gcgOfPasses(1800)), await post('/v1/games', { ...LARGEST, bag: BAG })];
await inGame(longest[1], '/computer-move', {});
await (async () => {
  for (;;) await inGame(longest[1], '/shuffle', {});
})().catch(() => {});
await restart();
const READS = [
  '',
  '/history',
  '?turn=2',
  '/board.svg',
  '/review',
  '/export?format=json',
  '/export',
  '/export?format=gcg',
];
await measure(
  'Opening, reading and saving the longest games',
  longest.flatMap((opened) => READS.map((tail) => () => inGame(opened, tail))),
);

const watched = await post('/v1/games', { ...LARGEST, bag: BAG });
const streams = [];
while (streams.length < limits.streamsPerAddress)
  streams.push((await server.open(`/v1/games/${watched.game.id}/events`)).resume());
await measure(
  `A move with ${streams.length} watching`,
  Array(10).fill(() => inGame(watched, '/computer-move', {})),
);
await Promise.all([server.stop(), probe.terminate()]);
