/** What the server does when a receiver fails, stalls or has gone. */
import { DAY_MS } from '../../../src/util/durations';
import { bodyOf, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import {
  allSent,
  HOOK,
  NO_REPLY,
  queuedIn,
  replyWith,
  retryWaits,
  sendingTo,
  subscribe,
  useReceiver,
  webhookPayloads,
} from '../../support/receivers';
import { newDatabase } from '../../support/stores';
import { until } from '../../support/streams';

const receiver = useReceiver();
const time = new FakeTime();
let database: string;
const nobody = useServer(sendingTo(receiver), time, async () => (database = await newDatabase()));

/** It is a's move, and b has a phone. */
async function table() {
  const [a, b] = await nobody.table(2, { rules: { passLimit: 100, scorelessLimit: 100 } });
  await allSent(database);
  receiver.requests.length = 0;
  return { a, b, phone: await subscribe(b.client, receiver) };
}

const failed = (count: number, attempts?: number) => retryWaits(database, time, count, attempts);

async function skip(ms: number) {
  time.jump(ms);
  await time.advance(0);
}

async function recover(afterMs: number) {
  receiver.replies.clear();
  await skip(afterMs);
  await allSent(database);
}

async function metric(name: string) {
  return Number(new RegExp(`^scrabble_${name}_total (\\d+)`, 'm').exec(bodyOf(await nobody.get('/metrics')))![1]);
}

test('both kinds are retried ever more slowly, across a restart, and the webhook keeps its id', async () => {
  const { a, phone } = await table();
  receiver.replies.set(phone.path, (response) => response.destroy());
  receiver.replies.set(HOOK, replyWith(404, {}, 'No such\npath'));
  await a.act('pass');
  for (const attempts of [1, 2, 3]) {
    if (attempts > 1) await skip(500 * 2 ** attempts);
    for (const wait of await failed(2, attempts)) {
      expect(wait).toBeGreaterThanOrEqual(750 * 2 ** attempts);
      expect(wait).toBeLessThanOrEqual(1000 * 2 ** attempts);
    }
  }
  expect([await metric('notification_failures'), nobody.warnings.splice(0).sort()]).toEqual([
    6,
    [
      expect.stringContaining(`to ${receiver.origin()} failed`),
      'A notification to webhook failed: it answered 404 No such path. The server will retry.',
    ],
  ]);

  await nobody.restart();
  await recover(8000);
  expect([phone.types(), webhookPayloads(receiver).length]).toEqual([Array(4).fill('your-move'), 4]);
  const valuesOf = (name: string) => new Set(receiver.at(HOOK).map(({ headers }) => headers[name])).size;
  expect([valuesOf('webhook-id'), valuesOf('webhook-timestamp'), await metric('notifications_sent')]).toEqual([
    1, 4, 2,
  ]);
});

test('Retry-After is honoured, in seconds or as a date', async () => {
  const { a, phone } = await table();
  receiver.replies.set(phone.path, replyWith(429, { 'retry-after': '120' }));
  receiver.replies.set(HOOK, replyWith(503, { 'retry-after': new Date(time.now() + 600_000).toUTCString() }));
  await a.act('pass');
  expect(await failed(2)).toEqual([120_000, 600_000]);
  await recover(600_000);
});

test('a push that has gone stale is dropped, and the webhook is told that it has', async () => {
  const { a, b, phone } = await table();
  for (const path of [phone.path, HOOK]) receiver.replies.set(path, replyWith(503));
  await a.act('pass');
  await failed(2);
  receiver.replies.clear();
  await b.act('pass');
  await failed(2);
  await recover(2000);
  expect(phone.messages()).toHaveLength(1);
  expect(webhookPayloads(receiver).map(({ data }) => data.stale)).toEqual([false, false, true]);
});

test('a device has one message at most waiting for a game, and that goes with the game', async () => {
  const { a, b, phone } = await table();
  receiver.replies.set(phone.path, replyWith(503));
  for (const player of [a, b, a]) {
    await player.act('pass');
    await failed(1);
  }
  const waiting = await b.client.create({ seats: [{ kind: 'human' }, { kind: 'open' }] });
  await nobody.join(waiting.id, { name: 'Guest' });
  await failed(2);
  bodyOf(await b.client.request('delete', waiting.path));
  await recover(2000);
  expect(phone.types()).toEqual(['your-move', 'your-move', 'ready-needed', 'your-move']);
});

test.each([
  [404, 1],
  [410, 1],
  [403, 2],
  [307, 2],
])('a push that gets %d is not retried, and of two pushes %d are sent', async (status, count) => {
  const { a, b, phone } = await table();
  receiver.replies.set(phone.path, replyWith(status, { location: `${receiver.origin()}/elsewhere` }));
  for (const player of [a, b, a]) {
    await player.act('pass');
    await allSent(database);
  }
  expect([phone.messages().length, receiver.at('/elsewhere')]).toEqual([count, []]);
});

test('a notification is given up after three days, or at a 410 from the webhook', async () => {
  const { a, b } = await table();
  receiver.replies.set(HOOK, replyWith(500));
  await a.act('pass');
  await failed(1);
  await nobody.restart(() => time.jump(3 * DAY_MS));
  await allSent(database);
  receiver.replies.set(HOOK, replyWith(410));
  await b.act('pass');
  await allSent(database);
  expect([receiver.at(HOOK).length, await metric('notifications_abandoned')]).toEqual([3, 2]);
});

test('a receiver that stalls gets 16 requests at a time, each for ten seconds, and holds up nothing else', async () => {
  const { a, b, phone } = await table();
  receiver.replies.set(HOOK, NO_REPLY);
  for (let round = 1; round <= 10; round++) {
    await a.act('pass');
    await until(() => receiver.at(phone.path).length === round);
    await b.act('pass');
  }
  await until(async () => receiver.at(HOOK).length >= 16 && (await queuedIn(database)).length === 20);
  expect((await queuedIn(database)).filter(({ attempts }) => attempts > 0)).toHaveLength(16);
  receiver.replies.clear();
  await skip(10_000);
  await failed(16);
  await recover(2000);
  expect(
    new Set(
      receiver
        .at(HOOK)
        .slice(16)
        .map(({ headers }) => headers['webhook-id']),
    ).size,
  ).toBe(20);
});

test('an answer that never ends is not read to its end', async () => {
  const { a, phone } = await table();
  let hangUps = 0;
  for (const [path, status] of [
    [phone.path, 400],
    [HOOK, 200],
  ] as const)
    receiver.replies.set(path, (response) =>
      response
        .on('close', () => hangUps++)
        .writeHead(status)
        .write('and on'),
    );
  await a.act('pass');
  await allSent(database);
  await until(() => hangUps === 2);
});

test('a server that stops breaks off a stalled request, and the next sends it at once', async () => {
  const { a, phone } = await table();
  receiver.replies.set(phone.path, NO_REPLY);
  await a.act('pass');
  await until(() => phone.messages().length === 1);
  await nobody.restart(() => receiver.replies.clear());
  await allSent(database);
  expect(phone.types()).toEqual(['your-move', 'your-move']);
});
