import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, expectProblem, NO_REAL_PUSH } from '../../support/api';
import { useCommand } from '../../support/command';
import { temporaryFolder } from '../../support/files';
import { until } from '../../support/streams';
import { MAIN, useProcesses } from '../../support/processes';

const command = useCommand();
const start = useProcesses();
const TILES = JSON.stringify({ blanks: 0, letters: [...'AB'].map((tile) => ({ tile, count: 20, value: 1 })) });

test('SIGHUP takes in new and edited lists, and harms neither a game nor a list whose file has gone bad', async () => {
  const lists = temporaryFolder();
  const write = (files: Record<string, string>) =>
    Object.entries(files).forEach(([name, text]) => writeFileSync(join(lists, name), text));
  write({ 'club.sd': 'vv\n', 'steady.sd': 'cat a pet\n', 'gone.sd': 'vv\n', 'ab.tiles.json': TILES, 'ab.sd': 'abba' });
  const { nobody, serve } = command();
  const server = await serve({ SCRABBLE_LEXICONS: lists });
  const messages = (): string[] => server.log().map(({ msg }) => msg);
  const hangUp = async (outcome: RegExp) => {
    const seen = messages().length;
    server.child.kill('SIGHUP');
    await until(() =>
      messages()
        .slice(seen)
        .some((message) => outcome.test(message)),
    );
    return messages().slice(seen).join('\n');
  };
  const read = async (path: string) => bodyOf(await nobody.get(`/v1/lexicons${path}`));
  const bag = `VVWWEEE${'E'.repeat(20)}`;
  const begun = [await nobody.create({ lexicon: 'club', bag }), await nobody.create({ lexicon: 'gone', bag })];
  const record = '#lexicon fresh\n#player1 a A\n#player2 b B\n>a: EEEVVWW 8G VW +16 16\n';
  const importedList = async () => bodyOf(await nobody.post('/v1/games/import', record)).game.lexicon;
  expect(await importedList()).toBe('english');

  for (const name of ['compiled', 'gone.sd']) rmSync(join(lists, name), { recursive: true });
  write({ 'club.sd': 'ww\n', 'fresh.sd': 'vw a car [n]\n', 'steady.sd': '', 'bad.sd': '123\n', 'ab.tiles.json': '{' });
  const report = await hangUp(/Its word lists are: ab, club, fresh, steady\./);
  expect(report).toMatch(/^bad\.sd is left out: it has 0 words.* set\.$/m);
  expect(report).toMatch(/^steady\.sd is left out: .* Its last good version stays in use\.$/m);
  expect(report).toMatch(/^ab\.tiles\.json is left out: .* Its last good version stays in use\.$/m);
  expect((await read('/fresh/words/vw')).definitions).toEqual([{ text: 'a car', partOfSpeech: 'noun' }]);
  expect([(await read('/steady/search')).total, (await read('/ab/search?pattern=a*')).total]).toEqual([1, 1]);
  expectProblem(await nobody.get('/v1/lexicons/gone/search'), 404, 'not-found');
  expect(await importedList()).toBe('fresh');
  const played = [];
  for (const me of [...begun, await nobody.create({ lexicon: 'club', bag })]) {
    played.push((await me.act('computer-move')).turns[0].word);
  }
  expect(played).toEqual(['VV', 'VV', 'WW']);

  rmSync(lists, { recursive: true });
  await hangUp(/^The word lists stay as they were\. Cannot read the folder/);
  expect((await read('/fresh/words/vw')).valid).toBe(true);
  await server.stop();
  expect(server.child.exitCode).toBe(0);
});

const testWithTerminal = spawnSync('script', ['-qec', 'true', '/dev/null']).status === 0 ? test : test.skip;

testWithTerminal('a server whose terminal closes does not live on', async () => {
  const terminal = start(['-qec', `exec "${process.execPath}" "${MAIN}"`, '/dev/null'], {
    program: 'script',
    cwd: temporaryFolder(),
    env: { PATH: process.env.PATH, PORT: '0', SCRABBLE_LEXICONS: temporaryFolder(), ...NO_REAL_PUSH },
  });
  const [, pid, url] = await terminal.prints(/kill -HUP (\d+)\s+.*listening on (\S+)\. /);
  process.kill(Number(pid), 'SIGHUP');
  await terminal.prints(/Its word lists are: none/);
  terminal.child.kill('SIGKILL');
  const isGone = () =>
    fetch(`${url}/healthz`).then(
      () => false,
      () => true,
    );
  const deadline = Date.now() + 20_000;
  await until(async () => (await isGone()) || Date.now() > deadline);
  const hasEnded = await isGone();
  if (!hasEnded) process.kill(Number(pid), 'SIGKILL');
  expect(hasEnded).toBe(true);
});
