import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { loadCatalog } from '../../../src/catalog/load-catalog';
import { Alphabet } from '../../../src/core/alphabet';
import { withDefinitionFile, writeDefinitionFile } from '../../../src/lexicon/definitions/definition-file';
import { definitionsOf, ENGLISH_DEFINITIONS_PATH } from '../../../src/lexicon/definitions/definitions';
import type { Lexicon } from '../../../src/lexicon/lexicon';
import { writeWordList } from '../../../src/lexicon/word-list';
import { temporaryFolder } from '../../support/files';
import { english } from '../../support/table';

const define = (lexicon: Lexicon, word: string) => definitionsOf(lexicon, Alphabet.of(lexicon).word(word)!);
const textOf = async (lexicon: Lexicon, word: string) =>
  (await define(lexicon, word)).map(({ text }) => text).join(' | ');
const basesOf = async (word: string) => [...new Set((await define(english, word)).flatMap(({ base }) => base ?? []))];

function install(name: string, source: string | Buffer, path = temporaryFolder()) {
  writeFileSync(join(path, name), source);
  return loadCatalog({ path, spareCache: temporaryFolder(), report: () => undefined }).findLexicon('club')!;
}

test('every entry of a file is found, and no other, whatever their lengths and letters', async () => {
  const keys = fc.sample(fc.string({ unit: fc.constantFrom(...'ABÑ[ｚ𐐀'), minLength: 1, maxLength: 6 }), 700);
  const entries = new Map(keys.slice(0, 500).map((key, index) => [key, '語'.repeat(index % 7 ? index : 2000)]));
  const path = join(temporaryFolder(), 'file');
  writeDefinitionFile(path, entries);
  const found = await withDefinitionFile(path, (find) => Promise.all(keys.map(find)));
  expect(found).toEqual(keys.map((key) => entries.get(key)));
});

describe('the built-in definitions', () => {
  test.each([
    ['GEESE', 'GOOSE'],
    ['RUNNING', 'RUN'],
    ['HAPPIER', 'HAPPY'],
    ['WENT', 'GO'],
    ['WOMEN', 'WOMAN'],
    ['CITIES', 'CITY'],
    ['HOPING', 'HOPE'],
    ['HOPPING', 'HOP'],
    ['SINGING', 'SING'],
    ['QIS', 'QI'],
    ['IS', 'BE'],
  ])('lead %s to %s alone', async (word, base) => expect(await basesOf(word)).toEqual([base]));

  test.each(['BED', 'FOREST', 'BUTTER', 'BASS', 'THING'])('take %s for no inflection', async (word) => {
    expect([await basesOf(word), await textOf(english, word)]).toEqual([[], expect.stringMatching(/\w/)]);
  });

  test("give an inflection its base's senses in that part of speech, without WordNet's examples", async () => {
    const nouns = (await define(english, 'GOOSE')).filter(({ partOfSpeech }) => partOfSpeech === 'noun');
    expect(await define(english, 'GEESE')).toEqual(nouns.map((sense) => ({ ...sense, base: 'GOOSE' })));
    expect(await textOf(english, 'RUNNING')).toMatch(/^move fast by using one's feet[^"]*$/);
  });

  test('cover every two-letter word, and refer only to words that they define', async () => {
    const twos = writeWordList(english).match(/^..$/gm)!;
    const texts = await Promise.all(twos.map((word) => textOf(english, word)));
    expect(twos.filter((_, index) => /^$|^a form of/.test(texts[index]))).toEqual([]);
    const file = readFileSync(ENGLISH_DEFINITIONS_PATH, 'utf8');
    const defined = new Set(file.toLowerCase().match(/^\w+(?=\t[^<]|\t.* \/ [^<])/gm));
    expect([...file.matchAll(/<(\w+)=/g)].map(([, base]) => base).filter((base) => !defined.has(base))).toEqual([]);
  });

  test('never spell out an offensive sense', async () => {
    expect(await textOf(english, 'WOPS')).toBe('a slur');
    expect(await textOf(english, 'COON')).toBe('North American raccoon');
    expect(await textOf(english, 'SPADE')).not.toMatch(/person|offensive/);
  });
});

describe("a list's own definitions", () => {
  const LIST = [
    'ZIB\ta small drum [n -S] / to tap lightly [v ZIBBED, ZIBBING, ZIBS]',
    'ZIBS\t<zib=n> [n] / <zib=v> [v]',
    'ZIBBED <zib=v> [v]',
    'ZIBBING ZIB, to tap lightly [v]',
    'ZYB {zib=n} [n -S]',
    'ZYBS <zyb=n> [n]',
    'ZIBBERY the craft of the {zibber=n} [n -RIES]',
    'LOST <lose=v> [v]',
    'LOSE [v LOST, LOSING, LOSES]',
    'ZOBS <zob=v> [v]',
    'ZUB to hum [v ZUBBED, ZUBS] : ZUBBER [n], ZUBBY [adj]',
    'ZUBS <zub=v> [v]',
    'PING {pong=n} [n]',
    'PONG {ping=n} [n]',
    '"cat","a pet, ""Felis""",12',
    'dog: a pet',
    'DOG - to follow',
    'owl\ta \u001b[31mbird',
    'goose,1234',
  ].join('\r\n');
  const club = install('club.sd', Buffer.from(`\ufeff${LIST}`, 'utf16le'));
  const drum = { text: 'a small drum', partOfSpeech: 'noun' };
  const tap = { text: 'to tap lightly', partOfSpeech: 'verb' };

  test.each([
    ['ZIB', [drum, tap]],
    ['ZIBS', [drum, tap].map((sense) => ({ ...sense, base: 'ZIB' }))],
    ['ZIBBED', [{ ...tap, base: 'ZIB' }]],
    ['ZIBBING', [{ ...tap, base: 'ZIB' }]],
    ['ZYB', [{ text: 'ZIB (a small drum)', partOfSpeech: 'noun' }]],
    ['ZYBS', [{ text: 'ZIB (a small drum)', partOfSpeech: 'noun', base: 'ZYB' }]],
    ['ZIBBERY', [{ text: 'the craft of the ZIBBER', partOfSpeech: 'noun' }]],
    ['ZOBS', [{ text: 'a form of ZOB', partOfSpeech: 'verb', base: 'ZOB' }]],
    ['ZUB', [{ text: 'to hum', partOfSpeech: 'verb' }]],
    ['ZUBS', [{ text: 'to hum', partOfSpeech: 'verb', base: 'ZUB' }]],
    ['PING', [{ text: 'PONG (PING)', partOfSpeech: 'noun' }]],
    ['CAT', [{ text: 'a pet, "Felis"' }]],
    ['DOG', [{ text: 'a pet' }, { text: 'to follow' }]],
    ['OWL', [{ text: 'a \ufffd[31mbird' }]],
  ])('of %s', async (word, senses) => expect(await define(club, word)).toEqual(senses));

  test('give way to the built-in ones where an English list has none', async () => {
    expect(await textOf(club, 'GOOSE')).toBe(await textOf(english, 'GOOSE'));
    expect(await define(club, 'LOST')).toEqual(
      (await define(english, 'LOSE')).map((sense) => ({ ...sense, base: 'LOSE' })),
    );
  });

  test('are found by their tiles in Spanish, which borrows no English ones', async () => {
    const list = install('club.spanish.sd', 'ñandú ave corredora [sust]\nñandúes <ñandú=sust>\nchorro caño\nred\n');
    expect(await define(list, 'ÑANDUES')).toEqual([{ text: 'ave corredora', partOfSpeech: 'sust', base: 'ÑANDU' }]);
    expect([await textOf(list, '[CH]O[RR]O'), await textOf(list, 'RED')]).toEqual(['caño', '']);
  });

  test('are added to a list that an earlier release compiled, which keeps its revision', async () => {
    const path = temporaryFolder();
    rmSync(install('club.sd', 'ZIB a small drum [n]\n', path).definitionsPath!);
    expect(readdirSync(join(path, 'compiled'))).toEqual(['club.9119fd9abd32.graph']);
    expect(await define(install('club.sd', 'ZIB a small drum [n]\n', path), 'ZIB')).toEqual([drum]);
  });
});
