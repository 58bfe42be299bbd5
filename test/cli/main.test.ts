import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { BLANK } from '../../src/core/tiles';
import { readLeaveFile } from '../../src/lexicon/leave-file';
import { LEAVE_UNIT, LeaveRanks } from '../../src/lexicon/leave-table';
import { writeWordList } from '../../src/lexicon/word-list';
import { bodyOf, Client } from '../support/api';
import { readData, temporaryFolder } from '../support/files';
import { MAIN, useProcesses } from '../support/processes';
import { english } from '../support/table';

const start = useProcesses();

/** The built command, run in a folder of its own with nothing but these settings. */
function commandIn(cwd = temporaryFolder()) {
  let url = '';
  const options = (settings: object) => ({ cwd, env: { PORT: '0', ...settings } });
  return {
    cwd,
    nobody: new Client(() => url),
    run: (args: string[], settings = {}) =>
      spawnSync(process.execPath, [MAIN, ...args], { ...options(settings), encoding: 'utf8', timeout: 30_000 }),
    async serve(settings = {}) {
      const { child, prints } = start([MAIN], options(settings));
      const [, output, address] = await prints(/^(.*)listening on (\S+)\. /s);
      url = address;
      return { child, output: output.split('\n'), url };
    },
  };
}

test('every acknowledged move survives kill -9, and no token is stored', async () => {
  const { cwd, nobody, serve } = commandIn();
  const { child } = await serve();
  const players = await Promise.all([1, 2, 3, 4].map((seed) => nobody.create({ seed })));
  const acknowledged = players.map(() => [] as object[]);
  const playUntilKilled = async (me, index: number) => {
    for (;;) {
      acknowledged[index].push(...(await me.act('computer-move')).turns);
      if (acknowledged.flat().length === 30) child.kill('SIGKILL');
    }
  };
  await Promise.all([Promise.allSettled(players.map(playUntilKilled)), once(child, 'exit')]);

  const stored = readdirSync(cwd)
    .map((name) => readFileSync(join(cwd, name), 'latin1'))
    .join();
  expect([stored.includes(players[0].id), stored.includes(players[0].client.token!)]).toEqual([true, false]);
  await serve();
  for (const [index, me] of players.entries()) {
    expect((await me.read('/history')).turns.slice(0, acknowledged[index].length)).toEqual(acknowledged[index]);
    await me.act('computer-move');
  }
});

test('SIGTERM ends the server cleanly, leaving one file', async () => {
  const { cwd, nobody, serve } = commandIn();
  const { child } = await serve();
  await nobody.create();
  child.kill('SIGTERM');
  expect([(await once(child, 'exit'))[0], readdirSync(cwd)]).toEqual([0, ['scrabble.db']]);
});

test('a connection that a browser has opened in advance is dropped at once by SIGTERM', async () => {
  const { nobody, serve } = commandIn();
  const { child, url } = await serve();
  const [unused, busy] = [1, 2].map(() => connect(Number(new URL(url).port), '127.0.0.1').resume());
  busy.write('POST /v1/players HTTP/1.1\r\nHost: here\r\nContent-Length: 2\r\n\r\n{');
  await nobody.get('/healthz');
  child.kill('SIGTERM');
  await once(unused, 'close');
  busy.write('}');
  expect(String((await once(busy, 'data'))[0])).toMatch(/^HTTP\/1.1 201/);
});

test('compile prepares a list for the server, and carries on past a bad one', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), 'cat\ndog\nr2d2\n');
  const { status, stdout, stderr } = run(['compile', 'missing.sd', 'club.sd']);
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^club: 2 words; skipped 1/),
    expect.stringMatching(/^Cannot compile missing.sd/),
  ]);
  expect((await serve({ SCRABBLE_LEXICONS: '.' })).output[0]).toContain('club: 2 words, compiled already.');
  expect(bodyOf(await nobody.get('/v1/lexicons/club/words/dog')).valid).toBe(true);
});

test.each([
  [{ PORT: 'eighty' }, /^PORT must be a whole number/],
  [{ SCRABBLE_CORS: 'example.com' }, /^SCRABBLE_CORS must be/],
  [{ SCRABBLE_LEXICONS: 'nowhere' }, /^Cannot read the folder of word lists/],
  [{ SCRABBLE_DB: '.' }, /^Cannot use the database/],
])('%j stops the start with one line', (settings, message) => {
  const { status, stderr } = commandIn().run([], settings);
  expect([status, stderr.trimEnd().split('\n')]).toEqual([1, [expect.stringMatching(message)]]);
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
    ['--a static --b wizard', /easy, medium/],
    ['--a static --b static --games 1.5', /whole number/],
    ['--a static --b static --lexicon elvish', /lexicon must be one of english/],
  ])('refuses %s', (args, cause) => {
    expect(arena(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });
  });
});

test('train writes leave values beside a list, and the server uses them', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), writeWordList(english).replace(/^.{5,}\n/gm, ''));
  const settings = { SCRABBLE_LEXICONS: '.' };
  const trained = run(['train', '--lexicon', 'club', '--games', '150', '--rounds', '1'], settings);
  expect(trained).toMatchObject({ status: 0, stdout: expect.stringContaining('Wrote club.leaves') });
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

test('a port in use stops the start', async () => {
  const { port } = new URL((await commandIn().serve()).url);
  expect(commandIn().run([], { PORT: port })).toMatchObject({ status: 1, stderr: expect.stringMatching(/in use/) });
});

test('an unknown command is refused, and does not serve', () => {
  expect(commandIn().run(['complie'])).toMatchObject({ status: 1, stderr: expect.stringContaining('Usage:') });
});

const hasCurl = spawnSync('bash', ['-c', 'curl --version']).status === 0;

(hasCurl ? test : test.skip).each([
  ['README.md', /Last play: .* by Computer/],
  ['docs/playing.md', /"status":"finished"/],
  ['docs/analysis.md', /"equity".*"winProbability".*"exact":true/s],
  ['docs/tables.md', /"type":"withdrawn".*Nice try.*event: presence/s],
  ['docs/records.md', /"invalidWords":\["ZUGR"\].*#player1 home Home.*3CRANE7/s],
  ['docs/languages.md', /"word":"\[CH\]U\[RR\]O","valid":true/],
  ['docs/rules.md', /1: Letter: C Points: 3/],
])('the curl commands in %s work as typed', async (page, expected) => {
  const { cwd, serve } = commandIn();
  const { host } = new URL((await serve()).url);
  const blocks = Array.from(readFileSync(page, 'utf8').matchAll(/```sh\n(.*?)```/gs), ([, block]) => block);
  const commands = blocks
    .filter((block) => block.includes('curl') && !block.includes('npm start'))
    .join('')
    .replaceAll('localhost:3000', host);
  const output = execFileSync('bash', ['-e', '-c', commands], { cwd, encoding: 'utf8' });
  expect(output).toMatch(expected);
  expect(output).not.toMatch(/"status":[45]\d\d/);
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
