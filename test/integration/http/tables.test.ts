import { bodyOf, expectProblem, untimed, useServer, type Handle } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { until } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({}, time);

const [HOST, OPEN, COMPUTER] = [{ kind: 'human', name: 'Ann' }, { kind: 'open' }, { kind: 'computer' }];
const BAG = `JOGVVWWAEIOUST${'E'.repeat(30)}`;
const names = (game) => game.seats.map(({ name }) => name);
const listedIds = async (client, query = '') => bodyOf(await client.get(`/v1/games${query}`)).items.map(({ id }) => id);

describe('a table that waits', () => {
  test('has dealt nothing, and takes no move', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN, COMPUTER] });
    expect(host.game).toMatchObject({ status: 'waiting', shared: true, autoplay: true, toMove: null, bagCount: 100 });
    expect(host.game.seats).toMatchObject([
      { name: 'Ann', ready: false, mine: true, rack: [] },
      { name: null, ready: false, mine: false, kind: 'open' },
      { ready: true },
    ]);
    const play = { at: '8H', word: 'AT' };
    const moves = {
      play,
      exchange: { tiles: 'A' },
      pass: {},
      resign: {},
      challenge: {},
      shuffle: {},
      'computer-move': {},
    };
    for (const [action, body] of Object.entries(moves))
      expectProblem(await host.try(action, body), 409, 'game-not-started');
    expect(await host.read('/board.txt')).toContain('(open)');
  });

  test('starts when enough are ready, drops its open seats, and only then settles its defaults', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN, OPEN, OPEN], rules: { scorelessLimit: 20 } });
    const bob = await nobody.join(host.id, { name: 'Bob' });
    const cy = await nobody.join(host.id, { name: 'Cy', bot: true });
    await host.act('ready');
    await cy.act('ready');
    expect((await host.act('ready', { ready: false })).game.seats[0].ready).toBe(false);
    await bob.act('leave');
    await nobody.restart();
    const { game } = await host.act('ready');
    expect(game).toMatchObject({ status: 'active', bagCount: 86, rules: { passLimit: 4, scorelessLimit: 20 } });
    expect([names(game), game.seats[1].bot]).toEqual([['Ann', 'Cy'], true]);
    expect([await listedIds(bob.client), await listedIds(cy.client)]).toEqual([[], [host.id]]);
    for (const action of ['ready', 'leave']) expectProblem(await cy.try(action), 409, 'game-started');
  });

  test('waits for minSeats, and never starts with computers alone', async () => {
    const host = await nobody.create({ seats: [HOST, COMPUTER, COMPUTER, OPEN], minSeats: 4 });
    expect((await host.act('ready')).game.status).toBe('waiting');
    const other = await nobody.create({ seats: [HOST, COMPUTER, COMPUTER, OPEN] });
    expect((await other.act('leave')).game.status).toBe('waiting');
  });

  test('lets only its owner free the seat of another, which may start it', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN, OPEN] });
    const bob = await nobody.join(host.id, { name: 'Bob' });
    const idler = await nobody.join(host.id, { name: 'Idler' });
    await Promise.all([host.act('ready'), bob.act('ready')]);
    expectProblem(await bob.try('leave', { seat: 2 }), 403, 'forbidden');
    expectProblem(await host.try('leave', { seat: 3 }), 400, 'invalid-request');
    expect((await host.act('leave', { seat: 2 })).game.status).toBe('active');
    expectProblem(await idler.try('pass'), 403, 'forbidden');
  });

  test('deals its seats at random if asked', async () => {
    const firsts = new Set();
    for (let seed = 0; seed < 8; seed++)
      firsts.add(names(await (await nobody.table(2, { seed, randomOrder: true }))[0].read())[0]);
    expect([...firsts].sort()).toEqual(['P0', 'P1']);
  });

  test.each([
    ['seed', { listed: true, seed: 0 }],
    ['bag', { listed: true, bag: BAG }],
    ['bag', { bag: 'ABCDEFG' }],
    ['minSeats', { minSeats: 3 }],
    ['joinCode', { joinCode: ' ' }],
    ['listed', { seats: [HOST], listed: true }],
    ['joinCode', { seats: [HOST], joinCode: 'x' }],
    ['seats.1.name', { seats: [HOST, { kind: 'open', name: 'Bob' }] }],
    ['seats.1.name', { seats: [HOST, { kind: 'computer', name: 'ANN' }, OPEN] }],
  ])('refuses a bad %s', async (field, options) => {
    const response = await nobody.post('/v1/games', { seats: [HOST, OPEN], ...options });
    expect(expectProblem(response, 400, 'invalid-request').errors[0].field).toBe(field);
  });
});

describe('joining', () => {
  test.each(['zoë strauß', 'ZOE\u0308 STRAUSS', ' Zoë  Strauß', 'Zoë Strau\u200bß'])('%j is taken', async (name) => {
    const host = await nobody.create({ seats: [{ kind: 'human', name: 'Zoë Strauß' }, OPEN] });
    expectProblem(await nobody.at(host.id).try('join', { name }), 409, 'name-taken');
  });

  test('of those who take the last seat at once, one sits, and the rest may watch', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN] });
    const stranger = nobody.at(host.id);
    const answers = await Promise.all(['Bob', 'Cy', 'Di'].map((name) => stranger.try('join', { name })));
    expect(answers.map(({ body }) => body.code ?? 'sat').sort()).toEqual(['sat', 'table-full', 'table-full']);
    expect(await stranger.read()).toMatchObject({ version: 2, unseen: null });
  });

  test('again gives the same seat and changes nothing, before or after the start', async () => {
    const [, guest] = await nobody.table(2);
    const before = await guest.read();
    expect(await guest.act('join', { name: 'Other' })).toEqual({ game: before, token: guest.client.token });
  });

  test('needs a name, unless the caller has one', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN] });
    expectProblem(await nobody.at(host.id).try('join'), 400, 'invalid-request');
    const { client } = await nobody.create({ name: 'Bob' });
    expect(names((await client.at(host.id).act('join')).game)).toEqual(['Ann', 'Bob']);
  });

  test('needs the join code, which no answer shows', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN], listed: true, joinCode: 'sesame' });
    const { text } = await nobody.get('/v1/games?open=true');
    expect([JSON.parse(text).items[0].table, /sesame|Hash/.test(text + JSON.stringify(host.game))]).toEqual([
      { listed: true, needsJoinCode: true, minSeats: 2, randomOrder: false },
      false,
    ]);
    for (const joinCode of [undefined, 'barley']) {
      expectProblem(await nobody.at(host.id).try('join', { name: 'Bob', joinCode }), 403, 'forbidden');
    }
    await nobody.join(host.id, { name: 'Bob', joinCode: 'Sesame' });
  });

  test('takes back a player who was removed, but not one who was banned', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN] });
    const bob = await nobody.join(host.id, { name: 'Bob' });
    expectProblem(await bob.try('leave', { seat: 0, ban: true }), 403, 'forbidden');
    await bob.act('leave', { ban: true });
    await bob.act('join');
    await host.act('leave', { seat: 1 });
    await bob.act('join');
    await host.act('leave', { seat: 1, ban: true });
    await nobody.restart();
    expectProblem(await bob.try('join', { name: 'Rob' }), 403, 'forbidden');
    expect(await listedIds(bob.client)).toEqual([]);
    expect(names(await (await nobody.join(host.id, { name: 'Cy' })).read())).toEqual(['Ann', 'Cy']);
  });
});

test('the lobby shows a listed table only while it has a free seat', async () => {
  const host = await nobody.create({ seats: [HOST, OPEN], listed: true });
  await nobody.create({ seats: [HOST, OPEN] });
  const open = () => listedIds(nobody, '?open=true');
  expect(await open()).toEqual([host.id]);
  const bob = await nobody.join(host.id, { name: 'Bob' });
  expect(await open()).toEqual([]);
  await bob.act('leave');
  expect(await open()).toEqual([host.id]);
  expect((await host.client.request('delete', host.path)).status).toBe(204);
  expect(await open()).toEqual([]);
});

describe('a shared game', () => {
  test('gives its owner no export, hint or computer move, and cannot be deleted', async () => {
    const [host, guest] = await nobody.table(2);
    expectProblem(await host.get('/export'), 403, 'hidden-information');
    expectProblem(await host.get('/rack.txt?seat=1'), 403, 'hidden-information');
    expectProblem(await host.get('/hints'), 403, 'forbidden');
    expectProblem(await host.try('computer-move'), 403, 'forbidden');
    expectProblem(await guest.try('computer-move'), 409, 'not-your-turn');
    expectProblem(await host.client.request('delete', host.path), 403, 'forbidden');
    await guest.act('resign');
    const { game } = await nobody.load(await nobody.at(host.id).read('/export'));
    expect([game.shared, names(game), game.result.winners]).toEqual([false, ['P0', 'P1'], [0]]);
  });

  test('allows one shuffle in each of your own turns', async () => {
    const [host, guest, third] = await nobody.table(3);
    expectProblem(await guest.try('shuffle'), 409, 'not-your-turn');
    await host.act('shuffle');
    expectProblem(await host.try('shuffle'), 403, 'forbidden');
    await host.act('pass');
    await guest.act('shuffle');
    await guest.act('resign');
    await third.act('shuffle');
  });

  test("moves its computers by themselves, and at nobody's choice of level", async () => {
    const host = await nobody.create({ seats: [COMPUTER, HOST, OPEN], seed: 8 });
    await host.act('ready');
    await until(async () => (await host.read()).toMove === 1);
    expectProblem(await host.try('computer-move', { level: 'greedy' }), 403, 'forbidden');
  });
});

describe('a challenge', () => {
  const rules = { preset: 'tournament' };

  test('tells everyone what came off and who challenged, but not the rack', async () => {
    const [host, guest] = await nobody.table(2, { bag: BAG, rules });
    await host.act('play', { at: '8G', word: 'VVW' });
    expectProblem(await host.try('challenge'), 409, 'nothing-to-challenge');
    expectProblem(await guest.try('challenge', { seat: 0 }), 403, 'forbidden');
    expectProblem(await guest.try('challenge', { expectedVersion: 1 }), 409, 'stale-version');
    expect(untimed((await guest.act('challenge')).turns)).toEqual([
      { number: 2, seat: 0, type: 'withdrawn', score: -24, total: 0, at: '8G', word: 'VVW', challenger: 1 },
    ]);
  });

  test('may name its words, which a saved game remembers', async () => {
    const seats = [HOST, { kind: 'human' }];
    const bag = `CATEEEEHOEIIII${'N'.repeat(20)}`;
    const me = await nobody.create({ seats, bag, rules: { ...rules, challengePenalty: 'five-per-word' } });
    await me.act('play', { at: '8H', word: 'CAT' });
    await me.act('play', { at: '9I', word: 'HO' });
    for (const words of [['CAT'], ['H0'], []])
      expectProblem(await me.try('challenge', { words }), 400, 'invalid-request');
    const { game, turns } = await me.act('challenge', { words: ['ah', 'TO'] });
    expect(turns).toMatchObject([{ seat: 1, type: 'challenge-bonus', score: 10 }]);
    expect((await nobody.load(await me.read('/export'))).game.seats[1].score).toBe(game.seats[1].score);
  });

  test('comes from a computer out of turn at /computer-move, where there is no autoplay', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN, COMPUTER], bag: BAG, rules, autoplay: false });
    await (await nobody.join(host.id, { name: 'Bob' })).act('ready');
    await host.act('ready');
    await host.act('play', { at: '8G', word: 'VVW' });
    expect((await host.act('computer-move')).turns).toMatchObject([{ type: 'withdrawn', challenger: 2 }]);
  });

  test("comes from the caller's other seat when their first made the play", async () => {
    const me = await nobody.create({ seats: [HOST, COMPUTER, { kind: 'human' }], bag: BAG, rules });
    await me.act('play', { at: '8G', word: 'VVW' });
    expect((await me.act('challenge')).turns[0].challenger).toBe(2);
  });
});

test('autoplay is saved with a game', async () => {
  const me = await nobody.create({ autoplay: true });
  expect((await nobody.load(await me.read('/export'))).game.autoplay).toBe(true);
});

describe('clocks', () => {
  const rules = { clock: { initialMs: 5000, incrementMs: 100 } };
  const clocks = async (player: Handle, query = '') => (await player.read(query)).seats.map(({ clockMs }) => clockMs);

  test('run from the start of play, and stand still while the server is down', async () => {
    const host = await nobody.create({ seats: [HOST, OPEN], rules });
    const guest = await nobody.join(host.id, { name: 'Bob' });
    await host.act('ready');
    await time.advance(9000);
    await guest.act('ready');
    await time.advance(1200);
    expect(await clocks(guest)).toEqual([3800, 5000]);
    await host.act('pass');
    await time.advance(450);
    await nobody.restart(() => time.jump(3_600_000));
    expect([await clocks(host), await clocks(host, '?turn=1')]).toEqual([
      [3900, 4550],
      [5000, 5000],
    ]);
    await time.advance(4551);
    expect((await host.read()).result).toEqual({ reason: 'time', winners: [0] });
  });

  test('are saved with a game, and run on from its import', async () => {
    const me = await nobody.create({ rules, seats: [HOST, HOST] });
    await time.advance(1200);
    await me.act('pass');
    const file = await me.read('/export');
    await time.advance(9000);
    const opened = await nobody.load(file);
    await time.advance(300);
    expect([await clocks(opened), await opened.read('/export')]).toEqual([[3900, 4700], file]);
  });
});

test('everyone can tell who challenged what, and a saved game keeps that', async () => {
  const rules = { invalidWord: 'challenge', challengePenalty: 'none' };
  const [first, second, third] = await nobody.table(3, { bag: BAG, rules });
  await first.act('play', { at: '8H', word: 'JOG' });
  await third.act('challenge');
  await second.act('play', { at: '8H', word: 'JOGUT' });
  await first.act('challenge');
  const spectator = nobody.at(first.id);
  const failedChallenges = [{ turn: 1, challenger: 2, words: ['JOG'] }];
  expect(await spectator.read()).toMatchObject({ failedChallenger: null, failedChallenges });
  expect((await spectator.read('?turn=1')).failedChallenges).toEqual([]);
  expect((await spectator.read('/history')).turns[2]).toMatchObject({
    type: 'withdrawn',
    word: 'JOGUT',
    challenger: 0,
  });
  for (const player of [first, second]) await player.act('resign');
  expect((await nobody.load(await first.read('/export?format=json'))).game).toMatchObject({ failedChallenges });
});

test('a game says how much longer the computer waits for a challenge', async () => {
  const host = await nobody.create({ seats: [HOST, COMPUTER, OPEN], bag: BAG, rules: { invalidWord: 'challenge' } });
  const bob = await nobody.join(host.id, { name: 'Bob' });
  for (const player of [host, bob]) await player.act('ready');
  expect((await host.act('play', { at: '8H', word: 'JOG' })).game.challengeWindowMs).toBe(8000);
  await time.advance(3000);
  expect(await bob.read()).toMatchObject({ challengeWindowMs: 5000, challengeable: true });
  expect((await bob.act('challenge')).game).not.toHaveProperty('challengeWindowMs');
});

test('a server that only its own machine can reach says so', async () => {
  expect(bodyOf(await nobody.get('/v1/addresses'))).toEqual({ urls: [], localOnly: true });
});
