import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readRows } from '../../support/search';
import { until } from '../../support/streams';

const nobody = useServer({ SCRABBLE_WORKERS: '2', SCRABBLE_MAX_SEARCH_MS: '600000' });
const ask = (position: string, more = {}) =>
  nobody.post('/v1/analysis/pre-endgame', { position, timeMs: 60_000, ...more });
const solve = async (position: string, more = {}) => bodyOf(await ask(position, more)).candidates;

const [ONE_IN_THE_BAG, AT, WORD, WIN_PROBABILITY, MEAN_SPREAD] = readRows('pre-endgames.tsv')[1];
const BINGO = { at: AT, word: WORD };
const FOUR_IN_THE_BAG = ONE_IN_THE_BAG.replace('2CHIMO/', '5MO/');
const [ENDGAME] = readRows('endgames.tsv')[0];

/** An empty board, and no tiles but these. */
function opening(rack: string, unseen: string[], { side = 15, lexicon = 'english', rackSize = 2 } = {}) {
  const tiles = {};
  for (const tile of [...rack, ...unseen]) tiles[tile] = (tiles[tile] ?? 0) + 1;
  const extras = { rackSize, tiles, layout: Array(side).fill(Array(side).fill('..').join(' ')) };
  return `${Array(side).fill(side).join('/')} ${rack}/ 0/0 0 lex ${lexicon}; scrabble-server ${JSON.stringify(extras)};`;
}

test('a named move is the only one tried, and gets its exact value', async () => {
  const answer = bodyOf(await ask(ONE_IN_THE_BAG, { moves: [BINGO] }));
  expect(answer).toMatchObject({ lexicon: 'english', warnings: [] });
  expect(answer.candidates).toEqual([
    {
      move: expect.objectContaining({ ...BINGO, bingo: true, leave: [] }),
      winProbability: Number(WIN_PROBABILITY),
      meanSpread: Number(MEAN_SPREAD),
      exact: true,
      named: 0,
    },
  ]);
});

test("the opponent's given tiles are known, so a whole rack leaves one draw", async () => {
  const [unknown, drawsA, drawsV] = await Promise.all(
    ['', 'VV', 'AV'].map(async (known) => {
      const position = opening('AT', [...'AVV']).replace('AT/', `AT/${known}`);
      return (await solve(position, { moves: [{ at: '8H', word: 'AT' }] }))[0].meanSpread;
    }),
  );
  expect(drawsA).toBeGreaterThan(drawsV);
  expect(unknown).toBeCloseTo((drawsA + 2 * drawsV) / 3, 2);
});

test('every named move is answered, best first, with its index', async () => {
  const candidates = await solve(opening('QI', [...'EST']), { moves: [{}, { at: '8H', word: 'QI' }, {}] });
  expect(candidates.map(({ move, named }) => [move.type, named])).toEqual([
    ['play', 1],
    ['pass', 0],
    ['pass', 2],
  ]);
});

test.each([
  ['English', opening('QI', [...'EST'])],
  ['Spanish', opening('YA', ['CH', 'E', 'S'], { lexicon: 'spanish' })],
  ['the largest board', opening('QI', [...'EST'], { side: 25 })],
])('with no moves named, it ranks plays and the pass, in %s', async (_what, position) => {
  const candidates = await solve(`${position} etl 7;`, { moves: [] });
  const chances = candidates.map(({ winProbability }) => winProbability);
  expect(chances).toEqual(chances.toSorted((a, b) => b - a));
  expect(candidates[0].exact).toBe(true);
  expect(new Set(candidates.map(({ move }) => move.type))).toEqual(new Set(['play', 'pass']));
  expect(candidates.filter((candidate) => 'named' in candidate)).toEqual([]);
});

test('gives what it has when its time ends', async () => {
  expect((await solve(FOUR_IN_THE_BAG, { timeMs: 1 }))[0]).toMatchObject({ exact: false });
});

test('stops when the caller hangs up', async () => {
  const untilRunning = (count: number) =>
    until(async () => bodyOf(await nobody.get('/metrics')).includes(`scrabble_jobs_running ${count}\n`));
  await untilRunning(0);
  const endless = ask(FOUR_IN_THE_BAG, { timeMs: 600_000 });
  endless.end(() => {});
  await untilRunning(1);
  endless.abort();
  await untilRunning(0);
  expect(await solve(ONE_IN_THE_BAG, { moves: [BINGO] })).toHaveLength(1);
});

test.each([
  ['an empty bag', ENDGAME, /1 to 4 tiles in the bag, but this one has 0\. Use \/v1\/analysis\/endgame/],
  ['five in the bag', opening('AT', [...'AEIOUST']), /has 5\. Use \/v1\/analysis\/simulation/],
  ['three seats', opening('AT', [...'AEIOU']).replace('AT/ 0/0', 'AT// 0/0/0'), /two seats, but this has 3/],
  ['nothing on the first rack', opening('', [...'AEI']), /first rack/],
  ['too many blanks', opening('AEINRS?', [...'AEINRS??'], { rackSize: 7 }), /3 blanks .* rack of 7.*simulation/],
])('refuses %s before it judges a move', async (_what, position, cause) => {
  const { detail } = expectProblem(await ask(position, { moves: [{ tiles: 'Z' }] }), 422, 'invalid-position');
  expect(detail).toMatch(cause);
});

test('refuses an illegal move by its place', async () => {
  const answer = await ask(`${ONE_IN_THE_BAG} etl 7;`, { moves: [BINGO, { tiles: 'O' }] });
  expect(expectProblem(answer, 422, 'bag-too-small').detail).toMatch(/^moves\.1: /);
});

test('the endgame route sends a pre-endgame here', async () => {
  const answer = await nobody.post('/v1/analysis/endgame', { position: ONE_IN_THE_BAG });
  expect(expectProblem(answer, 422, 'invalid-position').detail).toMatch('Use /v1/analysis/pre-endgame');
});
