/** Who is told what. */
import { MINUTE_MS } from '../../../src/util/durations';
import { bodyOf, Client, useServer, type Handle } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { invite as inviteTo, PASSWORD, signUp } from '../../support/people';
import {
  allSent,
  HOOK,
  putSubscription,
  queuedIn,
  replyWith,
  retryWaits,
  sendingTo,
  subscribe,
  SUBSCRIPTION_PATH,
  useReceiver,
  webhookPayloads,
} from '../../support/receivers';
import { isOnPostgres, newDatabase } from '../../support/stores';
import { until } from '../../support/streams';

const receiver = useReceiver();
const time = new FakeTime();
let database: string;
const nobody = useServer(sendingTo(receiver), time, async () => (database = await newDatabase()));

/** A later message for the same game would replace one that has yet to go. */
async function act(player: Handle, action: string, body?: object) {
  await player.act(action, body);
  await allSent(database);
}

async function account(handle: string) {
  const client = await signUp(nobody, handle);
  return { client, player: { id: client.id, handle, name: handle }, phone: await subscribe(client, receiver) };
}

async function invite(host: Client, handle: string, options = {}) {
  const table = await inviteTo(host, { handle }, options);
  await allSent(database);
  return table;
}

async function startedTable(options = {}) {
  const [a, b] = await nobody.table(2, options);
  await allSent(database);
  receiver.requests.length = 0;
  return [a, b];
}

/** Each timer that is due runs once, at the end. */
async function skip(ms: number) {
  time.jump(ms);
  await time.advance(0);
  await allSent(database);
}

test('two friends hear of each step of a game, and never of their own', async () => {
  const [ann, bob] = [await account('ann'), await account('bob')];
  const a = await invite(ann.client, 'bob', { seed: 8, title: 'Friday <club>' });
  const b = bob.client.at(a.id);
  await act(b, 'join', {});
  await act(a, 'ready');
  await act(b, 'ready');
  await act(a, 'play', { at: '8H', word: 'TAX' });
  await act(b, 'chat', { text: 'Nice' });
  await act(b, 'pass');
  await act(a, 'resign');

  expect(ann.phone.texts()).toEqual([
    'Ready to play: Friday <club> | The table has enough players, and waits for you.',
    'Your move: Friday <club> | The game has started.',
    'Your move: Friday <club> | bob passed. You 20, bob 0.',
  ]);
  expect(bob.phone.messages()).toEqual(
    [
      ['invitation', 'ann invites you to play', 'A seat is kept for you in "Friday <club>".'],
      ['your-move', 'Your move: Friday <club>', 'ann played TAX for 20. ann 20, You 0.'],
      ['game-finished', 'Game over: Friday <club>', 'ann resigned. You won. ann 20, You 0.'],
    ].map(([type, title, body]) => ({ type, gameId: a.id, title, body })),
  );

  const payloads = webhookPayloads(receiver);
  expect(payloads.map(({ type, data }) => `${data.player.handle} ${type}`)).toEqual([
    'bob notification.invitation',
    'ann notification.ready_needed',
    'ann notification.your_move',
    'bob notification.your_move',
    'ann notification.your_move',
    'bob notification.game_finished',
  ]);
  expect(payloads[0].data.from).toEqual(ann.player);
  expect(payloads[3]).toEqual({
    type: 'notification.your_move',
    timestamp: new Date(time.now()).toISOString(),
    data: {
      player: bob.player,
      from: null,
      title: 'Your move: Friday <club>',
      body: 'ann played TAX for 20. ann 20, You 0.',
      stale: false,
      game: {
        id: a.id,
        title: 'Friday <club>',
        status: 'active',
        paused: false,
        tournament: null,
        rated: false,
        seats: [
          { kind: 'human', name: 'ann', player: { id: ann.player.id, handle: 'ann' }, score: 20 },
          { kind: 'human', name: 'bob', player: { id: bob.player.id, handle: 'bob' }, score: 0 },
        ],
        toMove: 1,
        deadline: null,
        result: null,
      },
    },
  });
  expect(new Set(receiver.at(HOOK).map(({ headers }) => headers['webhook-id'])).size).toBe(6);

  await act(b, 'rematch');
  expect(ann.phone.messages().slice(3)).toMatchObject([{ type: 'invitation', title: 'bob invites you to play' }]);
  expect(bob.phone.messages()).toHaveLength(3);
});

test('the owner hears of a decline, but not the name of a player who has since been deleted', async () => {
  const [cy, di] = [await account('cy'), await account('diana')];
  await act(di.client.at((await invite(cy.client, 'diana')).id), 'decline');
  expect(cy.phone.texts()).toEqual(['diana declined your invitation | Their seat in a game is open to others.']);

  const { id } = await invite(cy.client, 'diana');
  for (const path of [cy.phone.path, HOOK]) receiver.replies.set(path, replyWith(503));
  await di.client.at(id).act('decline');
  await retryWaits(database, time, 2);
  expect(JSON.stringify(await queuedIn(database))).not.toContain('diana');
  bodyOf(await di.client.request('delete', '/v1/players/me').send({ password: PASSWORD }));
  receiver.replies.clear();
  receiver.requests.length = 0;
  await time.advance(2000);
  await allSent(database);
  expect(cy.phone.messages()).toMatchObject([{ title: 'Someone declined your invitation' }]);
  expect(webhookPayloads(receiver)).toMatchObject([{ data: { from: null } }]);
});

test("a deleted player's opponent hears that the game is over, with no name", async () => {
  const [a, b] = await startedTable();
  const phone = await subscribe(b.client, receiver);
  bodyOf(await a.client.request('delete', '/v1/players/me').send({}));
  await until(() => phone.messages().length > 0);
  await allSent(database);
  expect(phone.types()).toEqual(['game-finished']);
  expect(JSON.stringify([phone.messages(), webhookPayloads(receiver)])).not.toContain('P0');
});

test('a game away from a table tells nobody', async () => {
  const me = await nobody.create({ seed: 8 });
  await subscribe(me.client, receiver);
  for (const action of ['pass', 'computer-move', 'resign']) await act(me, action);
  expect(receiver.requests).toEqual([]);
});

test('each device of a player is told, until it unsubscribes, signs out or is taken over', async () => {
  const [a, b] = await startedTable({ rules: { passLimit: 100, scorelessLimit: 100 } });
  const link = async () => {
    const { code } = bodyOf(await b.client.post('/v1/players/me/link-codes'));
    return new Client(nobody.url, bodyOf(await nobody.post('/v1/tokens', { code })).token);
  };
  const clients = [b.client, await link(), await link(), await link()];
  const replaced = await subscribe(b.client, receiver);
  const phones = await Promise.all(clients.map((client) => subscribe(client, receiver)));
  await act(a, 'pass');
  await act(b, 'pass');

  bodyOf(await clients[1].request('delete', SUBSCRIPTION_PATH));
  bodyOf(await clients[2].request('delete', '/v1/tokens/current'));
  bodyOf(await putSubscription(a.client, phones[3].subscription));
  await act(a, 'pass');
  await act(b, 'pass');
  expect([replaced, ...phones].map((phone) => phone.messages().map(({ title }) => title.slice(-2)))).toEqual([
    [],
    ['P0', 'P0'],
    ['P0'],
    ['P0'],
    ['P0', 'P1'],
  ]);
  const topics = [...phones[0].headers(), ...phones[1].headers()].map(({ topic }) => topic);
  expect([topics[0], topics[1] === topics[0], topics[2] === topics[0]]).toEqual([
    expect.stringMatching(/^[\w-]{32}$/),
    true,
    false,
  ]);
});

// On PostgreSQL the uptime stands still during a leap in time, so its own tests go second by second.
(isOnPostgres ? describe.skip : describe)('a deadline', () => {
  test('is warned of once, when a quarter of the time is left, and not counting the time that the server is down', async () => {
    const [a, b] = await startedTable({ rules: { idleLimitMs: 12 * MINUTE_MS } });
    const [idlePhone, phone] = [await subscribe(a.client, receiver), await subscribe(b.client, receiver)];
    await skip(4 * MINUTE_MS);
    await act(a, 'pass');
    await nobody.restart(() => time.jump(60 * MINUTE_MS));
    await skip(9 * MINUTE_MS - 30_000);
    const latePhone = await subscribe(b.client, receiver);
    await skip(MINUTE_MS);
    await skip(MINUTE_MS);
    expect([idlePhone.types(), phone.types(), latePhone.texts()]).toEqual([
      [],
      ['your-move'],
      ['Time is running out against P0 | You have about 3 minutes left to move.'],
    ]);
    expect([phone.headers()[0].urgency, Math.round(Number(phone.headers()[0].ttl) / 60)]).toEqual(['high', 12]);
    expect(Number(latePhone.headers()[0].ttl)).toBeLessThanOrEqual(180);

    await skip(2 * MINUTE_MS);
    expect([idlePhone.texts(), latePhone.types()]).toEqual([
      ['Game over against P1 | P1 ran out of time. You won. You 0, P1 0.'],
      ['deadline-near', 'game-finished'],
    ]);
  });

  test('in blitz is not', async () => {
    const [a] = await startedTable({ rules: { clock: { initialMs: 3 * MINUTE_MS } } });
    await skip(170_000);
    expect([receiver.requests, (await a.read()).status]).toEqual([[], 'active']);
  });
});

test("a guest who takes an account's name is marked as a guest", async () => {
  const invited = await signUp(nobody);
  const phone = await subscribe(invited, receiver);
  await inviteTo(nobody, invited, { name: 'ann' });
  await allSent(database);
  expect(phone.messages()).toMatchObject([{ title: 'A guest called "ann" invites you to play' }]);
});
