import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../../src/core/random';
import { BLANK } from '../../../src/core/tiles';
import { setLeaveValues } from '../../../src/engine/equity/equity';
import { LeaveFit } from '../../../src/engine/equity/leave-fit';
import { SearchRack } from '../../../src/engine/movegen/rack';
import { readLeaveFile, writeLeaveFile } from '../../../src/lexicon/leave-file';
import { LEAVE_UNIT, LeaveRanks } from '../../../src/lexicon/leave-table';
import { letterStatisticsOf } from '../../../src/lexicon/letter-statistics';
import { createSetup } from '../../../src/rules/setup';
import { temporaryFolder } from '../../support/files';
import { english, standard, tiles, tileSet } from '../../support/table';

/** The worth of keeping `leave` and playing an X. */
function worthOf(leave: string, { rackSize = 7, bagCount = 50, rules = {}, lexicon = english, tileValues = {} } = {}) {
  const rack = new SearchRack();
  rack.load(tiles(`${leave}X`), tileSet.values);
  setLeaveValues(
    lexicon,
    createSetup({ seatCount: 2, tileSet, grid: standard, rackSize, rules, tileValues }),
    rack,
    bagCount,
    9,
  );
  return rack.worth[rack.subsetOf(tiles('X'))];
}

test('ranks number every leave once, with no gap', () => {
  const ranks = new LeaveRanks(3, 5);
  const grow = (leave: number[]): number[][] => [
    leave,
    ...(leave.length === 4
      ? []
      : ranks.kinds.filter((tile) => tile >= (leave.at(-1) ?? 0)).flatMap((tile) => grow([...leave, tile]))),
  ];
  const found = grow([]).map((leave) => ranks.rankOf(leave));
  expect(found.sort((a, b) => a - b)).toEqual([...Array(ranks.count).keys()]);
});

describe.each([
  ['trained', 7],
  ['estimated', 9],
])('%s leave values', (_kind, rackSize) => {
  test.each([
    ['?', 'S'],
    ['S', 'G'],
    ['', 'Q'],
    ['ER', 'VV'],
    ['AERT', 'AEIO'],
    ['EINRS', 'IIIRS'],
    ['AEINST', 'BCGKVW'],
  ])('put "%s" above "%s"', (better, worse) => {
    expect(worthOf(better, { rackSize })).toBeGreaterThan(worthOf(worse, { rackSize }) + 2);
  });
});

test('the trained table is used only for a game like its own', () => {
  const fromTable = english.leaves!.values[new LeaveRanks(26, 7).rankOf(tiles('QU?'))] * LEAVE_UNIT;
  const estimated = worthOf('?UQ', { lexicon: { ...english, leaves: undefined } });
  expect([worthOf('?UQ'), worthOf('?UQ', { rackSize: 8 })]).toEqual([fromTable, estimated]);
  expect(estimated).not.toBe(fromTable);
  expect([35, 0].map((bingoBonus) => worthOf('?UQ', { rules: { bingoBonus } }))).toEqual([fromTable, estimated - 17.5]);
  expect(worthOf('?UQ', { tileValues: { Z: 1 } })).toBe(estimated);
});

test('with the bag empty, tiles kept are a loss and going out gains twice the other rack', () => {
  expect([worthOf('?S', { bagCount: 0 }), worthOf('', { bagCount: 0 })]).toEqual([-12, 18]);
});

test('a leave is worth nothing if the play ends the game by emptying the bag', () => {
  const rules = { endOn: 'bag-empty' };
  expect([worthOf('?', { bagCount: 1, rules }), worthOf('?', { bagCount: 2, rules })]).toEqual([0, worthOf('?')]);
});

test('the vowels are found from the words alone', () => {
  const { vowels } = letterStatisticsOf(english);
  expect(tileSet.letters.filter((_, letter) => (vowels >> letter) & 1).join('')).toMatch(/^AEIOUY?$/);
});

test('fitting recovers values that are known, for leaves that it never saw too', () => {
  const [A, B, C] = [0, 1, 2];
  const gains = { [A]: 8, [B]: 0, [C]: -8, [BLANK]: 20 };
  const random = seededRandom(1);
  const racks = Array.from({ length: 60_000 }, () => Array.from({ length: 3 }, () => random(3)).sort());
  const fit = new LeaveFit({ letters: ['A', 'B', 'C'], letterValues: [1, 1, 1], bingoBonus: 50, rackSize: 3 });
  const equities = racks.map((rack) => rack.reduce((sum, tile) => sum + gains[tile], 30 + random(9)));
  fit.add({ racks: Uint8Array.from(racks.flat()), equities: Float64Array.from(equities) });
  const { values } = fit.toTable();
  const valueOf = (leave: number[]) => values[new LeaveRanks(3, 3).rankOf(leave)] * LEAVE_UNIT;
  expect([[], [A], [C], [A, A], [B, C], [A, BLANK]].map(valueOf)).toEqual(
    [0, 8, -8, 16, -8, 8].map((value) => expect.closeTo(value, 0)),
  );
});

test('a file of leave values reads back the same, and not at all if it is damaged', () => {
  const path = join(temporaryFolder(), 'club.leaves');
  writeLeaveFile(path, {
    letters: ['A'],
    letterValues: [1],
    bingoBonus: 50,
    rackSize: 2,
    values: Int16Array.of(0, -3, 100),
  });
  expect([...readLeaveFile(path)!.values]).toEqual([0, -3, 100]);
  writeFileSync(path, readFileSync(path).subarray(0, -1));
  expect(readLeaveFile(path)).toBeUndefined();
});
