import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readData, temporaryFolder } from '../../support/files';

const lists = temporaryFolder();
writeFileSync(join(lists, 'club.sd'), 'vv\ncat\nact\nscat\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const read = async (path: string) => bodyOf(await nobody.get(`/v1/${path}`));
const EMPTY_BOARD = Array(15).fill('15').join('/');

test('lexicons and tile sets are listed in pages', async () => {
  const first = await read('lexicons?limit=1');
  expect(first.items).toEqual([{ id: 'club', revision: expect.any(String), wordCount: 4, tileSet: 'english' }]);
  expect(await read(`lexicons?cursor=${first.nextCursor}`)).toMatchObject({
    items: [{ id: 'english' }, { id: 'spanish' }],
    nextCursor: null,
  });
  const [{ tiles }] = (await read('tile-sets')).items;
  expect([tiles[0], tiles[26]]).toEqual([
    { tile: 'A', count: 9, value: 1 },
    { tile: '?', count: 2, value: 0 },
  ]);
  expect(await read('lexicons/club/words.txt')).toBe('ACT\nCAT\nSCAT\nVV\n');
  expectProblem(await nobody.get('/v1/lexicons/elvish/words.txt'), 404, 'not-found');
});

test.each([
  [
    'lane',
    {
      word: 'LANE',
      valid: true,
      frontHooks: ['A', 'P', 'S'],
      backHooks: ['S'],
      definitions: expect.arrayContaining([{ text: 'a narrow way or road', partOfSpeech: 'noun' }]),
    },
  ],
  ['Q', { word: 'Q', valid: false, frontHooks: [], backHooks: ['I'], definitions: [] }],
  ['r2d2', { word: 'R2D2', valid: false, frontHooks: [], backHooks: [], definitions: [] }],
])('the word %s', async (word, answer) => expect(await read(`lexicons/english/words/${word}`)).toEqual(answer));

test('an installed list borrows the meanings of its own words, and of no others', async () => {
  expect((await read('lexicons/club/words/cat')).definitions[0].text).toMatch(/^feline mammal/);
  expect(await read('lexicons/club/words/dog')).toMatchObject({ valid: false, definitions: [] });
});

test.each([
  ['letters=tac', { total: 2, words: ['ACT', 'CAT'] }],
  ['letters=TAC?', { total: 1, words: ['SCAT'] }],
  ['letters=tac%3F&partial=true&limit=2', { total: 3, words: ['ACT', 'CAT'] }],
])('anagrams?%s', async (query, answer) => expect(await read(`lexicons/club/anagrams?${query}`)).toEqual(answer));

test.each(['', 'letters=', 'letters=a1', `letters=${'a'.repeat(65)}`, 'letters=at&limit=0'])(
  'anagrams?%s is refused',
  async (query) => {
    expectProblem(await nobody.get(`/v1/lexicons/club/anagrams?${query}`), 400, 'invalid-request');
  },
);

test('a game judges and plays by its own lexicon', async () => {
  const me = await nobody.create({ lexicon: 'club', bag: `VVDOGEE${'E'.repeat(20)}` });
  expectProblem(await me.try('play', { at: '8H', word: 'DOG' }), 422, 'invalid-words');
  expect((await me.act('computer-move')).turns[0].word).toBe('VV');
});

describe('the word judge', () => {
  const judge = (lexicon: string, words: unknown) => nobody.post(`/v1/lexicons/${lexicon}/judge`, { words });

  test.each([
    ['english', ['crane', 'QI', 'Za'], true],
    ['english', [' crane\u00a0qi,\tza; ', ''], true],
    ['english', ['crane', 'qz', 'za'], false],
    ['english', ['crane qz'], false],
    ['english', ['cr?ne'], false],
    ['english', ['a'], false],
    ['english', Array(30).fill('qi'), true],
    ['club', ['vv', 'scat'], true],
    ['club', ['cat', 'dog'], false],
    ['spanish', ['chorro', '[CH]O[RR]O', 'Calle', 'ÑU', 'an\u0303o', 'canción'], true],
    ['spanish', ['calle', 'ñalle'], false],
  ])('in %s, %j gives %s and no more', async (lexicon, words, acceptable) => {
    expect(bodyOf(await judge(lexicon, words))).toEqual({ acceptable });
  });

  test.each([
    [undefined, /required/],
    [[], /at least one word/],
    [[' , '], /at least one word/],
    [Array(31).fill('qi'), /at most 30 words/],
    [['qi '.repeat(31)], /at most 30 words/],
    [['a'.repeat(321)], /longer than any word/],
  ])('refusal %#', async (words, cause) => {
    expect(expectProblem(await judge('english', words), 400, 'invalid-request').detail).toMatch(cause);
  });

  test('it needs a list that exists', async () => {
    expectProblem(await judge('elvish', ['qi']), 404, 'not-found');
  });
});

describe('analysis', () => {
  const analyse = (body: object) => nobody.post('/v1/analysis/moves', body);

  test('gives the moves of a position best first, in pages', async () => {
    const position = `${EMPTY_BOARD} AACEFST/ 0/0 0`;
    const first = bodyOf(await analyse({ position }));
    expect(first).toMatchObject({ total: 369, nextOffset: 20, lexicon: 'english', warnings: [] });
    expect(first.moves[0]).toMatchObject({ type: 'play', score: 30, bingo: false });
    expect([...first.moves[0].word, ...first.moves[0].leave].sort().join('')).toBe('AACEFST');
    const last = bodyOf(await analyse({ position, offset: 360, sort: 'score' }));
    expect([first.moves.length, last.moves.length, last.nextOffset]).toEqual([20, 9, null]);
  });

  test("the body's lexicon beats the position's", async () => {
    const position = `${EMPTY_BOARD} VV/ 0/0 0 lex club;`;
    expect(bodyOf(await analyse({ position }))).toMatchObject({ total: 2, lexicon: 'club' });
    expect(bodyOf(await analyse({ position, lexicon: 'english' }))).toMatchObject({
      total: 0,
      moves: [],
      lexicon: 'english',
    });
  });

  test('refuses a bad position or range', async () => {
    expectProblem(await analyse({ position: 'nonsense' }), 422, 'invalid-position');
    for (const range of [{ limit: 5001 }, { offset: -1 }]) {
      expectProblem(await analyse({ position: `${EMPTY_BOARD} AT/ 0/0 0`, ...range }), 400, 'invalid-request');
    }
  });

  test("hints are for the caller's rack, and can be played as they come", async () => {
    const me = await nobody.load(readData('episode.scrabble'));
    const { moves } = await me.read('/hints?limit=3');
    expect(moves[0]).toMatchObject({ at: 'J5', word: 'EPISODE', score: 105, leave: [] });
    expect((await me.act('play', { tiles: moves[2].tiles })).turns[0].words).toEqual(moves[2].words);
    expectProblem(await nobody.at(me.id).get('/hints'), 401, 'unauthorized');
    expectProblem(await (await nobody.create()).client.at(me.id).get('/hints'), 403, 'forbidden');
  });
});

test("a game's revision gives the words that judge it, after the list has been edited", async () => {
  const { game } = await nobody.create({ lexicon: 'club' });
  await nobody.restart(() => writeFileSync(join(lists, 'club.sd'), 'dog\n'));
  expect(await read('lexicons/club/words.txt')).toBe('DOG\n');
  expect(await read(`lexicons/club/words.txt?revision=${game.lexiconRevision}`)).toBe('ACT\nCAT\nSCAT\nVV\n');
  expect(await read('lexicons/club/words.txt?revision=../gone')).toBe('DOG\n');
});
