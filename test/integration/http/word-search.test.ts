import { bodyOf, expectProblem, useServer } from '../../support/api';

const nobody = useServer();
const search = async (query: string, list = 'english') =>
  bodyOf(await nobody.get(`/v1/lexicons/${list}/search?${encodeURI(query)}`));
const wordsOf = ({ items }: { items: { word: string }[] }) => items.map(({ word }) => word);

test('a search comes in pages, with the total and the chance of drawing each word', async () => {
  const query = 'letters=tac&sort=length';
  const whole = await search(query);
  expect(wordsOf(whole)).toEqual(['AT', 'TA', 'ACT', 'CAT']);
  // An A and a T, either with a blank, or both blanks, out of all pairs.
  expect(whole.items[0]).toEqual({ word: 'AT', probability: (9 * 6 + 15 * 2 + 1) / 4950 });
  const first = await search(`${query}&limit=3`);
  const second = await search(`${query}&limit=3&cursor=${first.nextCursor}`);
  expect([...first.items, ...second.items]).toEqual(whole.items);
  expect([first.total, second.total, second.nextCursor]).toEqual([4, 4, null]);
});

test('an empty field sets no condition', async () => {
  expect((await search('pattern=&letters=&contains=')).total).toBe(274_931);
});

test('a slur is marked', async () => {
  expect((await search('pattern=darkie')).items).toMatchObject([{ word: 'DARKIE', offensive: true }]);
});

test.each([
  ['pattern=chorr?', '[CH]O[RR]O'],
  ['pattern=?o?o&contains=[rr][ch]', '[CH]O[RR]O'],
  ['pattern=ñandú', 'ÑANDU'],
  ['letters=[LL]AMA&minLength=4', '[LL]AMA'],
])('in Spanish, %s finds %s', async (query, word) => expect(wordsOf(await search(query, 'spanish'))).toContain(word));

test.each([
  ['pattern=^q.*$', /^pattern takes no regular expression/],
  ['pattern=c[aeiou]t', /^pattern takes no regular expression/],
  ['pattern=r2*', /^pattern has "r2", which the english tiles cannot spell/],
  [`pattern=${'?'.repeat(31)}`, /^pattern must have at most 30 tiles/],
  ['letters=ab*', /^letters /],
  [`letters=${'a'.repeat(65)}`, /^letters must have at most 64/],
  ['contains=q?', /^contains must name letters/],
  ['minLength=8&maxLength=7', /^minLength must not be more than maxLength/],
  ['maxLength=0', /^maxLength must be a whole number from 1/],
  ['sort=score', /^sort must be/],
  ['limit=101', /^limit /],
  ['cursor=abc', /^cursor /],
])('%s is refused', async (query, detail) => {
  const response = await nobody.get(`/v1/lexicons/english/search?${encodeURI(query)}`);
  expectProblem(response, 400, 'invalid-request');
  expect(response.body.detail).toMatch(detail);
});
