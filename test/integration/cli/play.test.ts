import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wantsColour } from '../../../src/cli/play/terminal';
import { bodyOf, Client, useServer } from '../../support/api';
import { readData, temporaryFolder } from '../../support/files';
import { MAIN, useProcesses } from '../../support/processes';

const nobody = useServer();
const start = useProcesses();
const ESCAPE = '\u001b';

/** Pipes the lines in, and gives what came out. */
async function play(options: string, lines: string[], settings = {}, expectedStatus = 0) {
  const { type, child, ended } = start([MAIN, 'play', ...options.split(' ')], settings);
  type(...lines);
  child.stdin.end();
  const { status, stdout, stderr } = await ended;
  expect([status, stderr]).toEqual([expectedStatus, '']);
  return stdout;
}

test('a game against the computer needs no server, leaves no file, and is plain when piped', async () => {
  const cwd = temporaryFolder();
  const lines = [
    'hint 1',
    'try 8h tax',
    '8H TAX',
    'exchange oe',
    'pass',
    'shuffle',
    'history',
    'check qi',
    'unseen',
    'help',
    'resign',
  ];
  const output = await play('--seed 8 --name Me', lines, { cwd });
  for (const text of [
    'Rack: A1 T1 N1 O1 A1 X8 E1',
    '8D XOANA for 40',
    'That would score 20',
    ' 8  3w .  .  2l .  .  .  T  A  X [I] 2l .  .  3w',
    '1. Me played TAX at 8H for 20. Total: 20',
    '(AEDIlES 28, TAXI 11, bingo 50)',
    '3. Me exchanged 2 tiles.',
    '5. Me passed.',
    'The bag has been shuffled.',
    'QI is a word',
    "noun: the body's life energy",
    'Unseen: AAA',
    'save [FILE]',
    'The game ended by resignation. Computer won',
  ]) {
    expect(output).toContain(text);
  }
  expect([output.includes(ESCAPE), readdirSync(cwd)]).toEqual([false, []]);
});

test('a typing mistake costs nothing, and is explained', async () => {
  const mistakes = {
    pas: /"pas" is no command/,
    'pass it': /by itself/,
    exchange: /exchange TILES/,
    'exchange QQ': /lacks Q/,
    '8H': /a square and one word/,
    '8H TAX ON': /a square and one word/,
    '8H TAZ': /lacks Z/,
    '8H XAT': /XAT/,
    '1A TAX': /start square/,
    '99Z TAX': /off the board/,
    '8H T4X': /"4"/,
    'hint many': /takes a number/,
    'load nowhere': /no such file/,
    'save no/such/folder': /Cannot write/,
    'save .': /is a folder/,
    'check .': /check WORD/,
    'quit now': /by itself/,
    constructor: /is no command/,
    [`${ESCAPE}[2J`]: /is no command/,
  };
  const output = await play('--seed 8', [...Object.keys(mistakes), 'history'], {}, 1);
  const answers = output.split(/^Player> .*\n/m).slice(1);
  expect(answers).toEqual(
    [...Object.values(mistakes), /No turn has been taken/].map((text) => expect.stringMatching(text)),
  );
  expect(output).not.toContain(ESCAPE);
});

test('where a misplaced word would forfeit the turn, it is not played', async () => {
  const { id, client } = await nobody.create({ seed: 8, rules: { invalidWord: 'forfeit' } });
  const output = await play(`--url ${nobody.url()} --game ${id}`, ['1A TAX', 'history'], {
    env: { SCRABBLE_TOKEN: client.token },
  });
  expect(output).toMatch(/That was not played.*No turn has been taken.*with the same token/s);
});

test('a game is saved, and goes on from the file', async () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'night.gcg'), readData('club-night.gcg'));
  await play('--seed 8', ['8H TAX', 'save', 'save "my game.gcg"'], { cwd });
  expect(readFileSync(join(cwd, 'my game.gcg'), 'utf8')).toContain('8H TAX +20 20');
  expect(await play('--seed 9', ['save'], { cwd }, 1)).toContain('is there already');
  const output = await play(
    '--load game',
    ['7C NONAGED', 'save', 'load night.gcg', 'history', 'load game', 'history'],
    { cwd },
  );
  expect(output).toMatch(/ZUGR challenged off.*3\. Player played NONAGED at 7C for 71/s);
});

test('a strip is played by index, and saved as JSON', async () => {
  const output = await play('--multipliers 1,5,2 --seats human --seed 8', ['2 at', '1 at', 'save']);
  expect(output).toMatch(/runs from 0 to 2.*played AT at 1 for 7.*No word fits/s);
  expect(output).toMatch(/0 +1 +2\n +\. +\[A\] \[T\]\n x1 +x5 +x2\n.*game\.json/s);
});

test('computers are watched step by step, and then to the end', async () => {
  const [, first, second, rest] = (await play('--seats static,greedy --seed 2', ['', 'step', 'finish'])).split(
    /^> (?:|step|finish)$/m,
  );
  expect([first, second].map((text) => text.match(/ played /g))).toEqual([[' played '], [' played ']]);
  expect(rest).toContain('Final scores');
});

test('two terminals meet at a table, chat and challenge', async () => {
  const at = (...options: string[]) => start([MAIN, 'play', '--url', nobody.url(), ...options]);
  const host = at('--seats', 'human,open', '--seed', '8', '--preset', 'tournament', '--name', 'Host');
  const [, link] = await host.prints(/Others join at (\S+)/);
  const guest = start([MAIN, 'play', '--game', link, '--name', 'Guest']);
  host.type('ready', '8H XAT');
  guest.type('ready', 'say hello');
  await guest.prints(/You may "challenge"/);
  guest.type('challenge', 'quit');
  await host.prints(/Host had XAT challenged off by Guest/);
  await host.prints(/Guest says: hello/);
  expect(await guest.ended).toMatchObject({ status: 0, stdout: expect.stringMatching(/--game \w+ --token \w+\n$/) });
});

test("a script's move at a paused table waits for the director, whose ruling is told as one", async () => {
  const { tournament, token } = bodyOf(await nobody.post('/v1/tournaments', { name: 'Cup', format: 'swiss' }));
  const [path, boss] = [`/v1/tournaments/${tournament.id}`, new Client(nobody.url, token)];
  const entries = [];
  for (const name of ['Ann', 'Bob']) entries.push(bodyOf(await nobody.post(`${path}/entrants`, { name })));
  const [{ game, entrants }] = bodyOf(await boss.post(`${path}/rounds`)).pairings;
  for (const entry of entries) await new Client(nobody.url, entry.token).at(game).act('ready');
  await boss.at(game).act('pause');

  const first = entries.find(({ entrant }) => entrant.id === entrants[0]);
  const { type, prints, printed } = start([
    MAIN,
    'play',
    '--url',
    nobody.url(),
    '--game',
    game,
    '--token',
    first.token,
  ]);
  type('pass');
  await prints(/The director has paused the game.*Rack:.*takes no moves.*pass/s);
  await boss.at(game).act('resume');
  await prints(/The director has resumed the game.* passed\./s);
  await boss.request('put', `${path}/rounds/1/pairings/0/result`).send({ forfeit: entrants[1] });
  await prints(new RegExp(`The game ended by forfeit. ${first.entrant.name} won\\.`));
  expect(printed.stdout).not.toMatch(/moved on|until it is resumed/);
});

test('a guest who quits a table that waits frees the seat, and its owner is never seated by coming back', async () => {
  const table = await nobody.create({ seats: [{ kind: 'open' }, { kind: 'open' }] });
  const link = `${nobody.url()}/#/games/${table.id}`;
  expect(await play(`--url ${link}`, [])).toMatch(/Player +not ready.*The seat is open again/s);
  expect(await play(`--url ${link} --token ${table.client.token}`, [])).toMatch(/watching.*To come back/s);
  expect((await table.read()).seats).toMatchObject([{ kind: 'open' }, { kind: 'open' }]);
});

test("a script's moves all land, whatever a computer does between them", async () => {
  const output = await play('--seed 8 --seats human,human,greedy --preset tournament', ['8H TXA', 'pass', 'history']);
  expect(output).toMatch(/\d\. Player 2 passed/);
  expect(output).not.toContain('moved on');
});

test('it stops when its reader has gone, though its input has not ended', async () => {
  const { type, child, prints, ended } = start([MAIN, 'play']);
  await prints(/Rack:/);
  child.stdout.destroy();
  type(...Array(2000).fill('board'));
  expect(await ended).toMatchObject({ status: 0, stderr: '' });
});

test('a wide board of long tiles fits 80 columns', async () => {
  const output = await play('--lexicon spanish --layout super', []);
  expect(output.split('\n').filter(({ length }) => length > 80)).toEqual([]);
});

test('a chat line cannot pass for a line of the game', async () => {
  const [me, other] = await nobody.table(2);
  const { prints } = start([MAIN, 'play', '--url', nobody.url(), '--game', me.id, '--token', me.client.token!]);
  await prints(/Rack:/);
  await other.act('chat', { text: 'hello\r\nP1 resigned.' });
  expect((await prints(/^.*resigned.*$/m))[0]).toBe('P1 says: hello P1 resigned.');
});

test.each([
  ['--game abc', /needs a server/],
  ['--seats human,open', /needs a server/],
  ['--seats human,wizard', /Each seat is/],
  ['--url ftp://somewhere', /must be an address/],
  ['--load missing.scrabble', /no such file/],
  ['--lexicon elvish', /must be one of english/],
])('%s is refused', async (options, message) => {
  const { ended } = start([MAIN, 'play', ...options.split(' ')]);
  expect(await ended).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(message) });
});

test.each([
  [true, {}, true],
  [false, {}, false],
  [true, { NO_COLOR: '1' }, false],
  [true, { NO_COLOR: '' }, true],
  [true, { TERM: 'dumb' }, false],
  [false, { FORCE_COLOR: '1' }, true],
  [true, { FORCE_COLOR: '0' }, false],
])('a terminal (%s) with %j has colour: %s', (isTerminal, environment, expected) => {
  expect(wantsColour(isTerminal, environment)).toBe(expected);
});

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');

(hasScript ? test : test.skip).each([
  ['Ctrl-C', '\u0003', 130],
  ['Ctrl-D', '\u0004', 0],
])('a real terminal has colour, is asked before resigning, and keeps the game at %s', async (_, key, status) => {
  const command = `exec '${process.execPath}' '${MAIN}' play --seed 8`;
  const env = { PATH: process.env.PATH, TMPDIR: temporaryFolder() };
  const { type, prints, child, ended } = start(['-qec', command, '/dev/null'], { program: 'script', env });
  await prints(/48;5;\d+m 3w.*Player> /s);
  type('8H TAX');
  await prints(/Computer played.*Player> /s);
  type('resign');
  await prints(/Does Player resign\?/);
  type('n');
  await prints(/Nothing was done.*Player> /s);
  child.stdin.write(key);
  const [, copy] = await prints(/--load (\S+json)/);
  expect((await ended).status).toBe(status);
  expect(await play(`--load ${copy}`, ['history'])).toMatch(/1\. Player played TAX.*2\. Computer played[^\n]*\n$/s);
});
