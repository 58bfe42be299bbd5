import fc from 'fast-check';
import { parseWordSearch, type WordSearch } from '../../../src/app/words/word-search';
import { DrawProbability } from '../../../src/lexicon/search/draw-probability';
import { searchWords } from '../../../src/lexicon/search/search';
import { compileWordList } from '../../../src/lexicon/word-list';
import { catalog, english, spell, tiles, tileSet } from '../../support/table';

const fullBag = catalog.tileSetOf(english).tiles;
const sorted = (text: string) => [...text].sort().join('');
const text = (letters: string, minLength: number, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...letters), minLength, maxLength });
/** How many of the word's letters the rack lacks. */
const lacking = (word: string, rack: string) => [...rack].reduce((left, tile) => left.replace(tile, ''), word).length;
const spells = (rack: string, word: string) => lacking(word, rack) <= rack.split('?').length - 1;

function draws(bag: string, count: number): string[] {
  if (count === 0) return [''];
  return [...bag].flatMap((tile, place) => draws(bag.slice(place + 1), count - 1).map((rest) => tile + rest));
}

function chanceByCounting(bag: string, word: string) {
  const all = draws(bag, word.length);
  return all.filter((draw) => spells(draw, word)).length / (all.length || 1);
}

function search(query: WordSearch, limit = 100, offset = 0, lexicon = english, bag = fullBag) {
  const { total, matches } = searchWords({ ...parseWordSearch(tileSet, query), lexicon, bag, offset, limit });
  return { total, words: matches.map((match) => spell(match.tiles)) };
}

test('the chance of drawing a word is the share of all draws that spell it', () => {
  fc.assert(
    fc.property(text('AABC??', 0, 9), text('ABCZ', 2, 5), (bag, word) => {
      expect(new DrawProbability(tiles(bag)).of(Uint8Array.from(tiles(word)))).toBe(chanceByCounting(bag, word));
    }),
    { examples: [['AAB????', 'ABBZ']] },
  );
});

test('any page of any search agrees with a plain filter and sort', () => {
  const bag = 'AAABBC??';
  const chances = new Map<string, number>();
  const chance = (word: string) =>
    chances.get(sorted(word)) ?? chances.set(sorted(word), chanceByCounting(bag, word)).get(sorted(word))!;
  const orders = {
    alphabet: () => 0,
    length: (a: string, b: string) => a.length - b.length,
    probability: (a: string, b: string) => chance(b) - chance(a) || sorted(a).localeCompare(sorted(b)),
  };
  const queries = fc.record(
    {
      pattern: text('AB??**', 1, 5),
      letters: text('ABCZ??', 3, 8),
      contains: text('ABZ', 1, 2),
      minLength: fc.integer({ min: 1, max: 4 }),
      maxLength: fc.integer({ min: 4, max: 7 }),
      sort: fc.constantFrom('alphabet', 'length', 'probability'),
    },
    { requiredKeys: ['sort'] },
  );
  const lists = fc.uniqueArray(text('ABCZ', 2, 6), { minLength: 1, maxLength: 150, size: 'max' });
  fc.assert(
    fc.property(lists, queries, fc.integer({ min: 1, max: 20 }), fc.nat(12), (list, query, limit, offset) => {
      const { pattern = '*', letters, contains = '', minLength = 0, maxLength = 99, sort } = query;
      const expression = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`);
      const expected = list
        .filter((word) => expression.test(word) && word.length >= minLength && word.length <= maxLength)
        .filter((word) => lacking(contains, word) === 0 && (!letters || spells(letters, word)))
        .sort()
        .sort(orders[sort]);
      const { lexicon } = compileWordList('club', list.join('\n'), tileSet);
      expect(search(query, limit, offset, lexicon, tiles(bag))).toEqual({
        total: expected.length,
        words: expected.slice(offset, offset + limit),
      });
    }),
    { numRuns: 400 },
  );
});

test('the likeliest sevens come first, with their anagrams beside them', () => {
  const { words } = search({ pattern: '???????', sort: 'probability' }, 300);
  const alphagrams = words.map(sorted).filter((each, place, all) => each !== all[place - 1]);
  expect(alphagrams[0]).toBe('AEINORT');
  expect(new Set(alphagrams).size).toBe(alphagrams.length);
});

test('a pattern of many runs means what a short one does', () => {
  expect(search({ pattern: `${'*?'.repeat(14)}*` })).toEqual(search({ minLength: 14 }));
  const longest = compileWordList('club', `${'A'.repeat(29)}\n${'A'.repeat(30)}\n${'A'.repeat(64)}`, tileSet).lexicon;
  expect(search({ pattern: '*A'.repeat(30), sort: 'length' }, 9, 0, longest).words.map(({ length }) => length)).toEqual(
    [30, 64],
  );
});
