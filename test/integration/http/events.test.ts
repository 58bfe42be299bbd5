import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { getUserTimeout } from 'net-keepalive';
import { KEEP_ALIVE_MS } from '../../../src/http/sse/event-stream';
import { expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { connect, listen, read, until } from '../../support/streams';

// A backlog must outgrow the sockets' buffers here, as a chat from before its limit in bytes can.
jest.mock('../../../src/app/limits', () => ({
  ...jest.requireActual('../../../src/app/limits'),
  MAX_CHAT_BYTES: 2 ** 30,
}));

const time = new FakeTime();
const nobody = useServer({ SCRABBLE_MAX_CHAT_LENGTH: '10000', SCRABBLE_MAX_CHAT_PER_MINUTE: '10000' }, time);

const LONG_TEXT = '🙂'.repeat(10_000);
const SEATS = [{ kind: 'human', name: 'Ann' }, { kind: 'open' }, { kind: 'computer' }];

test("a stream opens with the game and each seat's presence, and then gives what each action answered", async () => {
  const [host, guest] = await nobody.table(2);
  await host.act('pass');
  const stream = await listen(guest);
  expect(stream.events).toEqual([
    { id: expect.any(String), type: 'update', data: { game: await guest.read(), turns: [], turnCount: 1 } },
    { type: 'presence', data: { seat: 0, name: 'P0', connected: false } },
    { type: 'presence', data: { seat: 1, name: 'P1', connected: true } },
  ]);
  const message = await host.act('chat', { text: 'a\n\nevent: deleted\ndata: {}' });
  const update = await guest.act('exchange', { tiles: [stream.events[0].data.game.seats[1].rack[0]] });
  await stream.reach(update.game.version);
  expect(stream.events.slice(3).map(({ data }) => data)).toEqual([message, update]);
});

test('a spectator is admitted to a full table, and learns nothing of its chat', async () => {
  const [host] = await nobody.table(2);
  const stream = await listen(nobody.at(host.id));
  await host.act('chat', { text: 'Secret' });
  await stream.reach((await host.act('pass')).game.version);
  const resumed = await listen(nobody.at(host.id), stream.events[0].id);
  expect([stream.chat(), resumed.chat(), resumed.turns().length]).toEqual([[], [], 1]);
  expect(stream.lastId()).toMatch(/-0$/);
});

test('chat reaches a stream only while its caller is seated', async () => {
  const host = await nobody.create({ seats: SEATS });
  const visitor = (await nobody.create()).client.at(host.id);
  const stream = await listen(visitor);
  await host.act('chat', { text: 'before' });
  await visitor.act('join', { name: 'Bob' });
  const idOnSitting = await stream.reach(2).then(stream.lastId);
  await host.act('chat', { text: 'during' });
  expect((await listen(visitor, idOnSitting)).chat()).toEqual(['during']);
  await host.act('leave', { seat: 1 });
  await host.act('chat', { text: 'after' });
  await stream.reach((await host.act('ready')).game.version);
  expect(stream.chat()).toEqual(['during']);
  expect(stream.presence()).toEqual(['Ann off', 'null off', 'Computer on', 'Bob on', 'null off', 'Computer on']);
});

test('a second tab or a reload loses no seat, and presence ends with the last connection', async () => {
  const [host, guest] = await nobody.table(2);
  const watcher = await listen(host);
  const tabs = [await listen(guest), await listen(guest)];
  tabs[0].close();
  await watcher.reach((await host.act('pass')).game.version);
  expect(watcher.presence()).toEqual(['P0 on', 'P1 off', 'P1 on']);
  tabs[1].close();
  await until(() => watcher.presence().at(-1) === 'P1 off');
  expect((await listen(guest)).events[0].data.game.seats[1].mine).toBe(true);
  await guest.act('pass');
});

test('wherever a stream breaks, even within its catching up, a resume gives the rest exactly once', async () => {
  const [host, guest] = await nobody.table(2, { rules: { passLimit: 100, scorelessLimit: 100 } });
  await host.act('chat', { text: 'Before the first connection' });
  const live = await listen(guest);
  const texts = Array.from({ length: 12 }, (_, index) => `line ${index}`);
  for (const [index, text] of texts.entries()) {
    await host.act('chat', { text });
    await live.reach((await [host, guest][index % 2].act('pass')).game.version);
  }
  await nobody.restart();
  const caughtUp = await listen(guest, live.events[0].id);
  expect(caughtUp.events.map(({ type }) => type)).toEqual([
    ...texts.map(() => 'chat'),
    'update',
    'presence',
    'presence',
  ]);

  const { turns } = await guest.read('/history');
  for (const { events } of [live, caughtUp]) {
    for (const [index, { id }] of events.entries()) {
      if (!id) continue;
      const resumed = await listen(guest, id);
      resumed.close();
      resumed.events.unshift(...events.slice(0, index + 1));
      expect([resumed.chat(), resumed.turns()]).toEqual([texts, turns]);
    }
  }
});

test('an id that is ahead of the game swallows nothing, and one that is no id is refused', async () => {
  const [host] = await nobody.table(2);
  const stream = await listen(host, '99-99-99');
  await host.act('chat', { text: 'Hello' });
  await stream.reach((await host.act('pass')).game.version);
  expect([stream.chat(), stream.turns().length]).toEqual([['Hello'], 1]);
  expectProblem(await host.get('/events').set('Last-Event-ID', 'nonsense'), 400, 'invalid-request');
  expectProblem(await nobody.at('missing').get('/events'), 404, 'not-found');
});

test('a quiet stream is kept alive, and ends when its game is deleted', async () => {
  const me = await nobody.create();
  const stream = await listen(me);
  await time.advance(3 * KEEP_ALIVE_MS);
  await me.client.request('delete', me.path);
  await until(() => stream.hasEnded);
  expect([stream.keepAlives, stream.events.at(-1)]).toEqual([3, { type: 'deleted', data: { id: me.id } }]);
});

(process.platform === 'linux' ? test : test.skip)(
  'the kernel is told to drop a stream whose writes go unanswered',
  async () => {
    const sockets: Socket[] = [];
    const note = (message) => sockets.push(message.socket);
    subscribe('net.server.socket', note);
    await listen(await nobody.create());
    unsubscribe('net.server.socket', note);
    expect([getUserTimeout(sockets.at(-1)!), nobody.warnings]).toEqual([13_000, []]);
  },
);

test('once=true catches up and ends, and is not presence', async () => {
  const me = await nobody.create({ name: 'Me' });
  const stream = read(await connect(me, undefined, '?once=true'));
  await until(() => stream.hasEnded);
  expect([stream.events[0].type, stream.presence()]).toEqual(['update', ['Me off', 'Computer on']]);
});

test('a reader that stops is cut off, and its resume brings the whole backlog at its own pace', async () => {
  const [host, guest] = await nobody.table(2);
  const watcher = await listen(host);
  const stalled = await connect(guest);
  await until(() => watcher.presence().at(-1) === 'P1 on');
  let sent = 0;
  for (; watcher.presence().at(-1) !== 'P1 off'; sent++) await host.act('chat', { text: LONG_TEXT });
  // Enough more that no socket buffer could hold the backlog.
  for (const enough = 2 * sent; sent < enough; sent++) await host.act('chat', { text: LONG_TEXT });
  const partial = read(stalled);
  await until(() => partial.hasEnded);
  const rest = await listen(guest, partial.lastId());
  expect([...partial.dataOf('chat'), ...rest.dataOf('chat')].map(({ id }) => id)).toEqual(
    Array.from({ length: sent }, (_, index) => index + 1),
  );
  rest.close();
  await until(() => watcher.presence().at(-1) === 'P1 off');

  await connect(guest, partial.events[0].id);
  await until(() => watcher.presence().at(-1) === 'P1 on');
  await until(() => time.advance(KEEP_ALIVE_MS).then(() => watcher.presence().at(-1) === 'P1 off'));
  expect(watcher.hasEnded).toBe(false);
});

describe('with room for one stream', () => {
  const small = useServer({ SCRABBLE_MAX_STREAMS: '1' });

  test('a second is refused until the first has gone', async () => {
    const me = await small.create();
    const first = await listen(me);
    expectProblem(await me.get('/events'), 503, 'busy');
    first.close();
    await until(async () => (await me.get('/events?once=true')).ok);
  });
});
