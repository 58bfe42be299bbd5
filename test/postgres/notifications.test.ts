/** Two servers on one database, each with a time of its own. */
import { join } from 'node:path';
import { MINUTE_MS } from '../../src/util/durations';
import { bodyOf, Client, useServer } from '../support/api';
import { FakeTime } from '../support/fake-time';
import { temporaryFolder } from '../support/files';
import { allSent, HOOK, NO_REPLY, sendingTo, subscribe, useReceiver, webhookPayloads } from '../support/receivers';
import { newDatabase } from '../support/stores';
import { until } from '../support/streams';

const receiver = useReceiver();

describe('two servers', () => {
  let url: string;
  const times = [new FakeTime(), new FakeTime()];
  const servers = [
    useServer(sendingTo(receiver), times[0], async () => (url = await newDatabase())),
    useServer(sendingTo(receiver), times[1], async () => url),
  ];

  test('make one key between them', async () => {
    const [one, other] = await Promise.all(servers.map(async (server) => bodyOf(await server.get('/v1/push-key'))));
    expect(other).toEqual(one);
  });

  test('send each notification once', async () => {
    const tables = await Promise.all([0, 1, 0, 1, 0, 1].map((server) => servers[server].table(2)));
    const phones = await Promise.all(tables.map(([, b]) => subscribe(b.client, receiver)));
    await Promise.all(tables.map(([a]) => a.act('pass')));
    await allSent(url);
    expect(phones.map((phone) => phone.types())).toEqual(Array(6).fill(['your-move']));
    const ids = receiver.at(HOOK).map(({ headers }) => headers['webhook-id']);
    expect([webhookPayloads(receiver).length, new Set(ids).size]).toEqual([18, 18]);
  });

  test('warn of a deadline once', async () => {
    const [a] = await servers[0].table(2, { rules: { idleLimitMs: 10 * MINUTE_MS } });
    await allSent(url);
    const phone = await subscribe(a.client, receiver);
    for (let seconds = 0; seconds < 480; seconds++) {
      await Promise.all(times.map((time) => time.advance(1000)));
      // A request in flight must not run out of time.
      if (seconds % 5 === 4) await allSent(url);
    }
    expect(phone.types()).toEqual(['deadline-near']);
    await a.act('resign');
    await allSent(url);
  });

  test('take over from one that has frozen in a request, once its lease has ended', async () => {
    const [a, b] = await servers[0].table(2);
    await allSent(url);
    const phone = await subscribe(b.client, receiver);
    receiver.replies.set(phone.path, NO_REPLY);
    // While the second is down, only the first can take the notification.
    await servers[1].restart(async () => {
      await a.act('pass');
      await until(() => phone.messages().length === 1);
    });
    receiver.replies.clear();
    await times[1].advance(29_000);
    expect(phone.messages()).toHaveLength(1);
    await times[1].advance(1000);
    await allSent(url);
    expect(phone.types()).toEqual(['your-move', 'your-move']);
    receiver.hangUp();
  });
});

describe('a site that is copied from SQLite', () => {
  const path = join(temporaryFolder(), 'games.db');
  const old = useServer(sendingTo(receiver), undefined, async () => path);
  let url: string;
  let mover: ReturnType<Client['at']>;
  let phone: Awaited<ReturnType<typeof subscribe>>;
  const copy = useServer(sendingTo(receiver), undefined, async () => {
    const [a, b] = await old.table(2);
    [mover, phone] = [a, await subscribe(b.client, receiver)];
    await old.restart(async () => (url = await newDatabase(path)));
    return url;
  });

  test('keeps its key and its subscriptions', async () => {
    await new Client(copy.url, mover.client.token).at(mover.id).act('pass');
    await allSent(url);
    expect(phone.types()).toEqual(['your-move']);
  });
});
