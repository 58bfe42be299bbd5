import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';

const lists = temporaryFolder();
writeFileSync(join(lists, 'club.french.sd'), Buffer.from('été\nkiwi\n', 'latin1'));
writeFileSync(join(lists, 'club.layout.txt'), '2W* .. .. ..\n.. .. .. 3L\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const spanish = (bag: string, options = {}) => nobody.create({ mode: 'human', lexicon: 'spanish', bag, ...options });
const FILLER = 'EEEEEEEEEE';

test.each(['[CH]ICO', 'CHICO', 'chico', '[ch]ico'])('%s is played with the CH tile', async (word) => {
  const me = await spanish(`[CH]ICOCH${FILLER}`);
  const { game, turns } = await me.act('play', { at: '8H', word });
  expect(turns[0]).toMatchObject({ word: '[CH]ICO', score: 20, words: [{ length: 4 }] });
  expect(game.board[7].slice(7, 11)).toEqual(['CH', 'I', 'C', 'O']);
});

test('a C and an H are no CH, and a lone CH is no word', async () => {
  const me = await spanish(`CHICO${FILLER}`);
  expect(expectProblem(await me.try('play', { at: '8H', word: 'CHICO' }), 422, 'invalid-words').words).toEqual([
    'CHICO',
  ]);
  const lone = await spanish(`[CH]${FILLER}`, { rules: { invalidWord: 'allow' } });
  for (const play of [
    { at: '8H', word: '[CH]' },
    { at: '8H', word: 'CH' },
    { tiles: [{ row: 7, col: 7, letter: 'CH' }] },
  ]) {
    expectProblem(await lone.try('play', play), 422, 'word-too-short');
  }
  expect(bodyOf(await nobody.get('/v1/lexicons/spanish/words/ch'))).toMatchObject({ word: '[CH]', valid: false });
});

test('Ñ is a tile, composed or not, and an accent is none', async () => {
  const me = await spanish(`N\u0303AON?${FILLER}`);
  expect(me.game.seats[0].rack.slice(0, 2)).toEqual(['Ñ', 'A']);
  const { turns } = await me.act('play', { at: '8H', word: 'AN\u0303Ós' });
  expect([turns[0].word, turns[0].score]).toEqual(['AÑOs', 20]);
  const { words } = bodyOf(await nobody.get(`/v1/lexicons/spanish/anagrams?letters=${encodeURIComponent('ó[rr]ep')}`));
  expect(words).toContain('PE[RR]O');
});

test("an operator's list brings its tiles and its board", async () => {
  const me = await nobody.create({ mode: 'human', lexicon: 'club', bag: `ÉTÉ${FILLER}` });
  expect(me.game).toMatchObject({ tileSet: 'french', start: { row: 0, col: 0 }, tileValues: { K: 10 } });
  expect((await me.act('play', { at: '1A', word: 'ÉTÉ' })).turns[0]).toMatchObject({ word: 'ETE', score: 6 });
  expect(bodyOf(await nobody.get('/v1/layouts')).items.map(({ id }) => id)).toEqual(['standard', 'super', 'club']);
});

test('a tile set brings a lexicon of its own, and one without any needs the players to judge the words', async () => {
  const made = await Promise.all(['spanish', 'french', 'english-super'].map((tileSet) => nobody.create({ tileSet })));
  expect(made.map(({ game }) => [game.lexicon, game.bagCount])).toEqual([
    ['spanish', 86],
    ['club', 88],
    ['english', 186],
  ]);
  expect(expectProblem(await nobody.post('/v1/games', { tileSet: 'polish' }), 400, 'invalid-request').detail).toContain(
    'allow',
  );
  const me = await nobody.create({ tileSet: 'polish', bag: 'ŻÓŁĆAAAEATSERN', rules: { invalidWord: 'allow' } });
  expect((await me.act('play', { at: '8H', word: 'żółć' })).turns[0].score).toBe(38);
});

test('an Italian game, whose tiles are only some of A to Z, survives .scrabble', async () => {
  const me = await nobody.create({ tileSet: 'italian', seed: 3, rules: { invalidWord: 'allow' } });
  const { game, turns } = await me.act('computer-move');
  expect(turns[0].type).toBe('play');
  const again = await nobody.load(await me.read('/export'));
  expect([again.game.board, again.game.seats, again.warnings.map(({ code }) => code)]).toEqual([
    game.board,
    game.seats,
    ['other-alphabet'],
  ]);
});

test("a file that names an operator's list is on that list's board, and a game on another says so", async () => {
  for (const file of ['4/4 ETE/ 0/0 0 lex club;', '#lexicon club\n>a: ETE 1A ETE +6 6']) {
    expect((await nobody.load(file)).game.layout).toHaveLength(2);
  }
  const me = await nobody.create({ lexicon: 'club', layout: 'standard' });
  expect((await nobody.load(await me.read('/export?format=gcg'))).game.layout).toEqual(me.game.layout);
});

test('hints and reviews warn where they go by other words than the game', async () => {
  const german = await nobody.create({ tileSet: 'german', rules: { invalidWord: 'allow' } });
  const recorded = await nobody.load('#lexicon NWL20\n>a: AT 8H AT +4 4');
  const answers = await Promise.all([german.read('/hints'), german.read('/review'), recorded.read('/review')]);
  expect(answers.map(({ warnings }) => warnings.map(({ code }) => code))).toEqual([
    ['other-alphabet'],
    ['other-alphabet'],
    ['unknown-lexicon'],
  ]);
});
