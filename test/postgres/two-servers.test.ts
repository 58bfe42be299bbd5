/** Two servers on one database. Each has a time of its own, and `far` can lose its connection. */
import { randomUUID } from 'node:crypto';
import { bodyOf, Client, expectProblem, useServer, type Handle } from '../support/api';
import { club } from '../support/club';
import { FakeTime } from '../support/fake-time';
import { linkTo } from '../support/network-link';
import { invite, PASSWORD, signUp, tableOf } from '../support/people';
import { query } from '../support/postgres.cjs';
import { newDatabase, openDatabase } from '../support/stores';
import { follow, listen, until } from '../support/streams';

const LONG_GAME = { rules: { passLimit: 100, scorelessLimit: 100 } };
const CLOCK_MS = 100_000;
const TIMED = { rules: { clock: { initialMs: CLOCK_MS } } };
/** Real time shows through the database's clock, by at most this much. */
const SLACK_MS = 5000;

let url: string;
let link: Awaited<ReturnType<typeof linkTo>>;
const [nearTime, farTime] = [new FakeTime(), new FakeTime()];
const near = useServer({}, nearTime, async () => (url = await newDatabase()));
const far = useServer({}, farTime, async () => (link = await linkTo(url)).url);

const through = (server: Client, { client, id }: Handle) => new Client(server.url, client.token).at(id);
const serverIds = async () => (await query(url, 'SELECT id FROM servers ORDER BY id')).map(({ id }) => id);

async function advanceBoth(ms: number) {
  for (let left = ms; left > 0; left -= 500) for (const time of [nearTime, farTime]) await time.advance(500);
}

/** Lets both servers do their regular work until it holds. */
const eventually = (isDone: () => unknown) => until(async () => (await advanceBoth(500), isDone()));

async function cutOffFar(meanwhile: () => Promise<unknown>) {
  const lastId = (await serverIds()).at(-1);
  link.cut();
  await meanwhile();
  link.mend();
  await until(async () => (await serverIds()).at(-1) > lastId);
}

test('moves and chat reach the streams of both servers, once and in order, with no polling', async () => {
  const [a, b] = await near.table(2, LONG_GAME);
  const streams = [await listen(a), await listen(through(far, b))];
  for (let round = 0; round < 5; round++) {
    await Promise.all([a.act('pass'), through(far, b).act('chat', { text: `${round}` })]);
    await through(far, b).act('pass');
  }
  for (const stream of streams) {
    await until(() => stream.turns().length >= 10 && stream.chat().length >= 5);
    expect(stream.turns().map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(stream.chat().join('')).toBe('01234');
  }
  for (const stream of streams) stream.close();
});

test('a token that one server revokes is refused by the other at once, and its streams end there', async () => {
  for (const isCutOff of [false, true]) {
    const [a] = await near.table(2);
    const streams = [await listen(through(far, a)), await follow(through(far, a).client)];
    const revoke = () => a.client.request('delete', '/v1/tokens/current').expect(204);
    await (isCutOff ? cutOffFar(revoke) : revoke());
    expectProblem(await through(far, a).get(), 401, 'unauthorized');
    await (isCutOff ? eventually : until)(() => streams.every(({ hasEnded }) => hasEnded));
  }
});

test("rated games that end at once on both servers each count, and a player's stream has them in order", async () => {
  const [one, other] = [await signUp(near), await signUp(near)];
  const tables: Handle[][] = [];
  for (let count = 0; count < 8; count++)
    tables.push(await (count % 2 ? tableOf(one, other, { rated: true }) : tableOf(other, one, { rated: true })));
  const stream = await follow(new Client(far.url, one.token));
  const ended = await Promise.all(
    tables.map(([host], index) => through(index % 4 < 2 ? near : far, host).act('resign')),
  );
  const { rating, record } = bodyOf(await far.get(`/v1/players/${one.handle}`));
  const changes = ended.map(({ game }) => game.seats.find(({ player }) => player.id === one.id).ratingChange);
  expect(record).toEqual({ wins: 4, losses: 4, ties: 0 });
  expect(rating.value).toBeCloseTo(
    changes.reduce((sum, change) => sum + change, 1500),
    1,
  );
  await until(() => stream.games().length === tables.length);
  const ids = stream.events.map(({ id }) => Number(id));
  expect(ids).toEqual([...new Set(ids)].sort((a, b) => a - b));
  stream.close();

  const rematches = await Promise.all([tables[0][0], through(far, tables[0][1])].map((seat) => seat.act('rematch')));
  expect(rematches[1].game.id).toBe(rematches[0].game.id);
});

test('a sign-in that waits for its player goes before later invitations', async () => {
  const [account, database] = [await signUp(near), await openDatabase(url)];
  const waiting = (count: number) =>
    until(
      async () =>
        (
          await query(
            url,
            'SELECT FROM pg_locks JOIN pg_database ON pg_database.oid = database WHERE NOT granted AND datname = current_database()',
          )
        ).length === count,
    );
  const requests: Promise<unknown>[] = [];
  await database.transaction(async ({ players }) => {
    await players.hold(account.id);
    requests.push(near.post('/v1/tokens', { handle: account.handle, password: PASSWORD }).then(bodyOf));
    await waiting(1);
    requests.push(invite(far, account));
    await waiting(2);
  });
  await Promise.all(requests).finally(() => database.close());
  expect(bodyOf(await account.get('/v1/tokens')).items).toHaveLength(2);
});

test('a handle and a link code go to one of two servers that ask at once', async () => {
  const statuses = async (path: string, body: object) =>
    (await Promise.all([near, far].map((server) => server.post(path, body)))).map(({ status }) => status).sort();
  expect(await statuses('/v1/accounts', { handle: 'wanted', password: 'long enough' })).toEqual([201, 409]);
  const { code } = bodyOf(await (await signUp(near)).post('/v1/players/me/link-codes'));
  expect(await statuses('/v1/tokens', { code })).toEqual([201, 401]);
});

test('of the same move through both servers, one lands, and under one key both get its answer', async () => {
  const [a, b] = await near.table(2, LONG_GAME);
  const raced = await Promise.all([near, far].map((server) => through(server, a).try('pass')));
  expect(raced.map(({ status }) => status).sort()).toEqual([200, 409]);
  const key = randomUUID();
  const keyed = await Promise.all(
    [near, far].map((server) => through(server, b).try('pass').set('Idempotency-Key', key)),
  );
  expect(bodyOf(keyed[0])).toEqual(bodyOf(keyed[1]));
  expect((await a.read('/history')).turns).toHaveLength(2);
});

test('a seat is connected while it has a stream on any server', async () => {
  const [a, b] = await near.table(2);
  const onFar = await listen(through(far, b));
  const watcher = await listen(a);
  expect(watcher.presence()).toEqual(['P0 on', 'P1 on']);
  await until(() => onFar.presence().at(-1) === 'P0 on');
  const onNear = await listen(b);
  onFar.close();
  await until(async () => (await query(url, 'SELECT FROM presence WHERE game_id = $1', [a.id])).length === 2);
  expect(watcher.presence()).toHaveLength(2);
  onNear.close();
  await until(() => watcher.presence().at(-1) === 'P1 off');
  watcher.close();
});

test('a server that is cut off answers 503, shows as gone, and then sends all that its streams missed', async () => {
  const [a, b] = await near.table(2, LONG_GAME);
  const gone = await near.create();
  const [watcher, stream, doomed] = [await listen(a), await listen(through(far, b)), await listen(through(far, gone))];
  await cutOffFar(async () => {
    for (const response of [await through(far, a).try('pass'), await through(far, a).get()]) {
      expect(expectProblem(response, 503, 'busy').detail).toMatch(/out of reach. Nothing has changed/);
    }
    bodyOf(await far.get('/healthz'));
    for (const each of [a, b, a]) await each.act('pass');
    for (const text of '1234567') await a.act('chat', { text });
    bodyOf(await gone.client.request('delete', gone.path));
    await eventually(() => watcher.presence().at(-1) === 'P1 off');
    // As after a long outage.
    await query(url, 'DELETE FROM outbox');
  });
  await eventually(() => watcher.presence().at(-1) === 'P1 on' && doomed.hasEnded);
  await through(far, b).act('pass');
  await until(() => stream.turns().length >= 4);
  expect(stream.dataOf('update').map(({ turns }) => turns.map(({ number }) => number))).toEqual([
    [],
    [1],
    [2],
    [3],
    [4],
  ]);
  expect([stream.chat().join(''), doomed.dataOf('deleted')]).toEqual(['1234567', [{ id: gone.id }]]);
  expect(far.warnings.splice(0)).toEqual([
    expect.stringMatching(/cannot save.*out of reach/),
    expect.stringMatching(/again/),
  ]);
  for (const each of [watcher, stream]) each.close();
});

test('a commit whose answer is lost is not called a failure, and its key finds it', async () => {
  const [a] = await near.table(2);
  const key = randomUUID();
  const say = () => through(far, a).try('chat', { text: 'Once' }).set('Idempotency-Key', key);
  await FakeTime.settle();
  link.cutAtAnswer('COMMIT');
  const response = await say();
  await cutOffFar(async () => {});
  expect(expectProblem(response, 503, 'busy').detail).toMatch(/may have been saved/);
  bodyOf(await say());
  expect((await a.read('/chat')).items).toHaveLength(1);
});

describe('clocks', () => {
  const usedMs = async (me: Handle) => CLOCK_MS - (await me.read()).seats[0].clockMs;

  test('run while any server can save, and one that comes back charges the time that it missed', async () => {
    await advanceBoth(2000);
    const [a, b] = await near.table(2, TIMED);
    await cutOffFar(() => advanceBoth(20_000));
    const { game } = await through(far, a).act('pass');
    expect(CLOCK_MS - game.seats[0].clockMs).toBeGreaterThanOrEqual(20_000);
    expect(CLOCK_MS - (await b.read()).seats[1].clockMs).toBeLessThan(SLACK_MS);
  });

  test('stand still while none can', async () => {
    await advanceBoth(2000);
    const [a] = await near.table(2, TIMED);
    await near.restart(() => cutOffFar(() => farTime.advance(2 * CLOCK_MS)));
    await advanceBoth(1000);
    for (const server of [near, far]) expect(await usedMs(through(server, a))).toBeLessThan(SLACK_MS);
  });

  test('stand still while every server is frozen', async () => {
    await advanceBoth(2000);
    const [a] = await near.table(2, TIMED);
    for (const time of [nearTime, farTime]) time.jump(2 * CLOCK_MS);
    await advanceBoth(1000);
    expect(await usedMs(a)).toBeLessThan(SLACK_MS);
  });

  test('run out on time on a server whose own time had stood still', async () => {
    await advanceBoth(2000);
    const [a] = await near.table(2, { rules: { clock: { initialMs: 40_000 } } });
    await cutOffFar(() => advanceBoth(25_000));
    await FakeTime.settle();
    await near.restart(async () => {
      await farTime.advance(16_000);
      expect((await through(far, a).read()).status).toBe('finished');
    });
  });

  test('run out once, though the server that started them is gone', async () => {
    const [a] = await far.table(2, { rules: { clock: { initialMs: 3000 } } });
    const me = through(near, a);
    await cutOffFar(() => eventually(async () => (await me.read()).status === 'finished'));
    await advanceBoth(2000);
    expect([(await a.read()).result, (await a.read('/history')).turns.length]).toEqual([
      { reason: 'time', winners: [1] },
      1,
    ]);
  });
});

test('a tournament that both servers run pairs each round once, and counts each result once', async () => {
  const event = await club(near, { autoPair: true, format: 'swiss', rounds: 2 }, [...'ABCDEFGH']);
  const farDirector = new Client(far.url, event.director.token);
  const answers = await Promise.all([event.try('/rounds'), event.try('/rounds', undefined, farDirector)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  for (const number of [1, 2]) {
    await until(async () => (await event.read(farDirector)).round === number);
    const { pairings } = (await event.read()).rounds[number - 1];
    const tables = await Promise.all(pairings.map(event.start));
    const acts = await Promise.all([
      ...tables.map(([first]) => through(far, first).try('resign')),
      ...['pause', 'resume'].map((action) => event.try(`/rounds/${number}/${action}`)),
      ...pairings.map(({ index, entrants }) => event.tryResult(number, index, { forfeit: entrants[0] })),
    ]);
    expect(acts.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
  }
  const records = (await event.standings()).map((row) => row.slice(4));
  expect(records).toEqual(['2-0 100', '2-0 100', ...Array(4).fill('1-1 0'), '0-2 -100', '0-2 -100']);
  expect(await event.read(farDirector)).toMatchObject({ status: 'finished', round: 2 });
});
