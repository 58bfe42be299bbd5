import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';

const lists = temporaryFolder();
// The search finds the slur before its anagram.
writeFileSync(join(lists, 'club.sd'), 'dago\ngoad\ngo\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });

const read = async (path: string) => bodyOf(await nobody.get(`/v1/lexicons/${path}`));
const outline = ({ word, score, offensive }) => `${word} ${score}${offensive ? ' offensive' : ''}`;
const gameWith = (rack: string) => nobody.create({ lexicon: 'club', bag: rack + 'V'.repeat(9) });

test('a slur is valid, and marked', async () => {
  expect(await read('english/words/dago')).toMatchObject({ valid: true, offensive: true });
  expect(await read('english/words/goad')).not.toHaveProperty('offensive');
  expect(await read('club/anagrams?letters=adgo')).toEqual({ total: 2, words: ['DAGO', 'GOAD'], offensive: ['DAGO'] });
  expect(await read('club/anagrams?letters=go')).toEqual({ total: 1, words: ['GO'] });
});

test('each language has its own, however their tiles are written', async () => {
  for (const word of ['bujarrón', 'gabacho'])
    expect((await read(`spanish/words/${encodeURI(word)}`)).offensive).toBe(true);
  expect(await read('spanish/words/negro')).not.toHaveProperty('offensive');
});

test.each(['score', 'equity'])('by %s, a hint puts a slur after its equals but before worse moves', async (sort) => {
  const me = await gameWith('ADGOVVV');
  const { moves } = await me.read(`/hints?sort=${sort}&limit=100`);
  expect(moves.filter(({ type }) => type === 'play').map(outline)).toEqual([
    ...Array(4).fill('GOAD 12'),
    ...Array(4).fill('DAGO 12 offensive'),
    ...Array(2).fill('GO 6'),
  ]);
  for (const [offset, move] of moves.slice(0, 12).entries()) {
    expect((await me.read(`/hints?sort=${sort}&limit=1&offset=${offset}`)).moves).toEqual([move]);
  }
});

test('a blank does not hide a slur', async () => {
  const { moves } = await (await gameWith('?DGOVVV')).read('/hints?limit=100');
  expect(moves.map(outline)).toContain('DaGO 10 offensive');
});

test('a review names the other move', async () => {
  const position = `${Array(15).fill('15').join('/')} ADGO/VV 0/0 0`;
  const me = await nobody.load(position, '?lexicon=club');
  await me.act('pass');
  expect(outline((await me.read('/review')).turns[0].best)).toBe('GOAD 12');
});

test('so does the solver in a review', async () => {
  const me = await nobody.create({
    seats: Array(2).fill({ kind: 'human' }),
    lexicon: 'club',
    rackSize: 4,
    bag: 'ADGOVVVV',
  });
  await me.act('pass');
  const [{ method, best }] = (await me.read('/review')).turns;
  expect([method, outline(best)]).toEqual(['endgame', expect.stringMatching(/^GOAD \d+$/)]);
});
