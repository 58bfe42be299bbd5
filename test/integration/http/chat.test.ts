import { expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';

const time = new FakeTime();
const nobody = useServer({ SCRABBLE_MAX_CHAT_LENGTH: '20', SCRABBLE_MAX_CHAT_PER_MINUTE: '3' }, time);

test('chat is kept as typed, paged oldest first, and leaves the version alone', async () => {
  const [host, guest] = await nobody.table(2);
  const { version } = await host.read();
  const first = await guest.try('chat', { text: "<b>'); --\n🙂 " });
  const sentAt = new Date(time.now()).toISOString();
  expect([first.status, first.body]).toEqual([201, { id: 1, seat: 1, name: 'P1', text: "<b>'); --\n🙂 ", sentAt }]);
  const rest = [await host.act('chat', { text: 'two' }), await host.act('chat', { text: '🙂'.repeat(20) })];
  await nobody.restart();
  const page = await host.read('/chat?limit=2');
  expect([page.items, await host.read(`/chat?limit=2&cursor=${page.nextCursor}`), (await host.read()).version]).toEqual(
    [[first.body, rest[0]], { items: [rest[1]], nextCursor: null }, version],
  );
});

test('only seated players write or read it', async () => {
  const host = await nobody.create({ seats: [{ kind: 'open' }, { kind: 'open' }] });
  const leaver = await nobody.join(host.id, { name: 'Bob' });
  await leaver.act('chat', { text: 'Bye' });
  await leaver.act('leave');
  for (const [caller, status, code] of [
    [host, 403, 'forbidden'],
    [leaver, 403, 'forbidden'],
    [nobody.at(host.id), 401, 'unauthorized'],
  ] as const) {
    expectProblem(await caller.try('chat', { text: 'Hello' }), status, code);
    expectProblem(await caller.get('/chat'), status, code);
  }
});

test.each(['', ' \n', 'x'.repeat(21), 'a\u001b[2Jb', 'a\0b', '\ud800'])('%j is refused', async (text) => {
  const me = await nobody.create();
  expect(expectProblem(await me.try('chat', { text }), 400, 'invalid-request').errors[0].field).toBe('text');
  expect((await me.read('/chat')).items).toEqual([]);
});

test("each player's rate is limited over any minute, across a restart", async () => {
  const [host, guest] = await nobody.table(2);
  await host.act('chat', { text: 'one' });
  await time.advance(20_000);
  for (const text of ['two', 'three']) await host.act('chat', { text });
  await nobody.restart();
  const refused = await host.try('chat', { text: 'four' });
  expectProblem(refused, 429, 'rate-limited');
  expect(refused.headers['retry-after']).toBe('40');
  await guest.act('chat', { text: 'Slow down' });
  await time.advance(40_000);
  await host.act('chat', { text: 'four' });
  expectProblem(await host.try('chat', { text: 'five' }), 429, 'rate-limited');
});

test("a message follows its sender's seat when the start renumbers it", async () => {
  const host = await nobody.create({ seats: [{ kind: 'open' }, { kind: 'human' }, { kind: 'computer' }] });
  expect((await host.act('chat', { text: 'Anyone?' })).seat).toBe(1);
  await host.act('ready');
  expect((await host.read('/chat')).items).toMatchObject([{ seat: 0 }]);
});
