import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chooseAction, LEVELS } from '../../../src/bots/levels';
import { botViewOf, lexiconFrom } from '../../../src/cli/bot/bot-view';
import { ScrabbleClient } from '../../../src/client/client';
import { persist } from '../../../src/client/retry';
import { isMyTurn } from '../../../src/client/seats';
import { Alphabet } from '../../../src/core/alphabet';
import { generator } from '../../../src/workers/jobs/thread-state';
import { budgetFor } from '../../../src/workers/time-limits';
import { bodyOf, useServer, type Handle } from '../../support/api';
import { temporaryFolder } from '../../support/files';
import { useLiveGames } from '../../support/live';
import { MAIN, useProcesses } from '../../support/processes';

const lists = temporaryFolder();
writeFileSync(join(lists, 'tiny.sd'), 'at\nta\ncat\nact\ncats\n');
const nobody = useServer({ SCRABBLE_LEXICONS: lists });
const start = useProcesses();
const follow = useLiveGames();

const bot = ({ id }: { id: string }, options = '') =>
  start([MAIN, 'bot', '--url', nobody.url(), '--game', id, ...options.split(' ').filter(Boolean)]);

const tableOf = (kinds: string, options = {}) => {
  const seats = kinds.split(' ').map((kind) => ({ kind }));
  return nobody.create({ seats, minSeats: seats.length, seed: 3, ...options });
};

const historyOf = async (game: Handle) => (await game.read('/history')).turns;

test("a person's client and two bots finish a three-seat game, through a restart of the server", async () => {
  const client = new ScrabbleClient({ url: nobody.url() });
  const seats = [{ kind: 'human', name: 'Person' }, { kind: 'open' }, { kind: 'open' }] as const;
  const { id } = (await client.createGame({ seats: [...seats], minSeats: 3, seed: 5, rules: { preset: 'tournament' } }))
    .game;
  const bots = [bot({ id }, '--level static'), bot({ id }, '--level expert --time-ms 20')];
  const live = follow(client, id);
  await client.ready(id);

  for (let turns = 0; ; turns++) {
    const { game } = await live.until(({ game }) => game.status === 'finished' || isMyTurn(game));
    if (game.status === 'finished') break;
    const guard = { expectedVersion: game.version };
    const position = await client.exportGame(id, 'cgp');
    const [best] = bodyOf(await nobody.post('/v1/analysis/moves', { position })).moves;
    // The first play is a phony: the whole rack, as it comes.
    const phony = { at: '8H', word: game.seats[0].rack!.join('').replaceAll('?', 'q') };
    const move = () =>
      best && !game.outPlayWaits
        ? client.play(id, { ...(turns ? { tiles: best.tiles } : phony), ...guard })
        : client.pass(id, guard);
    await live.apply(persist(move));
    if (turns === 2) await nobody.restart(() => Promise.all(bots.map(({ prints }) => prints(/connection was lost/))));
  }

  const { game, turns } = await live.until();
  expect(game).toMatchObject({ result: { reason: 'out' }, seats: [{ mine: true }, { bot: true }, { bot: true }] });
  expect(turns.map(({ type, total }) => [type, total])).toEqual(
    (await client.history(id)).map(({ type, total }) => [type, total]),
  );
  expect(turns.filter(({ type }) => type === 'withdrawn')).toMatchObject([{ number: 2, seat: 0 }]);
  expect(game.seats.filter(({ score }) => score < 120)).toEqual([]);
  for (const { ended } of bots) {
    expect(await ended).toEqual({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/Connected again.*Final scores/s),
    });
  }
}, 180_000);

test('from what the API shows a seat, each level that keeps no time chooses as it does in the server', async () => {
  const levels = LEVELS.filter((level) => level !== 'minimax' && level !== 'expert');
  const seats = [{ kind: 'human' }, { kind: 'computer' }];
  const words = bodyOf(await nobody.get('/v1/lexicons/english/words.txt'));
  const lexicon = lexiconFrom(words, (await nobody.create()).game);
  for (const options of [
    { rules: { preset: 'tournament' } },
    { variant: 'strip' },
    { layout: 'super', tileValues: { E: 9 } },
  ]) {
    const me = await nobody.create({ seats, seed: 11, ...options });
    for (let { game } = me, turn = 0; game.status === 'active'; turn++) {
      const level = levels[turn % levels.length];
      const action =
        game.toMove === 0 && chooseAction(level, botViewOf(game, 0, lexicon), { generator, budget: budgetFor() });
      const update = await me.act('computer-move', { level });
      const [{ type, tiles }] = update.turns;
      game = update.game;
      if (!action) continue;
      const laid = tiles?.map((tile) => ({ ...tile, letter: Alphabet.of(lexicon).tile(tile.letter) }));
      expect(action).toMatchObject(laid ? { type, request: { tiles: laid } } : { type });
    }
  }
}, 120_000);

test("two bots of one level play a strip with the server's own word list", async () => {
  const table = await tableOf('open open', {
    variant: 'strip',
    lexicon: 'tiny',
    bag: 'CATSCAT'.repeat(4),
    joinCode: 'word',
  });
  const bots = [1, 2].map(() => bot(table, '--level minimax --time-ms 20 --join-code word'));
  for (const { ended } of bots)
    expect(await ended).toMatchObject({ status: 0, stdout: expect.stringContaining('5 words') });
  expect((await table.read()).seats.map(({ name }) => name).sort()).toEqual(['minimax bot', 'minimax bot 2']);
  expect((await historyOf(table))[0]).toMatchObject({ type: 'play', word: expect.stringMatching(/^(CATS?|ACT)$/) });
});

test('a bot that is stopped leaves a table that waits, and can come back to one in play', async () => {
  const table = await tableOf('human open', { lexicon: 'tiny' });
  const first = bot(table);
  await first.prints(/is ready/);
  first.child.kill('SIGTERM');
  expect([(await first.ended).status, (await table.read()).seats[1].kind]).toEqual([143, 'open']);

  await table.act('ready');
  const second = bot(table);
  await second.prints(/has begun/);
  second.child.kill('SIGINT');
  const [, token] = await second.prints(/--token (\w+)/);
  await table.act('pass');
  const third = bot(table, `--token ${token}`);
  await third.prints(/greedy bot (played|exchanged)/);
  await table.act('resign');
  expect(await third.ended).toMatchObject({ status: 0, stdout: expect.stringContaining('greedy bot won') });
});

test.each([
  ['its seat is freed', (table: Handle) => table.act('leave', { seat: 1 }), /taken this seat away/],
  ['the table is deleted', (table: Handle) => table.client.request('delete', table.path), /has been deleted/],
])('a bot stops when %s', async (_, act, message) => {
  const table = await tableOf('human open', { lexicon: 'tiny' });
  const { prints, ended } = bot(table);
  await prints(/is ready/);
  await act(table);
  expect(await ended).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

test('a bot that cannot sit down says why in one line', async () => {
  const [full, locked] = [await nobody.create(), await tableOf('human open', { joinCode: 'word' })];
  const oneLine = (text: string) => ({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(new RegExp(`^.*${text}.*\n$`)),
  });
  expect(await bot(full).ended).toEqual(oneLine('no open seat'));
  expect(await bot(locked).ended).toEqual(oneLine('join code'));
  expect(await bot({ id: 'none' }).ended).toEqual(oneLine('no game'));
  await nobody.restart(async () => expect(await bot(locked).ended).toEqual(oneLine('cannot be reached')));
});

test('the bot in the docs challenges a phony, outlasts a restart and finishes its game', async () => {
  const path = join(temporaryFolder(), 'bot.mjs');
  writeFileSync(path, /```js\n(.*?)```/s.exec(readFileSync('docs/guides/bots.md', 'utf8'))![1]);
  const table = await tableOf('human open computer', { seed: 8, rules: { preset: 'tournament' } });
  const live = follow(new ScrabbleClient({ url: nobody.url(), keyring: table.client }), table.id);
  const { ended } = start([path, nobody.url(), table.id]);
  await table.act('ready');
  await live.until(({ game }) => game.status === 'active');
  await table.act('pass');
  await live.until(({ game, turns }) => turns.length > 2 && isMyTurn(game));
  await nobody.restart();
  await table.act('resign');
  const { status, stdout } = await ended;
  const { seats, result } = await table.read();
  expect([status, result.reason, seats[1].score > 250]).toEqual([0, 'out', true]);
  expect(stdout).toContain(`My bot: ${seats[1].score}`);

  const duel = await tableOf('human open', { seed: 8, rules: { preset: 'tournament' } });
  const watched = follow(live.client, duel.id);
  start([path, nobody.url(), duel.id]);
  await duel.act('ready');
  await watched.until(({ game }) => game.status === 'active');
  await duel.act('play', { at: '8H', word: 'XAT' });
  const { turns } = await watched.until((state) => state.turns.length === 3);
  expect(turns.map(({ type }) => type)).toEqual(['play', 'withdrawn', 'play']);
}, 120_000);
