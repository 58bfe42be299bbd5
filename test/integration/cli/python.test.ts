import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { ScrabbleClient } from '../../../src/client/client';
import { bodyOf, useServer, type Handle } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { useLiveGames } from '../../support/live';
import { MAIN, useProcesses } from '../../support/processes';
import { folderWithBots, PYTHON, testWithPython } from '../../support/python';

const lists = temporaryFolder();
writeFileSync(join(lists, 'tiny.sd'), 'at\nta\ncat\nact\ncats\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const start = useProcesses();
const follow = useLiveGames();

/** What Python uses for a pipe on Windows, and worse. */
const env = { PYTHONIOENCODING: 'ascii' };
const python = (args: string[], cwd = folderWithBots()) => start(args, { program: PYTHON, cwd, env });
const tableBot = (link: string, options: string[] = [], cwd?: string) =>
  python(['table_bot.py', link, ...options], cwd);
const linkTo = ({ id }: Handle, url = nobody.url()) => `${url}/#/games/${id}`;
const watch = ({ id }: Handle) => follow(new ScrabbleClient({ url: nobody.url() }), id);

function tableOf(kinds: string, options = {}) {
  const seats = kinds.split(' ').map((kind) => ({ kind }));
  return nobody.create({ seats, minSeats: seats.length, seed: 3, fairPlay: true, ...options });
}

async function folderWithWords(lexicon: string) {
  const cwd = folderWithBots();
  writeFileSync(join(cwd, 'words.txt'), bodyOf(await nobody.get(`/v1/lexicons/${lexicon}/words.txt`)));
  return cwd;
}

test('both bots find their plays with the same code', () => {
  const [table, exec] = ['table_bot.py', 'exec_bot.py'].map(
    (name) => readFileSync(join('docs/examples', name), 'utf8').split('# ---- ')[1],
  );
  expect(table).toContain('def find_plays');
  expect(exec).toBe(table);
});

testWithPython('the bots find the plays that the server does, and score and spell them alike', async () => {
  const me = await nobody.create({
    lexicon: 'spanish',
    seats: [{ kind: 'human' }, { kind: 'human' }],
    bag: `[CH]U[RR]OSAE Ñ?OCHAT A[LL]ECH SRRIO ${'E'.repeat(8)}`,
  });
  await me.act('play', { at: '8H', word: '[CH]U[RR]OS' });
  await me.act('play', { at: 'K5', word: 'CaÑO' });
  const game = await me.read();
  const position = await me.read('/export?format=cgp');
  const { moves } = bodyOf(await nobody.post('/v1/analysis/moves', { position, limit: 5000 }));
  const script = `
import json, sys, exec_bot, table_bot
game, position = json.loads(sys.stdin.buffer.readline())
board, start, rack = exec_bot.read_position(position)
words = exec_bot.Words(open("words.txt", encoding="utf-8").read())
for play in exec_bot.find_plays(board, start, rack, words, 600):
    print(json.dumps({**exec_bot.write_move(board, play), "score": table_bot.score(game, board, play)}))`;
  const { type, ended } = python(['-c', script], await folderWithWords('spanish'));
  type(JSON.stringify([game, position]));
  const { stdout, stderr } = await ended;
  expect(stderr).toBe('');
  // One tile that makes two words is found in both directions.
  const found = Array.from(new Set(stdout.trim().split('\n')), (line) => JSON.parse(line));
  const ofServer = moves.map(({ score, tiles }) => `${score} ${tiles.map(({ letter }) => letter).join('')}`);
  expect(found.map(({ score, word }) => `${score} ${word.replace(/[.[\]]/g, '')}`).sort()).toEqual(ofServer.sort());
  expect(found).toHaveLength(226);
  expect(found).toContainEqual({ at: 'M7', word: 'HA[LL]A', score: 43 });
  expect(found).toContainEqual({ at: '5J', word: 'A.A', score: 5 });
});

/** Stands before the server. Its first plays get a 429, a 503, a proxy's 502, and then lose their answer. */
async function unreliableProxy() {
  const faults = [429, 503, 502, 'lost'];
  const proxy = createServer((request, response) => {
    const { method, url = '', headers } = request;
    const fault = url.endsWith('/play') ? faults.shift() : undefined;
    if (typeof fault === 'number') return void response.writeHead(fault, { 'Retry-After': '0' }).end('Not now');
    const forwarded = forward(nobody.url() + url, { method, headers }, (answer) => {
      if (fault) response.destroy();
      pipeline(answer, response.writeHead(answer.statusCode!, answer.headers), () => {});
    });
    request.pipe(forwarded).on('error', () => response.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { faults, url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}

testWithPython('the table bot plays a Spanish game through lost answers, a challenge and restarts', async () => {
  const bag = `[CH]U[RR]OSÑA ZZZZZZZ ${'AESOLNR'.repeat(2)}?`;
  const table = await tableOf('open human', { lexicon: 'spanish', bag, rules: { preset: 'fise' }, joinCode: 'sí' });
  const proxy = await unreliableProxy();
  const live = watch(table);
  const command = [linkTo(table, proxy.url), ['--name', 'Ñandú', '--join-code', 'sí'], folderWithBots()] as const;
  const first = tableBot(...command);
  await table.act('ready');
  await first.prints(/Ñandú: play/);
  expect(proxy.faults).toEqual([]);
  first.child.kill('SIGKILL');

  const { row, col } = (await table.read()).lastPlay.tiles[0];
  await table.act('play', { tiles: [1, 2].map((down) => ({ row: row + down, col, letter: 'Z' })) });
  const second = tableBot(...command);
  await second.prints(/withdrawn.*Ñandú: play/s);
  await nobody.restart(() => second.prints(/Trying again/));
  for (let version = 0; ;) {
    const { game } = await live.until(({ game }) => game.version >= version && game.toMove !== 0);
    if (game.status === 'finished') break;
    version = (await table.act('pass')).game.version;
  }

  const { turns } = await table.read('/history');
  const { seats, result } = await table.read();
  expect(await second.ended).toMatchObject({ status: 0, stdout: expect.stringContaining(`Ñandú ${seats[0].score}`) });
  expect(turns.slice(0, 4).map(({ type }) => type)).toEqual(['play', 'play', 'withdrawn', 'play']);
  expect(turns.filter(({ seat, type }) => seat === 0 && !['play', 'end-rack'].includes(type))).toEqual([]);
  expect(turns.flatMap(({ tiles = [] }) => tiles).filter(({ blank }) => blank)).toHaveLength(1);
  expect([result.reason, seats[0].bot]).toEqual(['out', true]);
});

testWithPython('the table bot thinks again after a stale version, and passes when its move is refused', async () => {
  const table = await tableOf('open human human', { lexicon: 'tiny', bag: 'CATSCAT'.repeat(4) });
  const cwd = folderWithBots();
  const script = `
import table_bot
def choose_move(game, board, rack, plays):
    print("Thinking at", game["version"])
    return {(0, int(input())): "C"}
table_bot.choose_move = choose_move
table_bot.main()`;
  const bot = python(['-c', script, table.id, '--url', nobody.url()], cwd);
  await table.act('ready');
  await bot.prints(/Thinking/);
  const { game } = await table.act('resign', { seat: 2 });
  bot.type('0');
  await bot.prints(new RegExp(`Thinking at ${game.version}`));
  bot.type('0');
  await bot.prints(/Python bot: pass/);
  await table.act('resign');
  expect(await bot.ended).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/^.*so the bot passes.*start.*\n$/),
  });
});

testWithPython('the bots say in one line why they cannot play', async () => {
  const locked = await tableOf('human open', { joinCode: 'word' });
  const strip = await tableOf('human open', { variant: 'strip' });
  const cwd = folderWithBots();
  writeFileSync(join(cwd, `Old-${new URL(nobody.url()).host.replace(/\W/g, '-')}.token`), 'revoked');
  writeFileSync(join(cwd, 'problem.txt'), (await nobody.get('/v1/lexicons/none/words.txt')).text);
  writeFileSync(join(cwd, 'wide.txt'), '\ufeffCAT\r\n', 'utf16le');
  const cases = [
    [tableBot(linkTo(locked)), 'join code'],
    [tableBot(linkTo(strip)), 'only classic'],
    [tableBot('none', ['--url', nobody.url()]), 'no table or tournament none'],
    [tableBot(linkTo(locked), ['--name', 'Old'], cwd), 'delete Old-'],
    [python(['exec_bot.py', 'problem.txt'], cwd), 'not a word list'],
    [python(['exec_bot.py', 'wide.txt'], cwd), 'as UTF-8'],
  ] as const;
  for (const [{ ended }, text] of cases)
    expect(await ended).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(`^.*${text}.*\n$`) });
});

testWithPython('the exec: bot plays whole Spanish games in the arena', async () => {
  const options = '--b easy --lexicon spanish --games 2 --threads 1 --time-ms 300 --seed 2 --json'.split(' ');
  const cwd = await folderWithWords('spanish');
  const { ended } = start([MAIN, 'arena', '--a', `exec:"${PYTHON}" exec_bot.py words.txt`, ...options], { cwd, env });
  const { stdout, stderr } = await ended;
  const { forfeitsA, meanA } = JSON.parse(stdout);
  expect([stderr, forfeitsA, meanA > 100]).toEqual(['', 0, true]);
});
