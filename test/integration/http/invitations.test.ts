import { bodyOf, expectProblem, useServer, type Client } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { invite, signUp, tableOf } from '../../support/people';

const time = new FakeTime();
const nobody = useServer({}, time);

const [HUMAN, OPEN, COMPUTER] = ['human', 'open', 'computer'].map((kind) => ({ kind }));
const accounts = (count: number) => Promise.all(Array.from({ length: count }, () => signUp(nobody)));
const listed = async (client: Client, query = '') =>
  bodyOf(await client.get(`/v1/games?${query}`)).items.map(({ id }) => id);
const block = (client: Client, handle: string, method: 'put' | 'delete' = 'put') =>
  client.request(method, `/v1/players/me/blocks/${handle}`);

describe('an invitation', () => {
  test('keeps its seat and holds the start, needs no join code, and is hidden from strangers', async () => {
    const [host, friend, stranger] = await accounts(3);
    const seats = [HUMAN, { ...OPEN, invite: friend.handle.toUpperCase() }, OPEN];
    const table = await host.create({ seats, listed: true, joinCode: 'code', title: 'Sunday <b>' });
    const lobby = await stranger.get('/v1/games?open=true');
    expect(lobby.body.items[0]).toMatchObject({
      title: 'Sunday <b>',
      seats: [{}, { reserved: true, invite: null }, {}],
    });
    expect(lobby.text + (await stranger.at(table.id).get()).text).not.toContain(`"${friend.handle}"`);
    expect(await friend.at(table.id).read()).toMatchObject({
      waitingForMe: true,
      seats: [{}, { invite: friend.handle, invitesMe: true }, {}],
    });

    const third = await nobody.join(table.id, { name: friend.handle.toUpperCase() + '!', joinCode: 'code' });
    expectProblem(await stranger.at(table.id).try('join', { joinCode: 'code' }), 403, 'seat-reserved');
    for (const seat of [table, third]) await seat.act('ready');
    expect([(await table.read()).status, await listed(stranger, 'open=true')]).toEqual(['waiting', []]);
    await friend.at(table.id).act('join');
    expect((await friend.at(table.id).act('ready')).game).toMatchObject({
      status: 'active',
      seats: [{}, { mine: true }, {}],
    });
  });

  test.each(['declined', 'withdrawn'])('that is %s leaves an ordinary open seat', async (how) => {
    const [host, friend, stranger] = await accounts(3);
    const table = await invite(host, friend);
    expectProblem(await stranger.at(table.id).try('decline'), 403, 'forbidden');
    await (how === 'declined' ? friend.at(table.id).act('decline') : table.act('leave', { seat: 1 }));
    expect(await listed(friend)).toEqual([]);
    await stranger.at(table.id).act('join');
  });

  test('seats a namesake of the host under their handle', async () => {
    const [host, friend] = await accounts(2);
    for (const each of [host, friend]) await each.request('patch', '/v1/players/me').send({ name: 'Same' });
    expect((await (await tableOf(host, friend))[0].read()).seats.map(({ name }) => name)).toEqual([
      'Same',
      friend.handle,
    ]);
  });

  test('from guests has one limit for them all, which leaves room for accounts, and an answer frees a place', async () => {
    const [me, friend] = await accounts(2);
    const { invitationsFromGuests, invitationsFromAccount } = bodyOf(await nobody.get('/v1/limits'));
    const send = (from: Client) => from.post('/v1/games', { seats: [HUMAN, { ...OPEN, invite: me.handle }] });
    for (const [from, most] of [
      [nobody, invitationsFromGuests],
      [friend, invitationsFromAccount],
    ]) {
      for (let count = 0; count < most; count++) await send(from).expect(201);
      expectProblem(await send(from), 413, 'too-large');
      await me.at((await listed(me))[0]).act(from === nobody ? 'decline' : 'join');
      await send(from).expect(201);
    }
  });

  test('is refused by the name of its field, and no game or player is left behind', async () => {
    const [host, friend] = await accounts(2);
    const kept = { ...OPEN, invite: friend.handle };
    for (const seats of [
      [HUMAN, { ...OPEN, invite: 'missing' }],
      [HUMAN, { ...OPEN, invite: host.handle }],
      [kept, kept],
      [OPEN, { ...kept, ...HUMAN }],
    ]) {
      expect(expectProblem(await host.post('/v1/games', { seats }), 400, 'invalid-request').errors).toMatchObject([
        { field: 'seats.1.invite' },
      ]);
    }
    expect([await listed(host), await listed(friend)]).toEqual([[], []]);
  });
});

test("a block declines that account's invitations, and keeps it from inviting or joining, until it is lifted", async () => {
  const [me, pest, other] = await accounts(3);
  const [, welcome] = [await invite(pest, me), await invite(other, me)];
  const [old, again] = await tableOf(me, pest);
  await old.act('resign');
  for (let time = 0; time < 2; time++) await block(me, pest.handle).expect(204);
  expect(await listed(me, 'waitingFor=me')).toEqual([welcome.id]);
  expect(bodyOf(await me.get('/v1/players/me/blocks')).items).toMatchObject([{ handle: pest.handle }]);
  expect(bodyOf(await pest.get('/v1/players/me/blocks')).items).toEqual([]);

  const [mine, shared] = [await me.create({ seats: [OPEN, OPEN] }), await other.create({ seats: [HUMAN, OPEN, OPEN] })];
  await me.at(shared.id).act('join');
  const tries = () => [
    pest.post('/v1/games', { seats: [HUMAN, { ...OPEN, invite: me.handle }] }),
    again.try('rematch'),
    ...[mine, shared].map(({ id }) => pest.at(id).try('join')),
  ];
  for (const answer of await Promise.all(tries())) expectProblem(answer, 403, 'forbidden');
  await block(me, pest.handle, 'delete').expect(204);
  expect((await Promise.all(tries())).map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expectProblem(await block(me, me.handle), 400, 'invalid-request');
  expectProblem(await block(me, 'missing'), 404, 'not-found');
});

describe('a rematch', () => {
  test('has the same options and tiles, a fresh draw, the next seat first, and a seat for each guest', async () => {
    const options = {
      title: 'Best of three',
      fairPlay: true,
      seed: 8,
      rackSize: 3,
      bag: 'TAXEEIIOONRSL',
      tileValues: { X: 9 },
    };
    const host = await nobody.create({
      seats: [{ ...HUMAN, name: 'Host' }, OPEN, { ...COMPUTER, level: 'easy' }, OPEN],
      autoplay: false,
      rules: { idleLimitMs: 60_000 },
      ...options,
    });
    const guest = await nobody.join(host.id, { name: 'Guest', bot: true });
    for (const seat of [host, guest]) await seat.act('ready');
    await host.act('play', { at: '8H', word: 'TAX' });
    expectProblem(await host.try('rematch'), 409, 'game-not-finished');
    for (const seat of [host, guest]) await seat.act('resign');
    expectProblem(await (await nobody.create()).client.at(host.id).try('rematch'), 403, 'forbidden');

    const { game } = await host.act('rematch');
    const { title, fairPlay, rackSize, tileValues, rules, autoplay, layout } = await host.read();
    expect(game).toMatchObject({
      title,
      fairPlay,
      rackSize,
      tileValues,
      rules,
      autoplay,
      layout,
      fixedDraw: false,
      bagCount: 13,
    });
    expect([(await guest.read()).rematchId, (await nobody.at(host.id).read()).rematchId]).toEqual([game.id, null]);
    expect(await listed(guest.client, 'waitingFor=me')).toEqual([game.id]);
    expect((await guest.act('rematch')).game).toMatchObject({
      id: game.id,
      seats: [{ name: 'Guest', bot: true, mine: true }, { level: 'easy' }, { name: 'Host' }],
    });
    expect((await host.act('rematch')).game.id).toBe(game.id);
  });

  test('takes a player who has declined it, with no join code', async () => {
    const [host, guest] = await tableOf(await signUp(nobody), await signUp(nobody), { joinCode: 'code' });
    await host.act('resign');
    const { id } = (await host.act('rematch')).game;
    await guest.client.at(id).act('decline');
    expectProblem(await guest.client.at(id).try('join', { isReturning: true }), 400, 'invalid-request');
    expect((await guest.act('rematch')).game).toMatchObject({ id, seats: [{ mine: true }, {}] });
  });

  test('is one game when both ask at once, and is made afresh once it has been deleted', async () => {
    const seats = await nobody.table(2);
    await seats[0].act('resign');
    const answers = await Promise.all(seats.map((seat) => seat.act('rematch')));
    const [{ id }, second] = answers.map(({ game }) => game);
    expect(second.id).toBe(id);
    await seats[answers.findIndex(({ game }) => game.owned)].client.request('delete', `/v1/games/${id}`).expect(204);
    expect((await seats[1].act('rematch')).game.id).not.toBe(id);
  });
});

test('an archived game leaves my lists alone, whatever happens in it, until I bring it back', async () => {
  const [host, friend, stranger] = await accounts(3);
  const table = await invite(host, friend);
  expectProblem(await stranger.at(table.id).try('archive'), 403, 'forbidden');
  await table.try('archive').expect(204);
  await friend.at(table.id).act('join');
  const lists = () =>
    Promise.all([
      listed(host),
      listed(host, 'waitingFor=me'),
      listed(host, 'archived=true&status=waiting'),
      listed(friend),
    ]);
  expect(await lists()).toEqual([[], [], [table.id], [table.id]]);
  await host.request('delete', `${table.path}/archive`).expect(204);
  expect(await lists()).toEqual([[table.id], [table.id], [], [table.id]]);
  expectProblem(await host.get('/v1/games?open=true&archived=true'), 400, 'invalid-request');
});

test('turns keep their times across a restart, and a title goes into an export', async () => {
  const [host, guest] = await nobody.table(2, { title: 'Finale ñ' });
  const times: string[] = [];
  for (const [seat, action] of [
    [host, 'pass'],
    [guest, 'resign'],
  ] as const) {
    time.jump(5000);
    times.push(new Date(time.now()).toISOString());
    await seat.act(action);
  }
  await nobody.restart();
  expect((await host.read('/history')).turns.map(({ madeAt }) => madeAt)).toEqual(times);
  for (const format of ['scrabble', 'json', 'gcg']) {
    expect((await nobody.load(await host.read(`/export?format=${format}`))).game.title).toBe('Finale ñ');
  }
  expectProblem(await nobody.post('/v1/games', { title: 'a\n#lexicon x' }), 400, 'invalid-request');
});
