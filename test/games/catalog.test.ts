import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Catalog } from '../../src/games/catalog';
import { writeWordList } from '../../src/lexicon/word-list';
import { temporaryFolder } from '../support/files';
import { catalog, english, refusalOf, standard, tileSet } from '../support/table';

function listFolder(files: Record<string, string>) {
  const [path, spareCache] = [temporaryFolder(), temporaryFolder()];
  const write = (name: string, text: string) => writeFileSync(join(path, name), text);
  for (const [name, text] of Object.entries(files)) write(name, text);
  const open = () => {
    const reports: string[] = [];
    return { catalog: new Catalog({ path, spareCache, report: (message) => reports.push(message) }), reports };
  };
  return { path, spareCache, write, open };
}

test('a list is compiled once, and then read from the cache', () => {
  const { open } = listFolder({ 'Club.sd': "cat\ndog\ndon't", 'notes.txt': 'no', '._Club.sd': 'junk' });
  expect(open().reports).toEqual([expect.stringMatching(/^Club: 2 words; skipped 1 with characters.* Compiled to/)]);
  const { catalog, reports } = open();
  expect(reports).toEqual(['Club: 2 words, compiled already.']);
  expect(catalog.lexicons.map(({ id }) => id)).toEqual(['Club', 'english']);
  expect(writeWordList(catalog.findLexicon('club')!)).toBe('CAT\nDOG\n');
});

test('a game keeps its revision of an edited list, and falls back to the current one', () => {
  const { path, write, open } = listFolder({ 'club.sd': 'cat' });
  const pinned = open().catalog.findLexicon('club')!;
  write('club.sd', 'dog');
  const { catalog } = open();
  expect([catalog.findLexicon('club')!, catalog.pinnedLexicon(pinned)].map(writeWordList)).toEqual(['DOG\n', 'CAT\n']);
  rmSync(join(path, 'compiled'), { recursive: true });
  expect(writeWordList(open().catalog.pinnedLexicon(pinned))).toBe('DOG\n');
  expect(refusalOf(() => new Catalog().pinnedLexicon(pinned)).code).toBe('lexicon-unavailable');
});

test('a folder that cannot take the cache uses the spare one', () => {
  const { spareCache, open } = listFolder({ 'club.sd': 'cat', compiled: 'a file in the way' });
  expect(open().catalog.findLexicon('club')?.wordCount).toBe(1);
  expect(readdirSync(spareCache)).toHaveLength(1);
});

test('a bad list is reported and left out, and the rest load', () => {
  const { catalog, reports } = listFolder({ 'a.sd': '123', 'b.klingon.sd': 'cat', 'c.english.sd': 'cat' }).open();
  expect(catalog.lexicons.map(({ id }) => id)).toEqual(['c', 'english']);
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

test('the English set has 100 tiles worth 187', () => {
  expect([tileSet.tiles.length, tileSet.tiles.reduce((sum, tile) => sum + (tileSet.values[tile] ?? 0), 0)]).toEqual([
    100, 187,
  ]);
});

test.each([
  ['standard', standard, { '2L': 24, '3L': 12, '2W': 17, '3W': 8 }],
  ['super', catalog.findLayout('super')!, { '2L': 36, '3L': 20, '4L': 8, '2W': 41, '3W': 16, '4W': 4 }],
])('the %s layout is symmetric and has its premiums', (_id, grid, premiums) => {
  const counts = {};
  for (const label of grid.flat().filter(Boolean)) counts[label] = (counts[label] ?? 0) + 1;
  expect(counts).toEqual(premiums);
  expect(grid.toReversed()).toEqual(grid);
  expect(grid.map((_, row) => grid.map((labels) => labels[row]))).toEqual(grid);
});
