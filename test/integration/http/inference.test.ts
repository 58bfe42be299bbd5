import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readRows } from '../../support/search';

const nobody = useServer({ SCRABBLE_WORKERS: '2' });
const emptyBoard = (side: number) => Array(side).fill(side).join('/');
const opening = (racks: string) => `${emptyBoard(15)} ${racks} 0/0 0`;
const ask = (position: string, move: object, more = {}) =>
  nobody.post('/v1/analysis/inference', { position, move, timeMs: 30_000, ...more });
const infer = async (position: string, move: object, more = {}) => bodyOf(await ask(position, move, more));
const chanceOf = ({ tiles }, tile: string) => tiles.find((each) => each.tile === tile)?.probability ?? 0;
const leavesOf = ({ leaves }) => leaves.map(({ leave }) => leave.join(''));

const WATERY = { at: '8D', word: 'WATERY' };

test('a tile that would have made a bingo was not kept, nor one that the other rack has', async () => {
  const answer = await infer(opening('/BBCDFGZ'), WATERY, { limit: 3 });
  expect(answer).toMatchObject({ exact: true, samples: 25, lexicon: 'english', warnings: [] });
  expect([chanceOf(answer, 'S') < 0.002, chanceOf(answer, 'B'), chanceOf(answer, 'Z')]).toEqual([true, 0, 0]);
  expect(answer.tiles.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 2);
  expect(answer.leaves).toEqual(
    answer.tiles
      .slice(0, 3)
      .map(({ tile, probability }) => ({ leave: [tile], probability, equityLost: expect.any(Number) })),
  );
});

test('an exchange of one tile keeps better tiles than a pass, and a bingo keeps none', async () => {
  const exchange = await infer(opening('QRTAE/'), { tiles: 'Q' });
  const pass = await infer(opening('QRTAE/'), {});
  expect([leavesOf(exchange)[0].length, chanceOf(exchange, 'Q'), chanceOf(exchange, 'R')]).toEqual([6, 0, 1]);
  expect([leavesOf(pass)[0].length, chanceOf(pass, 'Q')]).toEqual([7, 1]);
  expect(chanceOf(exchange, 'U')).toBeLessThan(0.02);
  expect(await infer(opening('/'), { at: '8D', word: 'WAsTERY' })).toMatchObject({
    tiles: [],
    leaves: [{ leave: [], probability: 1 }],
    exact: true,
  });
});

test('with the bag empty, the mover holds what the other rack does not, up to a full rack', async () => {
  const withRacks = (racks: string) => readRows('endgames.tsv')[0][0].replace('AEIORS/TV', racks);
  expect(leavesOf(await infer(withRacks('/EIORSTV'), {}))).toEqual(['A']);
  expect(leavesOf(await infer(withRacks('/TV'), {}))).toEqual(['AEIORS']);
  expect(leavesOf(await infer(withRacks('AEIORS/'), {})).sort()).toEqual(['AEIORST', 'AEIORSV']);
});

test.each([
  ['Spanish', `${emptyBoard(15)} / 0/0 0 lex spanish;`, { at: '8D', word: 'CHARCOS' }],
  ['the super board', `${emptyBoard(21)} / 0/0 0`, { at: '11G', word: 'WATERY' }],
  ['three seats', `${emptyBoard(15)} // 0/0/0 0`, WATERY],
])('works for %s', async (_what, position, move) => {
  const answer = await infer(position, move);
  expect([answer.exact, answer.leaves[0].leave.length]).toEqual([true, 1]);
});

test('gives what it has when its time ends', async () => {
  const { exact, leaves } = await infer(opening('/'), {}, { timeMs: 1 });
  expect([exact, leaves.length, leaves[0].leave.length]).toEqual([false, 20, 7]);
});

test.each([
  ['/W', { at: '8H', word: 'WOW' }, 'tiles-not-in-rack', /^move: The mover cannot have held W:/],
  ['QZ/', WATERY, 'tiles-not-in-rack', /need a rack of 8/],
  ['/', { tiles: 'ABCDEFGH' }, 'tiles-not-in-rack', /need a rack of 8/],
  ['AEQRTWZ/', WATERY, 'tiles-not-in-rack', /The rack AEQRTWZ lacks Y/],
  ['/', { at: '8H', word: 'WATREY' }, 'invalid-words', /WATREY is not/],
  ['/', { at: '1A', word: 'WATERY' }, 'misses-start', /start square/],
])('with the racks %s, refuses %j', async (racks, move, code, cause) => {
  expect(expectProblem(await ask(opening(racks), move), 422, code).detail).toMatch(cause);
});
