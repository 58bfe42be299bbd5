import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { testWithShell, useCommand } from '../../support/command';
import { temporaryFolder } from '../../support/files';
import { MAIN } from '../../support/processes';

const commandIn = useCommand();

/** Runs the blocks of that page that `isWanted`, in one shell, and gives what they print. */
function runBlocks(page: string, isWanted: (block: string) => boolean, cwd: string, url: string) {
  const bin = temporaryFolder();
  writeFileSync(join(bin, 'scrabble-server'), `#!/bin/sh\nexec node '${MAIN}' "$@"\n`, { mode: 0o755 });
  const blocks = Array.from(readFileSync(page, 'utf8').matchAll(/```sh\n(.*?)```/gs), ([, block]) => block);
  const commands = blocks.filter(isWanted).join('').replaceAll('localhost:3000', new URL(url).host);
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
  return execFileSync('bash', ['-e', '-c', commands], {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
}

testWithShell.each([
  ['README.md', /Last play: .* by Computer/],
  ['docs/guides/playing.md', /"status":"finished"/],
  ['docs/guides/analysis.md', /"equity".*"winProbability".*"exact":true/s],
  ['docs/guides/tables.md', /"type":"withdrawn".*Nice try.*event: presence/s],
  ['docs/guides/records.md', /"invalidWords":\["ZUGR"\].*#player1 home Home.*3CRANE7/s],
  ['docs/guides/languages.md', /"word":"\[CH\]U\[RR\]O","valid":true/],
  ['docs/guides/operating.md', /scrabble_streams_open 0/],
  ['docs/reference/limits.md', /"requestsPerMinute":30000/],
  ['docs/reference/rules.md', /1: Letter: C Points: 3/],
])('the curl commands in %s work as typed', async (page, expected) => {
  const { cwd, serve } = commandIn();
  const isCurl = (block: string) => block.includes('curl') && !block.includes('npm start');
  const output = runBlocks(page, isCurl, cwd, (await serve()).url);
  expect(output).toMatch(expected);
  expect(output).not.toMatch(/"status":[45]\d\d/);
});

testWithShell('a backup is made and restored as the docs say, over a database that has crashed', async () => {
  const { cwd, nobody, serve } = commandIn();
  const { url, stop } = await serve();
  const me = await nobody.create({ seed: 8 });
  const { game } = await me.act('play', { at: '8H', word: 'TAX' });
  const follow = (start: string) => runBlocks('docs/guides/operating.md', (block) => block.startsWith(start), cwd, url);
  expect(follow('scrabble-server backup')).toMatch(/^Copied 1 game /);
  await me.act('computer-move');
  const later = await nobody.create();
  await stop('SIGKILL');

  follow('rm -f');
  await serve();
  expect([await me.read(), (await nobody.at(later.id).get()).status]).toEqual([game, 404]);
  await me.act('computer-move');
});
