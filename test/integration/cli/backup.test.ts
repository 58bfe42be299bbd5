import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useCommand } from '../../support/command';

const commandIn = useCommand();

test('a copy that is made while games are played holds each as it stood at one moment', async () => {
  const { cwd, nobody, serve, start } = commandIn();
  const server = await serve();
  const players = await Promise.all([1, 2, 3].map((seed) => nobody.create({ seed })));
  const before = await Promise.all(players.map((me) => me.act('computer-move')));
  let isCopied = false;
  const copying = start(['backup', 'copy.db']).ended.finally(() => (isCopied = true));
  while (!isCopied) for (const me of players) await me.act('shuffle');
  expect(await copying).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Copied 3 games/) });
  await server.stop();
  expect([readdirSync(cwd), statSync(join(cwd, 'copy.db')).mode & 0o077]).toEqual([['copy.db', 'scrabble.db'], 0]);

  await serve({ SCRABBLE_DB: 'copy.db' });
  const versions: number[] = [];
  for (const [index, me] of players.entries()) {
    expect((await me.read('/history')).turns).toEqual(before[index].turns);
    versions.push((await me.act('computer-move')).game.version);
  }
  // The games were changed by turns, so at any one moment none is ahead of an earlier one, or two behind it.
  expect([versions.toSorted((a, b) => b - a), versions[0] - versions[2] <= 1]).toEqual([versions, true]);
});

test('it replaces a file only when forced, never a database in use, and leaves nothing when it fails', async () => {
  const { cwd, run, serve } = commandIn();
  expect(run(['backup', 'copy.db']).stderr).toMatch(/^There is no database/);
  await serve();
  writeFileSync(join(cwd, 'old.db'), 'Precious. '.repeat(20));
  const files = readdirSync(cwd);
  for (const [args, cause] of [
    ['old.db', /--force/],
    ['./scrabble.db --force', /the database itself/],
    ['scrabble.db-wal --force', /the database itself/],
    ['scrabble.db --db old.db --force', /in use/],
    ['.', /folder/],
    ['nowhere/copy.db', /no such file/],
    ['copy.db --db old.db', /not a database/],
  ] as const) {
    expect(run(['backup', ...args.split(' ')])).toMatchObject({ status: 1, stderr: expect.stringMatching(cause) });
  }
  expect([readdirSync(cwd), readFileSync(join(cwd, 'old.db'), 'utf8')]).toEqual([files, 'Precious. '.repeat(20)]);
  expect(run(['backup', 'old.db', '--force']).stdout).toMatch(/^Copied 0 games/);
});
