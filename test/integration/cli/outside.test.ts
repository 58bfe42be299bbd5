import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { OutsidePlayer } from '../../../src/cli/outside/outside-player';
import { botViewFor, openGame } from '../../../src/bots/self-play/play-game';
import { selfPlaySetupFor } from '../../../src/cli/self-play/series';
import { useServer } from '../../support/api';
import { useCommand } from '../../support/command';
import { temporaryFolder } from '../../support/files';

const commandIn = useCommand();

const node = `"${process.execPath}"`;
const commandFor = (answers: string) => `${node} "${resolve('test/support/outside-bot.cjs')}" ${answers}`;
const exec = (answers: string) => `exec:${commandFor(answers)}`;

const questionsIn = (folder: string) =>
  readFileSync(join(folder, 'questions.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

function arena(a: string, b: string, options: string, cwd = temporaryFolder()) {
  return { cwd, ...commandIn(cwd).start(['arena', '--a', a, '--b', b, ...options.split(' ')]) };
}

describe('in the arena', () => {
  test('the bot in the docs plays its games', async () => {
    const cwd = temporaryFolder();
    const section = readFileSync('docs/guides/bots.md', 'utf8').split('## Outside players')[1];
    writeFileSync(join(cwd, 'tiny.mjs'), /```js\n(.*?)```/s.exec(section)![1]);
    const { stdout, stderr } = await arena(`exec:${node} tiny.mjs`, 'greedy', '--games 20 --threads 1', cwd).ended;
    expect(stderr).toBe('');
    expect(stdout).toMatch(/won 0.0% of 20 games.*spread was -\d.*Mean play +[1-9].*Forfeits +0 +0\n/s);
  });

  // `ended` waits for all that share standard error, so a process that was left behind would hold it up.
  test('one process serves a thread, sees only its own rack, and leaves nothing running', async () => {
    const { cwd, ended } = arena('greedy', exec('spawn pass'), '--games 4 --threads 2 --time-ms 900 --json');
    expect(JSON.parse((await ended).stdout)).toMatchObject({ winRateA: 1, forfeitsA: 0, forfeitsB: 0 });
    const questions = questionsIn(cwd);
    expect(new Set(questions.map(({ pid }) => pid)).size).toBe(2);
    expect(questions.filter(({ lastPlay }) => lastPlay === null)).toHaveLength(2);
    for (const { position, timeMs, lastPlay } of questions) {
      expect([position, timeMs]).toEqual([expect.stringMatching(/^\S+ [A-Z?]{7}\/ 0\/\d+ \d cr double; etl 7;$/), 900]);
      if (lastPlay) expect(Object.keys(lastPlay)).toEqual(['at', 'word']);
    }
  });

  test('a phony forfeits, and each game then has a new process', async () => {
    const { cwd, ended } = arena(exec('phony'), exec('exchange'), '--games 2 --threads 1 --json');
    const { stdout, stderr } = await ended;
    expect(JSON.parse(stdout)).toMatchObject({ winRateA: 0, forfeitsA: 2, forfeitsB: 0, spreadIntervalA: null });
    expect(stderr).toMatch(/^--a forfeits game 1\. Its move "8H \w+" is illegal: \w+ is not in the word list/);
    expect(new Set(questionsIn(cwd).map(({ pid }) => pid)).size).toBe(3);
  });

  test('a command that does not exist loses every game, in a few lines', async () => {
    const { status, stdout, stderr } = await arena('exec:./absent', 'greedy', '--games 50 --threads 1 --json').ended;
    expect([status, JSON.parse(stdout).forfeitsA]).toEqual([0, 50]);
    expect(stderr).toContain('command not found');
    expect(stderr.split('\n').length).toBeLessThan(15);
  });

  test('Ctrl-C leaves nothing running', async () => {
    const { child, ended, prints } = arena(exec('spawn silent'), 'greedy', '--threads 1 --time-ms 9000');
    await prints(/spawned/);
    child.kill('SIGINT');
    expect(await ended).toEqual({ status: 130, stdout: '', stderr: 'spawned\n' });
  });
});

describe('a forfeit says its cause', () => {
  const selfPlay = selfPlaySetupFor(undefined, 'home');
  const botView = botViewFor(selfPlay.lexicon, openGame(selfPlay, [1]).state);

  test.each([
    ['misspelt', /answer "{"move":"8H TAX"}" is not/],
    ['escapes', /answer "\ufffd\[2J"/],
    ['twice', /more than one line/],
    ['endless', /more than 65536 characters/],
    ['silent', /no whole line in 500 ms/],
    ['exit', /exited with status 3/],
  ])('%s', async (answer, cause) => {
    const command = `cd "${temporaryFolder()}" && ${commandFor(`pass ${answer}`)}`;
    const player = new OutsidePlayer({ command, timeMs: answer === 'silent' ? 50 : 1000, mayBluff: false });
    try {
      expect((await player.choose(botView, '')).action).toEqual({ type: 'pass' });
      await expect(player.choose(botView, '')).rejects.toThrow(cause);
    } finally {
      await player.close();
    }
  });
});

describe('at a table', () => {
  const lists = temporaryFolder();
  writeFileSync(join(lists, 'tiny.sd'), 'at\nta\ncat\nact\ncats\n');
  const nobody = useServer({ SCRABBLE_LEXICONS: lists });

  async function botAtTable(level: string, options: object) {
    const seats = [{ kind: 'open' }, { kind: 'computer' }, { kind: 'computer' }];
    const table = await nobody.create({ seats, minSeats: 3, seed: 3, lexicon: 'tiny', autoplay: true, ...options });
    const { cwd, start } = commandIn();
    return { cwd, table, ...(await start(['bot', '--url', nobody.url(), '--game', table.id, '--level', level]).ended) };
  }

  test('it may bluff, and resigns for a fault', async () => {
    const rules = { invalidWord: 'challenge', scorelessLimit: 20 };
    const { cwd, table, status, stderr } = await botAtTable(exec('phony exchange misspelt'), { rules });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^The outside player forfeits.*8H TAX.*\n$/)]);
    const turns = (await table.read('/history')).turns.filter(({ seat }) => seat === 0);
    expect(turns.map(({ type }) => type).slice(0, 4)).toEqual(['play', 'withdrawn', 'exchange', 'resign']);
    expect(questionsIn(cwd)[0].position).toMatch(/ [A-Z?]{7}\/\/ 0\/0\/0 0 lex tiny;.* mcnz 20;$/);
  });

  test('it takes no seat on a strip', async () => {
    const { table, stderr } = await botAtTable(exec('pass'), { variant: 'strip' });
    expect([stderr, (await table.read()).status]).toEqual([expect.stringContaining('cannot hold a strip'), 'waiting']);
  });
});
