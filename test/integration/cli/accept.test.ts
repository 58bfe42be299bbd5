import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isMyTurn } from '../../../src/client/seats';
import { clientWithAccount, type Account } from '../../support/account-clients';
import { useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { useLiveGames } from '../../support/live';
import { PASSWORD } from '../../support/people';
import { MAIN, useProcesses } from '../../support/processes';

const lists = temporaryFolder();
writeFileSync(join(lists, 'tiny.sd'), 'at\nta\ncat\nact\ncats\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const start = useProcesses();
const follow = useLiveGames();

const TINY = { lexicon: 'tiny', rules: { scorelessLimit: 20, passLimit: 20 } };
const OUTSIDE = `"${process.execPath}" "${resolve('test/support/outside-bot.cjs')}"`;

const accounts = () => Promise.all(['host', 'robo'].map((stem) => clientWithAccount(nobody.url(), stem)));

const startBot = ({ handle }: Account, ...options: string[]) =>
  start([MAIN, 'bot', '--url', nobody.url(), '--handle', handle, '--accept', ...options], {
    env: { SCRABBLE_PASSWORD: PASSWORD },
  });

/** Gets ready, and waits for the game to begin. */
async function begin(host: Account, id: string) {
  await host.ready(id);
  const live = follow(host, id);
  await live.until(({ game }) => game.status === 'active');
  return live;
}

/** Passes, and gives the bot's reply. */
async function replyIn(live: ReturnType<typeof follow>) {
  await live.until(({ game }) => isMyTurn(game));
  const [{ number }] = (await live.apply(live.client.pass(live.id))).turns;
  return (await live.until(({ turns }) => turns.length > number)).turns[number];
}

test('it plays two games at once, outlasts a restart of the server, and takes a rated rematch', async () => {
  const [host, robo] = await accounts();
  const early = await host.invite(robo, { ...TINY, bag: 'CATSCAT'.repeat(4), title: 'Early' });
  const bot = startBot(robo, '--level', 'minimax', '--time-ms', '20', '--max-games', '2');
  await bot.prints(/Taking invitations/);
  const rated = await host.invite(robo, { ...TINY, rated: true });
  const games = [await begin(host, early), await begin(host, rated)];
  expect((await Promise.all(games.map(replyIn)))[0]).toMatchObject({ type: 'play', seat: 1 });

  await nobody.restart(() => bot.prints(/connection was lost/));
  await replyIn(games[1]);
  await host.resign(rated);
  const rematch = await begin(host, (await host.rematch(rated)).game.id);
  expect((await rematch.until(({ turns }) => turns.length > 0)).game).toMatchObject({
    rated: true,
    seats: [{ bot: true }, { mine: true }],
  });
  await bot.prints(new RegExp(`${rated}: Ratings: host\\d+ -\\d+, robo\\d+ \\+\\d+`));
  expect(bot.printed.stdout.match(/Learned/g)).toHaveLength(1);

  await robo.revokeDevice((await robo.devices()).find(({ name }) => name?.startsWith('Bot on '))!.id);
  expect(await bot.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/^You are signed out.*\n$/) });
});

test('when stopped it signs out and is not ready, and it picks everything up when it starts again', async () => {
  const [host, robo] = await accounts();
  const first = startBot(robo);
  const live = await begin(host, await host.invite(robo, TINY));
  const waiting = await host.invite(robo, TINY);
  await follow(host, waiting).until(({ game }) => game.seats[1].ready);
  first.child.kill('SIGTERM');
  expect(await first.ended).toMatchObject({ status: 143, stderr: '' });
  expect(await robo.devices()).toHaveLength(1);
  expect((await host.ready(waiting)).game).toMatchObject({
    status: 'waiting',
    seats: [{}, { bot: true, ready: false }],
  });

  await host.pass(live.id);
  const own = (await robo.createGame(TINY)).game;
  startBot(robo);
  await live.until(({ turns }) => turns.length === 2);
  await follow(host, waiting).until(({ game }) => game.status === 'active');
  expect((await robo.game(own.id)).version).toBe(own.version);
});

test('an idle opponent loses the only place, and gets a reply all the same on moving', async () => {
  const [host, robo] = await accounts();
  const [idle, keen] = [await host.invite(robo, TINY), await host.invite(robo, TINY)];
  const bot = startBot(robo, '--max-games', '1', '--idle-seconds', '1');
  const games = [await begin(host, idle), await begin(host, keen)];
  await bot.prints(/(\w+): The invitation waits.*Set aside.*\n\1: Accepted/s);
  for (const live of games) expect(await replyIn(live)).toMatchObject({ seat: 1 });
});

test('an outside player plays under fair play, declines a strip and a rushed rated game, and forfeits one game only', async () => {
  const [host, robo] = await accounts();
  const bot = startBot(robo, '--level', `exec:echo "$SCRABBLE_PASSWORD" >&2 && ${OUTSIDE} exchange misspelt`);
  const strip = await host.invite(robo, { ...TINY, variant: 'strip' });
  await bot.prints(new RegExp(`${strip}: .*cannot hold a strip.\n${strip}: .*declines`));
  expect((await host.game(strip)).seats[1]).toMatchObject({ kind: 'open', reserved: false });

  const rushed = await host.invite(robo, { ...TINY, rated: true, rules: { idleLimitMs: 1 } });
  await bot.prints(new RegExp(`${rushed}: A rated game must allow .*\n${rushed}: .*declines`));

  const options = { ...TINY, layout: 'super', tileValues: { E: 9 } };
  const fair = await begin(host, await host.invite(robo, { ...options, rated: true }));
  const plain = await begin(host, await host.invite(robo, options));
  const types = [await replyIn(fair), await replyIn(fair), await replyIn(plain)].map(({ type }) => type);
  expect(types).toEqual(['exchange', 'resign', 'exchange']);
  const questions = readFileSync(join(bot.cwd, 'questions.jsonl'), 'utf8').trim().split('\n');
  const [workedOut, , fromServer] = questions.map((line) => JSON.parse(line).position.split(' ').slice(4).join(' '));
  expect([workedOut, fromServer]).toEqual([fromServer, expect.stringContaining('lex tiny;')]);
  await bot.prints(/forfeits/);
  expect(bot.printed.stderr).not.toContain(PASSWORD);
});

test('it does not start without an account, or with a command that does not', async () => {
  const [host, robo] = await accounts();
  const id = await host.invite(robo, TINY);
  const guest = (await nobody.create()).client.token!;
  const accept = (...options: string[]) => start([MAIN, 'bot', '--url', nobody.url(), '--accept', ...options]);
  const runs = [accept(), accept('--token', guest), startBot(robo, '--level', 'exec:exit 3')];
  expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual(
    [/needs an account. Give --handle/, /nobody can invite a guest/, /cannot play.*status 3/].map((message) => ({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(message),
    })),
  );
  expect([(await host.game(id)).seats[1].reserved, (await robo.devices()).length]).toEqual([true, 1]);
});
