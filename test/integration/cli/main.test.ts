import { existsSync, copyFileSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadCatalog } from '../../../src/catalog/load-catalog';
import { BLANK } from '../../../src/core/tiles';
import { readLeaveFile } from '../../../src/lexicon/leave-file';
import { LEAVE_UNIT, LeaveRanks } from '../../../src/lexicon/leave-table';
import { modelOf, readModelFile } from '../../../src/lexicon/model-file';
import { writeWordList } from '../../../src/lexicon/word-list';
import { bodyOf } from '../../support/api';
import { useCommand } from '../../support/command';
import { readData } from '../../support/files';
import { english } from '../../support/table';

const commandIn = useCommand();

test('compile prepares a list for the server, and carries on past a bad one', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), 'cat\ndog\nr2d2\n');
  const { status, stdout, stderr } = run(['compile', 'missing.sd', 'club.sd']);
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^club: 2 words; skipped 1/),
    expect.stringMatching(/^Cannot compile missing.sd/),
  ]);
  expect((await serve({ SCRABBLE_LEXICONS: '.' })).log()[0].msg).toBe('club: 2 words, compiled already.');
  expect(bodyOf(await nobody.get('/v1/lexicons/club/words/dog')).valid).toBe(true);
});

test('compile and the start point out names, and their advice leaves the names out', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), 'Avon\nBBC\nant\nbee\ncat\n');
  const [, advice] = run(['compile', 'club.sd']).stdout.split('\n');
  expect(advice).toMatch(/^club: 2 entries look like names or abbreviations \(Avon, BBC\)/);
  const [, from, to] = /rename (\S+) to (\S+)$/.exec(advice)!;
  copyFileSync(join(cwd, from), join(cwd, 'kept.sd'));
  renameSync(join(cwd, from), join(cwd, to));
  run(['compile', 'kept.sd']);
  expect((await serve({ SCRABBLE_LEXICONS: '.' })).log().slice(1, 4)).toMatchObject([
    { level: 'info', msg: expect.stringMatching(/^club: 2 entries.* are left out/) },
    { msg: 'kept: 5 words, compiled already.' },
    { level: 'warn', msg: advice.replaceAll('club', 'kept') },
  ]);
  const judge = async (path: string) => bodyOf(await nobody.get(`/v1/lexicons/${path}`)).valid;
  const paths = ['club/words/avon', 'club/words/ant', 'kept/words/avon'];
  expect(await Promise.all(paths.map(judge))).toEqual([false, true, true]);
});

describe('arena', () => {
  const arena = (args: string) => commandIn().run(['arena', ...args.split(' ')]);
  const resultOf = (args: string) => JSON.parse(arena(`${args} --json`).stdout);
  const untimed = ({ games, turns, winRateA, meanA, meanB }) => ({ games, turns, winRateA, meanA, meanB });

  test('gives the same result on any number of threads, and the mirror of it when the levels change places', () => {
    const result = resultOf('--a static --b greedy --games 400 --seed 7 --threads 1');
    expect(result).toMatchObject({ games: 400, seconds: expect.any(Number) });
    expect(result.intervalA[0]).toBeGreaterThan(0.55);
    expect(untimed(resultOf('--a greedy --b static --games 400 --seed 7 --threads 2'))).toEqual({
      ...untimed(result),
      winRateA: expect.closeTo(1 - result.winRateA, 10),
      meanA: result.meanB,
      meanB: result.meanA,
    });
  });

  test('reports in words, for an odd number of games too', () => {
    expect(arena('--a greedy --b greedy --games 3 --preset home').stdout).toMatch(
      /^greedy won .* of 3 games.*Mean play/s,
    );
  });

  test.each([
    ['--a static', /--b/],
    ['--a static --b wizard', /easy, casual, medium/],
    ['--a static --b exec:', /A command must follow/],
    ['--a static --b static --games 1.5', /whole number/],
    ['--a static --b static --lexicon elvish', /lexicon must be one of english/],
  ])('refuses %s', (args, cause) => {
    expect(arena(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

test('train writes leave values and a model beside a list, and the server uses them', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), writeWordList(english).replace(/^.{5,}\n/gm, ''));
  const settings = { SCRABBLE_LEXICONS: '.' };
  const trained = run(['train', '--lexicon', 'club', '--games', '150', '--rounds', '1'], settings);
  expect(trained).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote club.leaves') });
  expect(existsSync(join(cwd, 'club.model'))).toBe(false);
  const modelled = run(['train', '--lexicon', 'club', '--games', '40', '--only', 'model'], settings);
  expect(modelled).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote club.model') });
  const { winCurve } = readModelFile(join(cwd, 'club.model'))!;
  // Scores vary less where there are no bingos.
  expect(winCurve.scales[60]).toBeLessThan(0.8 * modelOf(english).winCurve.scales[60]);
  const folder = { path: cwd, spareCache: cwd, report: () => undefined };
  expect(modelOf(loadCatalog(folder).requestedLexicon('club')!).winCurve).toEqual(winCurve);
  await serve(settings);
  const worthOfBlank = async (lexicon: string) => {
    const body = { position: `${Array(15).fill('15').join('/')} AT?/ 0/0 0`, lexicon, limit: 5000 };
    const { moves } = bodyOf(await nobody.post('/v1/analysis/moves', body));
    const { equity, score } = moves.find(({ word }) => word === 'AT');
    return equity - score;
  };
  const learned = readLeaveFile(join(cwd, 'club.leaves'))!.values[new LeaveRanks(26, 7).rankOf([BLANK])] * LEAVE_UNIT;
  expect(await worthOfBlank('club')).toBe(learned);
  // A blank is worth less where there are no bingos.
  expect(learned).toBeLessThan((await worthOfBlank('english')) - 5);
  expect(run(['train', '--out', '.'])).toMatchObject({ status: 1, stderr: expect.stringMatching(/^Cannot write/) });
});

test('an unknown command is refused, and does not serve', () => {
  expect(commandIn().run(['complie'])).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage:') });
});

describe('review', () => {
  const { cwd, run } = commandIn();
  const record = readData('club-night.gcg');
  writeFileSync(join(cwd, 'good.gcg'), record.replace('#title Club night', '#lexicon \u001b[2J'));
  writeFileSync(join(cwd, 'bad.gcg'), record.replace('8D', '1A'));

  test('prints a table for each file, with no server and no database', () => {
    const { status, stdout, stderr } = run(['review', 'good.gcg']);
    expect([status, stderr, readdirSync(cwd).sort()]).toEqual([0, '', ['bad.gcg', 'good.gcg']]);
    expect(stdout).toMatch(/4 +Away +AEGILUZ +E5 ZUGR withdrawn .* invalid: ZUGR/);
    expect(stdout).not.toContain('\u001b');
  });

  test('--deep adds the chances, and --time-ms is refused without it', () => {
    const { status, stdout, stderr } = run(['review', '--deep', '--time-ms', '20', 'good.gcg']);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(
      /Lost +Win % +Win % lost\n[^]*ZUGR withdrawn .*( +\d+\.\d){3} +invalid[^]*% in chance of winning/,
    );
    expect(stdout).toMatch(/Chance of winning for Zoë at home\n100% \|[^]*\*[^]*\nTurn +1 +5\n/);
    expect(stdout).toMatch(/\nAway lost .*\n[^]* \d\. Turn 4, E5 ZUGR withdrawn, cost [\d.]+% .*Better: \w+ \w+ \d+/);
    expect(run(['review', '--time-ms', '20', 'good.gcg'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('needs --deep'),
    });
  });

  test('--gcg prints the record with a note on each move', () => {
    const { status, stdout } = run(['review', '--deep', '--time-ms', '20', '--gcg', 'good.gcg']);
    expect([status, stdout.includes('\u001b')]).toEqual([0, false]);
    expect(stdout).toMatch(/ZUG\. \+28 28\n#note scrabble-server review: .*mistake \d of .*\n>away: AEGILUZ --/);
  });

  test('carries on past bad files, and then fails', () => {
    const { status, stdout, stderr } = run(['review', '--json', 'bad.gcg', 'missing.gcg', 'good.gcg']);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'bad.gcg', error: { code: 'invalid-file', line: 6 } },
      { file: 'missing.gcg', error: { code: 'unreadable' } },
      { file: 'good.gcg', turns: { length: 6 }, seats: [{ name: 'Zoë at home', score: 97 }, { phonies: 1 }] },
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^bad.gcg: Line 6: .*\nmissing.gcg: .*\n2 files of 3/)]);
  });
});
