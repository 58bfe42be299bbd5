import fs, { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../../../src/catalog/load-catalog';
import { totalValue } from '../../../src/core/tiles';
import { writeGraphFile } from '../../../src/lexicon/graph-file';
import { writeWordList } from '../../../src/lexicon/word-list';
import { temporaryFolder } from '../../support/files';
import { catalog, english, refusalOf, standard } from '../../support/table';

function listFolder(files: Record<string, string>) {
  const [path, spareCache] = [temporaryFolder(), temporaryFolder()];
  const write = (name: string, text: string) => writeFileSync(join(path, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const open = () => {
    const reports: string[] = [];
    return { catalog: loadCatalog({ path, spareCache, report: (message) => reports.push(message) }), reports };
  };
  return { path, spareCache, write, open };
}

test('a list is compiled once, and then read from the cache', () => {
  const { open } = listFolder({ 'Club.sd': "cat\ndog\ndon't", 'notes.txt': 'no', '._Club.sd': 'junk' });
  expect(open().reports).toEqual([expect.stringMatching(/^Club: 2 words; skipped 1 with characters.* Compiled to/)]);
  const { catalog, reports } = open();
  expect(reports).toEqual(['Club: 2 words, compiled already.']);
  expect(catalog.lexicons.map(({ id }) => id)).toEqual(['Club', 'english', 'spanish']);
  expect(writeWordList(catalog.findLexicon('club')!)).toBe('CAT\nDOG\n');
});

test('names are counted once more if an older graph file does not say, and a game keeps them if they are left out', () => {
  const { path, open } = listFolder({ 'club.english.sd': 'Avon\nant\nbee' });
  const pinned = open().catalog.findLexicon('club')!;
  // Stored games name this revision.
  expect(pinned.revision).toBe('1069733adfc7');
  writeGraphFile(join(path, 'compiled', `club.${pinned.revision}.graph`), { ...pinned, names: undefined });
  const advice = expect.stringMatching(/^club: 1 entry looks like a name.*\(Avon\).* to club.english.no-names.sd$/);
  expect(open().reports).toEqual([expect.stringContaining('Compiled to'), advice]);
  expect(open().reports).toEqual(['club: 3 words, compiled already.', advice]);
  fs.renameSync(join(path, 'club.english.sd'), join(path, 'club.english.no-names.sd'));
  const { catalog } = open();
  const lists = [catalog.findLexicon('club')!, catalog.pinnedLexicon(pinned)];
  expect(lists.map(writeWordList)).toEqual(['ANT\nBEE\n', 'ANT\nAVON\nBEE\n']);
});

test('a game keeps its revision of an edited list, and falls back to the current one', () => {
  const { path, write, open } = listFolder({ 'club.sd': 'cat' });
  const pinned = open().catalog.findLexicon('club')!;
  write('club.sd', 'dog');
  const { catalog } = open();
  expect([catalog.findLexicon('club')!, catalog.pinnedLexicon(pinned)].map(writeWordList)).toEqual(['DOG\n', 'CAT\n']);
  rmSync(join(path, 'compiled'), { recursive: true });
  expect(writeWordList(open().catalog.pinnedLexicon(pinned))).toBe('DOG\n');
  expect(refusalOf(() => loadCatalog().pinnedLexicon(pinned)).code).toBe('lexicon-unavailable');
});

test('a folder that cannot take the cache uses the spare one', () => {
  const { spareCache, open } = listFolder({ 'club.sd': 'cat', compiled: 'a file in the way' });
  expect(open().catalog.findLexicon('club')?.wordCount).toBe(1);
  expect(readdirSync(spareCache).map((name) => name.split('.')[2])).toEqual(['definitions', 'graph']);
});

test('a bad list is reported and left out, and the rest load', () => {
  const { catalog, reports } = listFolder({ 'a.sd': '123', 'b.klingon.sd': 'cat', 'c.english.sd': 'cat' }).open();
  expect(catalog.lexicons.map(({ id }) => id)).toEqual(['c', 'english', 'spanish']);
  expect(reports.slice(0, 2)).toEqual([
    expect.stringMatching(/^a.sd is left out.*0 words/),
    expect.stringMatching(/klingon/),
  ]);
});

test("a long list takes its tile set's leave values, a short one none, and a damaged file of its own is reported", () => {
  const club = writeWordList(english).slice(0, 250_000);
  const { catalog, reports } = listFolder({ 'club.sd': club, 'club.leaves': 'junk', 'short.sd': 'cat' }).open();
  expect(catalog.findLexicon('club')!.leaves!.values).toBe(catalog.defaultLexicon.leaves!.values);
  expect(catalog.findLexicon('short')!.leaves).toBeUndefined();
  expect(reports[0]).toMatch(/^club.leaves is left out/);
});

test.each([
  ['catalan', 26, 100, 189],
  ['catalan-super', 26, 200, 370],
  ['dutch', 26, 102, 230],
  ['english', 26, 100, 187],
  ['english-super', 26, 200, 381],
  ['french', 26, 102, 197],
  ['german', 29, 102, 202],
  ['german-super', 29, 200, 400],
  ['italian', 21, 120, 293],
  ['polish', 32, 100, 190],
  ['spanish', 28, 100, 192],
  ['spanish-super', 28, 200, 384],
])('the %s set has %i letters, and %i tiles worth %i', (id, ...expected) => {
  const set = catalog.findTileSet(id)!;
  expect([set.letters.length, set.tiles.length, totalValue(set, set.tiles)]).toEqual(expected);
});

test.each(['dutch', 'french', 'italian', 'polish', 'spanish'])('%s-super is two ordinary sets', (id) => {
  const ordinary = catalog.findTileSet(id)!;
  const tiles = ordinary.tiles.flatMap((tile) => [tile, tile]);
  expect(catalog.superSetOf(ordinary)).toEqual({ ...ordinary, id: `${id}-super`, tiles });
});

test("a larger set takes its language's list, and an operator's own replaces any but the English one", () => {
  const own = JSON.stringify({ blanks: 1, letters: [{ tile: 'A', count: 9, value: 1 }] });
  const files = { 'ods.french.sd': 'été', 'dutch-super.tiles.json': own, 'english-super.tiles.json': own };
  const { catalog } = listFolder(files).open();
  const superSet = (language: string) => catalog.findTileSet(`${language}-super`)!;
  const lists = ['english', 'french', 'spanish'].map((language) => catalog.lexiconFor(superSet(language))?.id);
  expect(lists).toEqual(['english', 'ods', 'spanish']);
  expect([superSet('dutch').tiles.length, superSet('english').tiles.length]).toEqual([10, 200]);
});

test('the Spanish list is not read until it is asked for', () => {
  const reads = jest.spyOn(fs, 'readFileSync');
  const spanishReads = () => reads.mock.calls.filter(([path]) => /spanish\.(graph|leaves)$/.test(String(path)));
  const fresh = loadCatalog();
  expect(spanishReads()).toEqual([]);
  expect(fresh.findLexicon('Spanish')).toMatchObject({ wordCount: 636_598, tileSet: 'spanish' });
  expect(spanishReads()).not.toEqual([]);
  reads.mockRestore();
});

test('a list takes the tile set that it names, or the one of its own name', () => {
  const files = { 'club.french.sd': 'été\nÉTÉ\nete', 'german.sd': 'Bär\nbar', 'big.english_super.sd': 'cat' };
  const { catalog } = listFolder(files).open();
  const lists = ['club', 'german', 'big'].map((id) => catalog.findLexicon(id)!);
  expect(lists.map((list) => [list.tileSet, writeWordList(list)])).toEqual([
    ['french', 'ETE\n'],
    ['german', 'BAR\nBÄR\n'],
    ['english-super', 'CAT\n'],
  ]);
});

test('a list that is renamed for other tiles with the same letters takes them', () => {
  const { path, open } = listFolder({ 'club.sd': 'cat' });
  open();
  fs.renameSync(join(path, 'club.sd'), join(path, 'club.english-super.sd'));
  expect(open().catalog.findLexicon('club')!.tileSet).toBe('english-super');
});

describe("an operator's own tiles and board", () => {
  const letters = ['A', 'D', 'DD', 'Y'].map((tile) => ({ tile, count: 4, value: 2 }));
  const tiles = (change = {}) => JSON.stringify({ blanks: 1, letters, folds: { Y: 'Ŷ' }, ...change }, null, 1);

  test('serve the list of the same name', () => {
    const files = {
      'class.sd': 'dŷdd\nda',
      'class.tiles.json': tiles(),
      'class.layout.txt': '\r\n2w* ..\t3L\r\n. .. ..',
    };
    const { catalog } = listFolder(files).open();
    const lexicon = catalog.findLexicon('class')!;
    expect([writeWordList(lexicon), catalog.tileSetOf(lexicon).tiles.length]).toEqual(['DA\nDY[DD]\n', 17]);
    expect(catalog.layoutOf(lexicon)).toEqual({
      id: 'class',
      grid: [
        ['2W', '', '3L'],
        ['', '', ''],
      ],
      start: { row: 0, col: 0 },
    });
    expect(catalog.layoutOf(english).id).toBe('standard');
  });

  test.each([
    ['a.tiles.json', '{', /Line 1.*damaged/],
    ['a.tiles.json', tiles({ letters: [...letters, letters[0]] }), /A is listed twice/],
    ['a.tiles.json', tiles({ letters: [{ tile: 'a', count: 1, value: 1 }] }), /Line 5.*capitals/],
    ['a.tiles.json', tiles({ letters: [{ tile: '(', count: 1, value: 1 }] }), /one to four letters/],
    ['a.tiles.json', tiles({ blanks: 1000 }), /1000 tiles in all/],
    ['a.tiles.json', tiles({ folds: { E: 'É' } }), /expected tiles/],
    ['a.tiles.json', tiles({ folds: { A: 'D' } }), /not a tile itself/],
    ['French.tiles.json', tiles(), /taken/],
    ['a b.tiles.json', tiles(), /only letters/],
    ['a.layout.txt', '.. ..\n..', /Line 2.*1 square/],
    ['a.layout.txt', '.. TW', /Line 1.*"TW"/],
    ['a.layout.txt', '* *', /second square/],
    ['a.layout.txt', '..\n'.repeat(26), /Line 26/],
  ])('a bad %s is reported and left out', (name, text, cause) => {
    const { catalog: opened, reports } = listFolder({ [name]: text }).open();
    expect(reports).toEqual([expect.stringMatching(cause)]);
    expect([opened.tileSets, opened.layouts]).toEqual([catalog.tileSets, catalog.layouts]);
  });
});

test.each([
  ['standard', standard, { '2L': 24, '3L': 12, '2W': 17, '3W': 8 }],
  ['super', catalog.findLayout('super')!.grid, { '2L': 36, '3L': 20, '4L': 8, '2W': 41, '3W': 16, '4W': 4 }],
])('the %s layout is symmetric and has its premiums', (_id, grid, premiums) => {
  const counts = {};
  for (const label of grid.flat().filter(Boolean)) counts[label] = (counts[label] ?? 0) + 1;
  expect(counts).toEqual(premiums);
  expect(grid.toReversed()).toEqual(grid);
  expect(grid.map((_, row) => grid.map((labels) => labels[row]))).toEqual(grid);
});

test("a tournament list of another language is pointed out, if its file leaves out that language's tiles", () => {
  const { reports } = listFolder({ 'ods8.sd': 'chat', 'fra20.french.sd': 'chat', 'csw21.sd': 'cat' }).open();
  expect(reports.filter((report) => report.includes('English'))).toEqual([expect.stringContaining('ods8.french.sd')]);
});
