import { readFileSync } from 'node:fs';
import { LEVELS } from '../../../src/bots/levels';
import { LADDER, RATINGS } from '../../../src/bots/levels/ladder';
import { bodyOf, useServer } from '../../support/api';

const nobody = useServer();
const read = async (query = '') => bodyOf(await nobody.get(`/v1/levels${query}`));

test('every level is listed, the ladder first and in order', async () => {
  const { items } = await read();
  expect(items.map(({ id }) => id).sort()).toEqual(LEVELS.toSorted());
  expect(items.map(({ id, step }) => step && `${step} ${id}`)).toEqual([
    ...['1 easy', '2 casual', '3 medium', '4 club', '5 static', '6 positional', '7 expert'],
    ...[null, null, null],
  ]);
});

test('the list comes in pages', async () => {
  const { nextCursor } = await read('?limit=2');
  expect((await read(`?limit=1&cursor=${nextCursor}`)).items).toMatchObject([{ id: 'medium' }]);
});

test('the guide gives the same ratings', async () => {
  const rows = readFileSync('docs/guides/analysis.md', 'utf8').matchAll(/^\| `(\w+)`[^|]*\|[ \d]+\| (\d+) /gm);
  const { items } = await read();
  expect([...rows].map(([, id, rating]) => [id, Number(rating)])).toEqual(items.map(({ id, rating }) => [id, rating]));
});

test('the ratings rise with each step of the ladder', () => {
  const ratings = LADDER.map((level) => RATINGS[level]);
  expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
});
