import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { testWithShell, useCommand } from '../../support/command';
import { temporaryFolder } from '../../support/files';
import { MAIN } from '../../support/processes';

const commandIn = useCommand();

const read = (page: string) => readFileSync(page, 'utf8');
const shellBlocks = (text: string) => Array.from(text.matchAll(/```sh\n(.*?)```/gs), ([, block]) => block);
const proseOf = (page: string) => read(page).replace(/```.*?```/gs, '');

/** The README's shell set-up, for a page that holds it or links to it. Any other page must work without it. */
function setUpFor(page: string): string {
  if (page !== 'README.md' && !read(page).includes('README.md#shell-set-up')) return '';
  return shellBlocks(read('README.md').split('## Shell set-up')[1])[0];
}

/** Runs the blocks of that page that `isWanted`, in one shell, and gives what they print. */
function runBlocks(page: string, isWanted: (block: string) => boolean, cwd: string, url: string) {
  const bin = temporaryFolder();
  writeFileSync(join(bin, 'scrabble-server'), `#!/bin/sh\nexec node '${MAIN}' "$@"\n`, { mode: 0o755 });
  const blocks = [setUpFor(page), ...shellBlocks(read(page)).filter(isWanted)];
  const commands = blocks.join('').replaceAll('localhost:3000', new URL(url).host);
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
  ['docs/guides/accounts.md', /"invitesMe":true.*"ratingChange":162.31.*"rank":2/s],
  ['docs/guides/records.md', /"invalidWords":\["ZUGR"\].*#player1 home Home.*3CRANE7/s],
  ['docs/guides/scorekeeping.md', /\(VW\) \+16 36.*"turnCount":2/s],
  ['docs/guides/bots.md', /"handle":"robo".*Casual\nClub\n.*"pairings".*"rank":1/s],
  ['docs/guides/cards.md', /"correct":true.*"correct":true/s],
  ['docs/guides/tournaments.md', /"name":"First".*"wins":1.*paused the game.*adjudicated.*Second/s],
  ['docs/guides/languages.md', /"word":"\[CH\]U\[RR\]O","valid":true/],
  ['docs/guides/words.md', /"base":"GOOSE".*"DIZZY".*"NOTAIRE"/s],
  ['docs/reference/monitoring.md', /scrabble_streams_open 0/],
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

/** The anchors that GitHub gives a page's headings. */
function anchorsOf(page: string): string[] {
  return Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

const PAGES = readdirSync('docs', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.md'))
  .map((name) => join('docs', name));

test.each(['README.md', ...PAGES])('every relative link and anchor in %s resolves', (page) => {
  const links = Array.from(proseOf(page).matchAll(/\]\((?![a-z]+:)([^)\s]+)\)/g), ([, link]) => link);
  const broken = links.filter((link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
