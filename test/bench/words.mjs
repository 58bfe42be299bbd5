// Word searches and look-ups through the built server, and how many words have a definition.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { ENGLISH_DEFINITIONS_PATH } from '../../dist/lexicon/definitions/definitions.js';
import { quantile, report, scratchFolder, startServer, timed } from './harness.mjs';

const SEARCH_TARGET_MS = 200;
const START_TARGET_MS = 1000;
const SETTLING_MS = 1000;
const REPEATS = 5;
const SORTS = ['alphabet', 'length', 'probability'];
const SEARCHES = [
  'pattern=*',
  'pattern=??????*',
  'pattern=???????',
  'pattern=*?*?*?*?*?*?*?*?*',
  'pattern=*E*E*S',
  'letters=AEINRST??',
  `letters=${'?'.repeat(15)}`,
  'contains=QZ',
];

const pathOf = (query, list = 'english') => `/v1/lexicons/${list}/search?${encodeURI(query)}&limit=100`;
const msOf = async (server, path) => (await timed(() => server.call(path))).ms;
const [starts, searches] = [[], []];
// Each server's folder is removed at the exit.
process.setMaxListeners(0);

async function withNewServer(use) {
  const { ms, result: server } = await timed(() => startServer(scratchFolder()));
  starts.push(ms);
  const result = await use(server);
  await server.stop();
  return result;
}

console.log(`A new server's first request, in ms, sent as soon as it listens and ${SETTLING_MS} ms later:`);
for (const query of SEARCHES.slice(0, 2).flatMap((search) => SORTS.map((sort) => `${search}&sort=${sort}`))) {
  const times = [];
  for (const waitMs of [0, SETTLING_MS]) {
    times.push(await withNewServer((server) => sleep(waitMs).then(() => msOf(server, pathOf(query)))));
  }
  console.log(`  ${query}: ${times.map((ms) => ms.toFixed(0)).join(', ')}`);
  searches.push(...times);
}
console.log(
  `  a definition: ${(await withNewServer((server) => msOf(server, '/v1/lexicons/english/words/geese'))).toFixed(0)} ms`,
);

await withNewServer(async (server) => {
  await sleep(SETTLING_MS);
  console.log(`The median and the worst of ${REPEATS}, in ms, sorted by ${SORTS.join(', ')}:`);
  for (const search of SEARCHES) {
    const cells = [];
    for (const sort of SORTS) {
      const times = [];
      while (times.length < REPEATS) times.push(await msOf(server, pathOf(`${search}&sort=${sort}`)));
      cells.push(`${quantile(times, 0.5).toFixed(0)} (${quantile(times, 1).toFixed(0)})`);
      searches.push(...times);
    }
    console.log(`  ${search}: ${cells.join(', ')}`);
  }

  // The last page holds the words that no draw can spell, which all tie.
  const words = (await server.call('/v1/lexicons/english/words.txt')).trim().split('\n');
  const pages = [];
  for (const offset of [0.25, 0.5, 0.75, 1].map((share) => Math.floor(share * words.length) - 100)) {
    const cursor = Buffer.from(`at ${offset}`).toString('base64url');
    for (const sort of SORTS) pages.push(await msOf(server, pathOf(`pattern=*&sort=${sort}&cursor=${cursor}`)));
  }
  report('Later pages of *', pages);
  searches.push(...pages);

  const spanish = [];
  while (spanish.length < REPEATS) spanish.push(await msOf(server, pathOf('pattern=*&sort=probability', 'spanish')));
  report('* by probability in Spanish', spanish);

  const lookUps = [];
  for (const word of words.filter((_, index) => index % 500 === 0)) {
    lookUps.push(await msOf(server, `/v1/lexicons/english/words/${word}`));
  }
  report('A word with its definitions', lookUps);

  const defined = new Set(readFileSync(ENGLISH_DEFINITIONS_PATH, 'utf8').match(/^\w+/gm));
  const shareOf = (some) =>
    `${((100 * some.filter((word) => defined.has(word)).length) / some.length).toFixed(1)}% of ${some.length}`;
  console.log(`Words with a definition: ${shareOf(words)}`);
  for (const [min, max] of [
    [2, 2],
    [3, 3],
    [4, 8],
  ]) {
    console.log(
      `  of ${min} to ${max} letters: ${shareOf(words.filter(({ length }) => length >= min && length <= max))}`,
    );
  }
  const { wide } = JSON.parse(readFileSync(new URL('../../data/lexicons/everyday.json', import.meta.url), 'utf8'));
  const listed = new Set(words);
  console.log(`  of the everyday words: ${shareOf(wide.filter((word) => listed.has(word)))}`);
});

for (const [label, times, targetMs] of [
  ['The start', starts, START_TARGET_MS],
  ['Every English search', searches, SEARCH_TARGET_MS],
]) {
  report(`${label} (${quantile(times, 1) <= targetMs ? 'meets' : 'MISSES'} ${targetMs} ms)`, times);
}
