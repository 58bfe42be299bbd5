import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ScrabbleClient } from '../../../src/client/client';
import { isMyTurn } from '../../../src/client/seats';
import { useServer } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { useLiveGames } from '../../support/live';
import { MAIN, useProcesses } from '../../support/processes';
import { folderWithBots, PYTHON, testWithPython } from '../../support/python';

const WORDS = 'at\nta\ncat\nact\ncats\nacts\ncast\nscat\nsat\nas\n';
const lists = temporaryFolder();
writeFileSync(join(lists, 'tiny.sd'), WORDS);
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const start = useProcesses();
const follow = useLiveGames();

const newClient = () => new ScrabbleClient({ url: nobody.url() });
const builtInBot = (args: string[], options = {}) => start([MAIN, 'bot', '--tournament', ...args], options);
const pythonBot = (args: string[], options = {}) =>
  start(['table_bot.py', ...args], { cwd: folderWithBots(), ...options, program: PYTHON });

async function contestOf(options = {}, game = {}) {
  const director = newClient();
  const { tournament } = await director.createTournament({
    name: 'Class',
    format: 'king-of-the-hill',
    rounds: 3,
    game: { lexicon: 'tiny', bag: `?${'CATSCAT'.repeat(4)}`, ...game },
    ...options,
  });
  return { director, id: tournament.id, link: `${nobody.url()}/#/tournaments/${tournament.id}` };
}

testWithPython('both Python bots and a computer play a round robin with nobody at the keys', async () => {
  const options = { format: 'round-robin', rounds: undefined, autoPair: true, joinCode: 'word' };
  const { director, id, link } = await contestOf(options);
  const cwd = folderWithBots();
  // As Notepad saves it.
  writeFileSync(join(cwd, 'words.txt'), `\ufeff${WORDS.replaceAll('\n', '\r\n')}`);
  const bots = [
    pythonBot([id, '--url', nobody.url(), '--join-code', 'word']),
    builtInBot([link, '--join-code', 'word', '--level', `exec:"${PYTHON}" exec_bot.py words.txt`], { cwd }),
  ];
  await director.enterTournament(id, { level: 'greedy' });
  await Promise.all(bots.map(({ prints }) => prints(/Entered in Class/)));
  await director.pairRound(id);

  const [table, outside] = await Promise.all(bots.map(({ ended }) => ended));
  const standings = await director.standings(id);
  const { rank, wins, losses, spread } = standings.find(({ entrant }) => entrant.name === 'outside bot')!;
  expect(table).toEqual({ status: 0, stderr: '', stdout: expect.stringMatching(/The tournament is over.\n$/) });
  expect(outside).toEqual({
    status: 0,
    stderr: expect.stringMatching(/^.*SCRABBLE_TOKEN=\w+\n$/),
    stdout: expect.stringMatching(`ranks ${rank} of 3: won ${wins}, lost ${losses}, spread ${spread}.\n$`),
  });
  const { status, entrants, rounds } = await director.tournament(id);
  const games = rounds.flatMap(({ pairings }) => pairings).filter(({ game }) => game);
  expect([status, entrants.filter(({ bot }) => bot).length]).toEqual(['finished', 2]);
  expect(games.map(({ outcome }) => outcome)).toEqual(['played', 'played', 'played']);
  for (const { game } of games) {
    const plays = (await director.history(game!)).filter(({ type }) => type === 'play');
    expect(new Set(plays.map(({ seat }) => seat)).size).toBe(2);
  }
});

describe.each([
  ['scrabble-server bot', test, builtInBot],
  ['the Python bot', testWithPython, pythonBot],
])('%s', (_, testIt, startBot) => {
  testIt('plays on through a redone pairing, a pause, restarts and a ruling, until it is withdrawn', async () => {
    const { director, id, link } = await contestOf();
    const { entrant } = await director.enterTournament(id, { name: 'Robo' });
    const { code } = await director.createEntryCode(id, entrant.id);
    const cwd = folderWithBots();
    const first = startBot([link, '--code', code], { cwd });
    const person = newClient();
    const pairs = [[(await person.enterTournament(id, { name: 'Person' })).entrant.id, entrant.id]];
    const botIsReadyIn = async ({ pairings: [{ game }] }) => {
      const live = follow(person, game);
      await live.until(({ game }) => game.seats.some(({ bot, ready }) => bot && ready));
      return live;
    };
    await botIsReadyIn(await director.pairRound(id));
    const live = await botIsReadyIn(await director.redoRound(id, 1, { pairs }));
    await person.ready(live.id);

    // It hears of its turn only once the game is paused.
    first.child.kill('SIGSTOP');
    await person.pass(live.id);
    await director.pauseGame(live.id);
    first.child.kill('SIGCONT');
    await first.prints(/paused/);
    await director.resumeGame(live.id);
    await live.until(({ turns }) => turns.length === 2);

    first.child.kill('SIGKILL');
    await person.pass(live.id);
    const env = { SCRABBLE_TOKEN: /SCRABBLE_TOKEN=(\w+)/.exec((await first.ended).stderr)?.[1] };
    const second = startBot([link, '--code', code], { cwd, env });
    await live.until(({ turns }) => turns.length === 4);
    await nobody.restart();
    await person.pass(live.id);
    const { turns } = await live.until(({ game, turns }) => turns.length > 5 && isMyTurn(game));
    expect(turns.map(({ type }) => type)).toEqual(['pass', 'play', 'pass', 'play', 'pass', 'play']);

    await director.setResult(id, 1, 0, { scores: [300, 200] });
    const next = await botIsReadyIn(await director.pairRound(id));
    await person.ready(next.id);
    await director.withdrawEntrant(id, entrant.id);
    // A game in play goes on after a withdrawal.
    await next.until(({ game }) => isMyTurn(game));
    const [{ number }] = (await person.pass(next.id)).turns;
    await next.until(({ turns }) => turns.length > number);
    await person.resign(next.id);
    const withdrawn = {
      status: 0,
      stderr: expect.not.stringMatching(/Error/),
      stdout: expect.stringMatching(/withdrawn.*\n$/),
    };
    expect(await second.ended).toEqual(withdrawn);
    expect(await startBot([link], { cwd, env }).ended).toEqual(withdrawn);
    expect((await director.tournament(id)).entrants).toMatchObject([
      { bot: true, withdrawn: true },
      { name: 'Person' },
    ]);
  });

  testIt('says in one line why it cannot enter', async () => {
    const locked = await contestOf({ joinCode: 'word' });
    const overTheBoard = await contestOf({ overTheBoard: true, game: undefined });
    const cases = [
      [startBot([locked.link]), 'needs its join code'],
      [startBot([locked.link, '--code', 'wrong']), 'leads to no entry.*for another\\.(?! )'],
      [startBot([overTheBoard.link]), 'real boards'],
    ] as const;
    for (const [{ ended }, text] of cases)
      expect(await ended).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(`^.*${text}.*\n$`) });
  });
});

test('a bot that cannot play a game resigns it, and one that has lost its entry stops', async () => {
  const { director, id, link } = await contestOf({}, { variant: 'strip', bag: undefined });
  const bot = builtInBot([link, '--level', `exec:"${process.execPath}" -e "process.stdin.resume()"`]);
  await director.enterTournament(id, { level: 'greedy' });
  await bot.prints(/Entered/);
  await director.pairRound(id);
  await bot.prints(/cannot hold a strip.*so it resigns/s);
  const { entrants, rounds } = await director.tournament(id);
  expect(rounds[0].pairings).toMatchObject([{ outcome: 'resignation' }]);

  const { code } = await director.createEntryCode(id, entrants.find(({ bot }) => bot)!.id);
  await newClient().enterTournament(id, { code });
  expect(await bot.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/taken over this entry.*\n$/) });
});
