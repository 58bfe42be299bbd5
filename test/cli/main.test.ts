import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { bodyOf, Client } from '../support/api';
import { temporaryFolder } from '../support/files';

const MAIN = resolve('dist/main.js');
const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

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
      const child = spawn(process.execPath, [MAIN], options(settings));
      const output: string[] = [];
      children.push(child);
      for await (const line of createInterface(child.stdout)) {
        output.push(line);
        url = /listening on (\S+)\./.exec(line)?.[1] ?? '';
        if (url) return { child, output, url };
      }
      throw new Error('The server did not start');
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

test('compile prepares a list for the server, and carries on past a bad one', async () => {
  const { cwd, nobody, run, serve } = commandIn();
  writeFileSync(join(cwd, 'club.sd'), 'cat\ndog\nr2d2\n');
  const { status, stdout, stderr } = run(['compile', 'missing.sd', 'club.sd']);
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/^club: 2 words; skipped 1/),
    expect.stringMatching(/^Cannot compile missing.sd/),
  ]);
  expect((await serve({ SCRABBLE_LEXICONS: '.' })).output[0]).toBe('club: 2 words, compiled already.');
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
  ['docs/tables.md', /"type":"withdrawn".*Nice try.*event: presence/s],
])('the curl commands in %s work as typed', async (page, expected) => {
  const { cwd, serve } = commandIn();
  const { host } = new URL((await serve()).url);
  const blocks = Array.from(readFileSync(page, 'utf8').matchAll(/```sh\n(.*?)```/gs), ([, block]) => block);
  const commands = blocks
    .filter((block) => block.includes('curl'))
    .join('')
    .replaceAll('localhost:3000', host);
  const output = execFileSync('bash', ['-e', '-c', commands], { cwd, encoding: 'utf8' });
  expect(output).toMatch(expected);
  expect(output).not.toMatch(/"status":[45]\d\d/);
});
