/** How a tournament's table differs from any other. */
import { ScrabbleClient } from '../../../src/client/client';
import { LiveGame } from '../../../src/client/live-game';
import { clockLeft } from '../../../src/client/seats';
import { MINUTE_MS } from '../../../src/util/durations';
import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { allSent, sendingTo, subscribe, useReceiver, webhookPayloads } from '../../support/receivers';
import { isOnPostgres, newDatabase } from '../../support/stores';
import { follow, listen, until } from '../../support/streams';

const receiver = useReceiver();
const time = new FakeTime();
let database: string;
const nobody = useServer(sendingTo(receiver), time, async () => (database = await newDatabase()));

const BAG = 'CATDOGSRETINASEEEEAAAIIOONNRRTT';
const OTHER_BAG = [...BAG].reverse().join('');
const NO_SHOW_MS = 1000;
const CAT = { at: '8H', word: 'CAT' };

async function open(options: object = {}, game: object = {}) {
  const request = { name: 'Cup', format: 'round-robin', game: { bag: BAG, ...game }, ...options };
  const { tournament, token } = bodyOf(await nobody.post('/v1/tournaments', request));
  return { id: tournament.id, path: `/v1/tournaments/${tournament.id}`, boss: new Client(nobody.url, token) };
}

/** A table of two people that waits. `first` moves first. */
async function paired(options: object = {}, game: object = {}) {
  const { id, path, boss } = await open(options, game);
  const entries = new Map<string, Client>();
  for (const name of ['Ann', 'Bob']) {
    const { entrant, token } = bodyOf(await nobody.post(`${path}/entrants`, { name }));
    entries.set(entrant.id, new Client(nobody.url, token));
  }
  const [pairing] = bodyOf(await boss.post(`${path}/rounds`)).pairings;
  const [first, second] = pairing.entrants.map((entrantId) => entries.get(entrantId)!.at(pairing.game));
  const rule = async (result: object) =>
    bodyOf(await boss.request('put', `${path}/rounds/1/pairings/0/result`).send(result));
  await allSent(database);
  return { id, path, first, second, director: boss.at(pairing.game), entrantIds: pairing.entrants, rule };
}

async function started(options: object = {}, game: object = {}) {
  const table = await paired(options, game);
  await table.first.act('ready');
  await table.second.act('ready');
  await allSent(database);
  return table;
}

async function skip(ms: number) {
  time.jump(ms);
  await time.advance(0);
}

/** What the webhook has been told since this was last asked. */
async function told() {
  await allSent(database);
  const payloads = webhookPayloads(receiver);
  receiver.requests.length = 0;
  return payloads.map(({ type, data }) => ({ type: type.replace('notification.', ''), ...data }));
}

beforeEach(told);

const awaited = async (client: Client) => bodyOf(await client.get('/v1/games?waitingFor=me')).items.length;

describe('a paused game', () => {
  test('refuses every move of either seat, and still takes a dry run and chat', async () => {
    const { first, second, director } = await started({}, { rules: { invalidWord: 'challenge' } });
    const { game } = await first.act('play', CAT);
    await director.act('pause');
    const moves = {
      play: { at: '8H', word: 'CATS' },
      exchange: { tiles: 'E' },
      pass: { expectedVersion: game.version },
    };
    for (const seat of [first, second]) {
      for (const action of [
        ...Object.keys(moves),
        'challenge',
        'resign',
        'shuffle',
        'computer-move',
        'computer-play-all',
      ])
        expectProblem(await seat.try(action, moves[action]), 409, 'paused');
    }
    expect((await second.act('play', { ...moves.play, dryRun: true })).turns[0].score).toBe(6);
    await second.act('chat', { text: 'Tea?' });
    expect(await second.read()).toMatchObject({ paused: true, version: game.version + 1, waitingForMe: false });
    await director.act('resume');
    await second.act('play', moves.play);
  });

  test('shows clocks that stand still, through a restart too', async () => {
    const { first, director } = await started({}, { rules: { clock: { initialMs: 9000 }, idleLimitMs: 8000 } });
    await time.advance(2000);
    await director.act('pause');
    await skip(MINUTE_MS);
    await nobody.restart(() => time.jump(MINUTE_MS));
    const game = await first.read();
    expect([game.deadline, game.turnLeftMs, clockLeft(game, 0, 500)]).toEqual([null, 6000, 7000]);
    expect(bodyOf(await first.client.get('/v1/games')).items).toMatchObject([{ paused: true, deadline: null }]);
    const resumed = (await director.act('resume')).game;
    expect([Date.parse(resumed.deadline) - time.now(), clockLeft(resumed, 0, 500)]).toEqual([6000, 6500]);
    await first.act('resign');
  });

  // A server on PostgreSQL takes a leap of time for an outage, and its uptime stands still.
  (isOnPostgres ? test.skip : test)('awaits, reminds and tells nobody, until it is resumed', async () => {
    const { first, director } = await started({}, { rules: { idleLimitMs: 40 * MINUTE_MS } });
    await told();
    await director.act('pause');
    await skip(60 * MINUTE_MS);
    expect([await told(), await awaited(first.client)]).toEqual([[], 0]);
    await director.act('resume');
    expect([await told(), await awaited(first.client)]).toMatchObject([[{ type: 'your_move', stale: false }], 1]);
    await skip(30 * MINUTE_MS);
    await until(() => receiver.requests.length > 0);
    expect(await told()).toMatchObject([{ type: 'deadline_near', body: 'You have about 10 minutes left to move.' }]);
    await first.act('resign');
  });

  test('is lost by a player who is deleted', async () => {
    const { first, second, director } = await started();
    await director.act('pause');
    expect((await second.client.request('delete', '/v1/players/me')).status).toBe(204);
    expect(await first.read()).toMatchObject({ paused: false, result: { reason: 'resignation', winners: [0] } });
  });
});

describe('a ruling', () => {
  test('on a no-show follows a warning, and is told as what it is', async () => {
    const { id, first, second } = await paired({ noShowMs: NO_SHOW_MS });
    const call = {
      type: 'ready_needed',
      title: 'Ready to play: Cup, round 1',
      body: 'Your table for round 1 waits for you. Get ready within about 1 minute, or you forfeit.',
      game: { paused: false, tournament: { id, name: 'Cup', round: 1 } },
    };
    expect(await told()).toMatchObject([call, call]);
    const [phone, stream] = [await subscribe(second.client, receiver), await listen(first)];
    const { game } = await second.act('ready');
    expect(Date.parse(game.deadline) - time.now()).toBe(NO_SHOW_MS);
    await time.advance(NO_SHOW_MS);
    await stream.reach(game.version + 1);
    stream.close();
    await allSent(database);
    expect(stream.dataOf('update').at(-1).game).toMatchObject({
      deadline: null,
      result: { reason: 'forfeit', winners: [1] },
    });
    expect(phone.texts()).toEqual(['Game over: Cup, round 1 | The game ended by forfeit. You won.']);
  });

  test.each([
    ['never started', paired, 0],
    ['was in play', started, 10],
  ])('leaves a game that %s fit for all that a finished one is', async (_, setUp, score) => {
    const { first, rule } = await setUp();
    if (score) await first.act('play', CAT);
    await rule({ scores: [300, 301] });
    const [watcher, result] = [nobody.at(first.id), { reason: 'adjudication', winners: [1] }];
    const game = await watcher.read();
    expect(game).toMatchObject({ status: 'finished', result, seats: [{ score }, { score: 0 }] });
    expect(bodyOf(await first.client.get('/v1/games?status=finished')).items).toMatchObject([{ result }]);
    expect(await watcher.read('/board.txt')).toContain(`Finished (adjudication), won by ${game.seats[1].name}`);
    for (const page of ['?turn=1', '/history', '/board.svg']) expect((await watcher.get(page)).status).toBe(200);
    expect((await watcher.read('/review')).turns).toHaveLength(score ? 1 : 0);
    if (!score) {
      const { id } = await first.act('reviews');
      await until(async () => !['waiting', 'running'].includes((await first.read(`/reviews/${id}`)).status));
      expect(await first.read(`/reviews/${id}`)).toMatchObject({ status: 'done', turns: [] });
    }

    for (const format of ['json', 'scrabble', 'gcg', 'cgp']) {
      const copy = (await nobody.load((await watcher.get(`/export?format=${format}`)).text)).game;
      // CGP lists the mover first.
      const [scores, winners] = format === 'cgp' && score ? [[0, score], [0]] : [[score, 0], [1]];
      expect([copy.seats.map((seat) => seat.score), copy.result, copy.tournament]).toEqual([
        scores,
        { ...result, winners },
        null,
      ]);
    }
    const fork = (await watcher.act('fork')).game;
    expect(fork).toMatchObject({ status: 'active', tournament: null, board: game.board, toMove: score ? 1 : 0 });
  });

  test('ends the waiting table of a player who is deleted, and opens no seat', async () => {
    const { first, second } = await paired();
    await second.client.request('delete', '/v1/players/me');
    const seats = [{ kind: 'human' }, { kind: 'human', name: 'Deleted player' }];
    expect(await first.read()).toMatchObject({ seats, result: { reason: 'forfeit', winners: [0] } });
  });
});

describe('the seats', () => {
  test("are the entrants' alone", async () => {
    const { first, director } = await paired();
    const { version } = await first.read();
    for (const caller of [first, director]) {
      for (const action of ['leave', 'decline', 'undo']) expectProblem(await caller.try(action), 403, 'forbidden');
      expectProblem(await caller.try('leave', { seat: 1 }), 403, 'forbidden');
      expectProblem(await caller.get('/hints'), 403, 'forbidden');
      expectProblem(await caller.client.request('delete', caller.path), 403, 'forbidden');
    }
    expectProblem(await director.try('join', { name: 'Boss' }), 409, 'table-full');
    expectProblem(await first.try('pause'), 403, 'forbidden');
    expect((await first.act('join', {})).game).toMatchObject({ version, owned: false });
    expect(bodyOf(await director.client.get('/v1/games')).items).toEqual([]);
  });

  test('show the director and a stranger nothing that depends on a rack, also of two computers', async () => {
    const pages = [
      '',
      '?turn=1',
      '/history',
      '/board.txt',
      '/board.svg',
      '/rack.txt',
      '/rack.txt?seat=1',
      '/hints',
      '/review',
    ];
    const exports = ['json', 'scrabble', 'gcg', 'cgp'].map((format) => `/export?format=${format}`);
    async function allThatIsSeen(bag: string, level?: string) {
      const { id, path, boss } = await open({}, { bag, fairPlay: false });
      const entries = [] as { token: string }[];
      for (const name of ['Ann', 'Bob'])
        entries.push(bodyOf(await (level ? boss : nobody).post(`${path}/entrants`, { name, level })));
      const director = boss.at(bodyOf(await boss.post(`${path}/rounds`)).pairings[0].game);
      if (!level) for (const { token } of entries) await new Client(nobody.url, token).at(director.id).act('ready');
      await director.act('pause');
      const answers = [] as string[];
      for (const caller of [director, nobody.at(director.id)]) {
        for (const page of [...pages, ...exports])
          answers.push(await caller.get(page).then(({ text, body }) => text ?? String(body)));
        answers.push((await caller.try('fork')).text);
      }
      expect(JSON.parse(answers[0])).toMatchObject({
        status: 'active',
        unseen: null,
        seats: [{ rack: null }, { rack: null }],
      });
      return answers.map((text) =>
        text
          .replaceAll(director.id, 'GAME')
          .replaceAll(id, 'CUP')
          .replace(/Ann|Bob/g, 'NAME'),
      );
    }
    expect(await allThatIsSeen(OTHER_BAG)).toEqual(await allThatIsSeen(BAG));
    // The computers' timers wait, so that neither moves before the pause.
    const held = jest.spyOn(time, 'after').mockReturnValue(() => {});
    expect(await allThatIsSeen(OTHER_BAG, 'greedy')).toEqual(await allThatIsSeen(BAG, 'greedy'));
    held.mockRestore();
    await nobody.restart();
  });

  test('stream "directing" to the director alone', async () => {
    const { first, director } = await paired();
    const streams = [await listen(nobody.at(first.id)), await listen(director), await listen(nobody.at(first.id))];
    const { game } = await first.act('ready');
    for (const stream of streams) await stream.reach(game.version);
    expect(streams.map((stream) => stream.dataOf('update').at(-1).game.tournament.directing)).toEqual([
      false,
      true,
      false,
    ]);
    for (const stream of streams) stream.close();
  });

  test('have a rematch that is an ordinary table', async () => {
    const { first, second } = await started();
    await first.act('resign');
    const { game } = await first.act('rematch');
    expect(game).toMatchObject({ tournament: null, title: null, owned: true, status: 'waiting', deadline: null });
    await second.act('rematch');
    await second.client.at(game.id).act('leave');
  });

  test('take the rack, the chat, the list and the notifications with them to another player', async () => {
    const { path, first: old, second, director, entrantIds } = await started();
    const { token, id } = bodyOf(await nobody.post('/v1/players', { name: 'New phone' }));
    const heir = new Client(nobody.url, token).at(old.id);
    await second.act('chat', { text: 'Before' });
    const [oldStream, newStream, oldList] = [await listen(old), await listen(heir), await follow(old.client)];
    const live = new LiveGame(
      new ScrabbleClient({ url: nobody.url(), keyring: { token: old.client.token } }),
      old.id,
    ).start();
    await live.until(({ chat }) => chat.length === 1);
    await told();

    const { code } = bodyOf(await director.client.post(`${path}/entrants/${entrantIds[0]}/code`));
    bodyOf(await heir.client.post(`${path}/entrants`, { code }));
    await second.act('chat', { text: 'After' });
    expect(await told()).toEqual([]);
    const { game } = await heir.act('play', CAT);
    for (const stream of [oldStream, newStream]) await stream.reach(game.version);
    const racksIn = (stream) => stream.dataOf('update').map((update) => update.game.seats[0].rack?.join(''));
    expect([racksIn(oldStream), oldStream.chat(), oldStream.turns()[0].rack]).toEqual([
      ['CATDOGS', undefined, undefined],
      [],
      undefined,
    ]);
    expect([racksIn(newStream), newStream.chat()]).toEqual([[undefined, 'CATDOGS', 'DOGSEEE'], ['After']]);
    expect((await live.until((state) => state.game.version === game.version)).chat).toEqual([]);
    expectProblem(await old.try('resign'), 403, 'forbidden');
    expect([oldList.dataOf('removed'), bodyOf(await old.client.get('/v1/games')).items]).toEqual([
      [{ id: old.id }],
      [],
    ]);

    await told();
    await second.act('pass');
    expect([await told(), await awaited(heir.client)]).toMatchObject([[{ type: 'your_move', player: { id } }], 1]);
    newStream.close();
    await until(() => oldStream.presence().at(-1) === `${game.seats[0].name} off`);
    live.stop();
    for (const stream of [oldStream, oldList]) stream.close();
  });
});
