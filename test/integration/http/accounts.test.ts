import { SqlGameStore } from '../../../src/store/sql/game-store';
import { Refusal } from '../../../src/util/refusal';
import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { invite, PASSWORD, signUp, tableOf } from '../../support/people';
import { follow, listen, until } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({ SCRABBLE_TRUST_PROXY: '1' }, time);
afterEach(() => jest.restoreAllMocks());

const MINUTE = 60_000;
const signIn = async (body: object) => new Client(nobody.url, bodyOf(await nobody.post('/v1/tokens', body)).token);
const statusOf = async (client: Client) => (await client.get('/v1/players/me')).status;
const linkCode = async (client: Client): Promise<string> => bodyOf(await client.post('/v1/players/me/link-codes')).code;
const devicesOf = async (client: Client) => bodyOf(await client.get('/v1/tokens')).items;
const setPassword = (client: Client, body: object) => client.request('put', '/v1/players/me/password').send(body);
const deleteMe = (client: Client, body?: object) => client.request('delete', '/v1/players/me').send(body);

describe('a new account', () => {
  test("keeps a guest's token, name and games, which show the handle and stay in their order", async () => {
    const [mine, theirs] = await nobody.table(2);
    time.jump(1000);
    await mine.client.create();
    const list = async (client: Client) =>
      bodyOf(await client.get('/v1/games?sort=updated')).items.map(({ id, updatedAt }) => [id, updatedAt]);
    const before = await list(mine.client);
    time.jump(1000);
    const [account, other] = [await signUp(mine.client, 'Keeper'), await signUp(theirs.client)];
    expect(account.token).toBe(mine.client.token);
    expect((await theirs.read()).seats).toMatchObject([
      { name: 'P0', player: { id: account.id, handle: 'Keeper' } },
      {},
    ]);
    expect(await list(await signIn({ handle: ' kEEPER ', password: PASSWORD }))).toEqual(before);
    const names = await Promise.all([account, other].map(async (each) => (await each.create()).game.seats[0].name));
    expect(names).toEqual(['Keeper', 'P1']);
    expectProblem(await account.post('/v1/accounts', { handle: 'second', password: PASSWORD }), 409, 'account-exists');
  });

  test.each([
    ['Zoë', 'ZOE\u0308'],
    ['straße', 'STRASSE'],
    ['fine', 'ﬁｎｅ'],
    ['οδός', 'ΟΔΌΣ'],
  ])('called %s also has the handle %s', async (handle, twin) => {
    const { id } = await signUp(nobody, handle);
    expectProblem(await nobody.post('/v1/accounts', { handle: twin, password: PASSWORD }), 409, 'handle-taken');
    expect(bodyOf(await nobody.get(`/v1/players/${encodeURIComponent(twin)}`))).toMatchObject({ id, handle });
  });

  test.each([
    [{ handle: 'ME' }, 409, undefined],
    ...['a', 'x'.repeat(31), 'a b', '..', '-ab', 'a/b', 'a\u200bb', 'a\u3164', '<b>'].map((handle) => [
      { handle },
      400,
      'handle',
    ]),
    [{ password: 'seven77' }, 400, 'password'],
    [{ password: 'x'.repeat(201) }, 400, 'password'],
    [{ device: 'a\nb' }, 400, 'device'],
  ] as [object, number, string][])('is refused for %j, and the guest stays one', async (fields, status, field) => {
    const { client } = await nobody.create();
    const { body } = await client.post('/v1/accounts', { handle: 'unused', password: PASSWORD, ...fields });
    expect([body.status, body.errors?.[0].field]).toEqual([status, field]);
    expect(bodyOf(await client.get('/v1/players/me')).handle).toBeNull();
  });

  test('takes its password in any Unicode form', async () => {
    await nobody.post('/v1/accounts', { handle: 'accents', password: 'crème brûlée' }).expect(201);
    expect(await statusOf(await signIn({ handle: 'accents', password: 'crème brûlée'.normalize('NFD') }))).toBe(200);
  });
});

describe('devices', () => {
  test('a link code works once, however it is typed, and for ten minutes', async () => {
    const { client } = await nobody.create();
    const [first, second] = [await linkCode(client), await linkCode(client)];
    time.jump(10 * MINUTE - 1);
    const linked = await signIn({ code: first.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o') });
    expect(bodyOf(await linked.get('/v1/games')).items).toHaveLength(1);
    expectProblem(await nobody.post('/v1/tokens', { code: first }), 401, 'bad-credentials');
    time.jump(1);
    expectProblem(await nobody.post('/v1/tokens', { code: second }), 401, 'bad-credentials');
  });

  test('are listed without their tokens, and only their player can revoke one, with its streams and codes', async () => {
    const [account, stranger] = [await signUp(nobody), await signUp(nobody)];
    const phone = await signIn({ handle: account.handle, password: PASSWORD, device: 'Phone' });
    const { id: gameId } = await account.create();
    time.jump(61 * MINUTE);
    const [code, kept] = [await linkCode(phone), await follow(account)];
    const streams = [await follow(phone), await listen(phone.at(gameId))];
    const devices = await devicesOf(account);
    const { id, ...listed } = devices.find(({ current }) => !current);
    expect(listed).toMatchObject({ name: 'Phone', lastUsedAt: new Date(time.now()).toISOString() });
    expect(JSON.stringify(devices)).not.toContain(phone.token);

    expectProblem(await stranger.request('delete', `/v1/tokens/${id}`), 404, 'not-found');
    await account.request('delete', `/v1/tokens/${id}`).expect(204);
    await until(() => streams.every(({ hasEnded }) => hasEnded));
    expect([await statusOf(phone), await statusOf(account), kept.hasEnded]).toEqual([401, 200, false]);
    expectProblem(await nobody.post('/v1/tokens', { code }), 401, 'bad-credentials');
    kept.close();
  });

  test('one too many revokes the one that has been unused longest', async () => {
    const account = await signUp(nobody);
    time.jump(1);
    const { devices } = bodyOf(await nobody.get('/v1/limits'));
    const others: Client[] = [];
    while (others.length < devices) others.push(await signIn({ handle: account.handle, password: PASSWORD }));
    expect([await statusOf(account), (await devicesOf(others[0])).length]).toEqual([401, devices]);
  });

  test('a new password needs the old one, and signs out the others', async () => {
    const account = await signUp(nobody);
    const [other, code] = [await signIn({ handle: account.handle, password: PASSWORD }), await linkCode(account)];
    const password = 'something else';
    expectProblem(await setPassword(account, { password }), 400, 'invalid-request');
    expectProblem(await setPassword(account, { oldPassword: 'wrong', password }), 401, 'bad-credentials');
    expectProblem(await setPassword((await nobody.create()).client, { password }), 403, 'account-required');
    expect(await statusOf(other)).toBe(200);
    await setPassword(account, { oldPassword: PASSWORD, password }).expect(204);
    expect([await statusOf(account), await statusOf(other)]).toEqual([200, 401]);
    const tries = [{ code }, ...[PASSWORD, password].map((each) => ({ handle: account.handle, password: each }))];
    const answers = await Promise.all(tries.map((body) => nobody.post('/v1/tokens', body)));
    expect(answers.map(({ status }) => status)).toEqual([401, 401, 201]);
  });

  test('a new name is for later games', async () => {
    const before = await nobody.create({ name: 'Old' });
    const rename = (name: string) => before.client.request('patch', '/v1/players/me').send({ name });
    expectProblem(await rename('\n'), 400, 'invalid-request');
    expect(bodyOf(await rename('New'))).toMatchObject({ name: 'New' });
    expect([(await before.read()).seats[0].name, (await before.client.create()).game.seats[0].name]).toEqual([
      'Old',
      'New',
    ]);
  });
});

describe('guessing', () => {
  const from = (address: number, body: object) =>
    nobody.post('/v1/tokens', body).set('X-Forwarded-For', `192.0.2.${address}`);
  const statuses = async (requests: Promise<{ status: number }>[]) =>
    (await Promise.all(requests)).map(({ status }) => status).sort();

  test.each(['a handle that exists', 'one that does not'])(
    'at %s waits longer and longer, even in parallel',
    async (kind) => {
      const handle = kind.includes('exists') ? (await signUp(nobody)).handle : 'missing';
      const guess = () => from(1, { handle, password: 'a wrong guess' });
      expect(await statuses(Array.from({ length: 7 }, guess))).toEqual([401, 401, 401, 401, 401, 429, 429]);
      for (const seconds of [1, 2, 4]) {
        expect((await guess()).headers['retry-after']).toBe(String(seconds));
        time.jump(1000 * seconds);
        await guess().expect(401);
      }
    },
  );

  test('from many addresses gets one try each, and the owner still gets in', async () => {
    const { handle } = await signUp(nobody);
    for (let address = 10; address < 31; address++) await from(address, { handle, password: 'a guess' }).expect(401);
    expect((await from(30, { handle, password: 'a guess' })).headers['retry-after']).toBe('60');
    await from(31, { handle, password: PASSWORD }).expect(201);
  });

  test('at many handles slows the address, where a link code still works', async () => {
    const account = await signUp(nobody);
    for (let count = 0; count < 30; count++) await from(40, { handle: `h${count}`, password: 'a guess' }).expect(401);
    const right = { handle: account.handle, password: PASSWORD };
    expectProblem(await from(40, right), 429, 'rate-limited');
    await from(40, { code: await linkCode(account) }).expect(201);
    time.jump(10_000);
    await from(40, right).expect(201);
  });

  test('at codes is slowed too', async () => {
    const answers = await statuses(Array.from({ length: 31 }, (_, code) => from(50, { code: String(code) })));
    expect(answers).toEqual([...Array(30).fill(401), 429]);
  });
});

describe('a deleted player', () => {
  test('needs their password, leaves every table, and is named nowhere', async () => {
    const [leaver, friend] = [await signUp(nobody, 'Vanisher'), await signUp(nobody)];
    const [inPlay, kept] = await tableOf(leaver, friend, { rated: true });
    await inPlay.act('chat', { text: 'Goodbye' });
    await inPlay.act('pass');
    const pass = () => kept.try('pass').set('Idempotency-Key', 'the-key-of-one-pass');
    await pass().expect(200);
    const [alone, waiting, invited] = [
      await leaver.create(),
      await invite(leaver, friend),
      await invite(friend, leaver),
    ];
    const left = await friend.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
    for (const action of ['join', 'chat', 'leave'])
      await leaver.at(left.id).act(action, action === 'chat' ? { text: 'Hi' } : {});

    expectProblem(await deleteMe(leaver), 400, 'invalid-request');
    expectProblem(await deleteMe(leaver, { password: 'wrong' }), 401, 'bad-credentials');
    await deleteMe(leaver, { password: PASSWORD }).expect(204);

    const { result, seats } = await kept.read();
    expect(result).toEqual({ reason: 'resignation', winners: [1] });
    expect(seats).toMatchObject([{ name: 'Deleted player', player: null }, { ratingChange: 162.31 }]);
    expect((await invited.read()).seats[1]).toMatchObject({ kind: 'open', reserved: false });
    for (const { id } of [alone, waiting]) await friend.at(id).get().expect(404);
    await nobody.get('/v1/players/Vanisher').expect(404);
    const formats = ['scrabble', 'json', 'gcg', 'cgp'].map((format) => `/export?format=${format}`);
    const answers = await Promise.all([
      ...['', '?turn=1', '/history', '/board.txt', '/chat', '/review', '/events?once=true', ...formats].map((tail) =>
        kept.get(tail),
      ),
      ...['games', 'leaderboard', 'players/me/games', 'players/me/events?once=true'].map((path) =>
        friend.get(`/v1/${path}`).set('Last-Event-ID', '0'),
      ),
      left.get('/chat'),
      pass(),
      kept.try('rematch'),
    ]);
    expect(answers.filter(({ ok, text }) => !ok || /Vanisher/i.test(text) || text.includes(leaver.id))).toEqual([]);
    expect(await statusOf(leaver)).toBe(401);
    await signUp(nobody, 'Vanisher');
  });

  test('is not named by the repeat of a request, in a game that they had left before', async () => {
    const [host, leaver] = [await signUp(nobody), await signUp(nobody)];
    const seats = [{ kind: 'human' }, { kind: 'open', invite: leaver.handle }];
    const create = async () =>
      bodyOf(await host.post('/v1/games', { seats }).set('Idempotency-Key', 'the-key-of-one-game'));
    await leaver.at((await create()).game.id).act('decline');
    await deleteMe(leaver, { password: PASSWORD }).expect(204);
    expect((await create()).game.seats[1].invite).toBeNull();
  });

  test('gets a name of their own beside another', async () => {
    const players = await nobody.table(3);
    for (const { client } of players.slice(0, 2)) await deleteMe(client).expect(204);
    expect((await players[2].read()).seats.map(({ name }) => name)).toEqual([
      'Deleted player',
      'Deleted player 2',
      'P2',
    ]);
  });

  test('is removed after a restart, if the server was stopped on the way', async () => {
    const [leaver, friend] = await nobody.table(2);
    jest
      .spyOn(SqlGameStore.prototype, 'idsOfPlayer')
      .mockRejectedValueOnce(new Refusal('busy', 'The server is stopping.'));
    await deleteMe(leaver.client).expect(204);
    await nobody.restart();
    expect((await friend.read()).seats[0].name).toBe('P0');
    await time.advance(1000);
    await until(async () => (await friend.read()).seats[0].name === 'Deleted player');
  });
});
