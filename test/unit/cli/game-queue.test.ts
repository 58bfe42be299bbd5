import { setImmediate as nextTick } from 'node:timers/promises';
import { GameQueue } from '../../../src/cli/bot/accept/game-queue';

const opponent = (id: string) => ({ kind: 'human', player: { id } });
const facts = { version: 1, waitingForMe: true, deadline: null, updatedAt: '2020-01-01T00:00:00Z' };

const invitation = (id: string, from = 'north') =>
  ({ ...facts, id, status: 'waiting', seats: [opponent(from), { kind: 'open', invitesMe: true }] }) as never;

const inPlay = (id: string, more = {}) =>
  ({ ...facts, id, status: 'active', seats: [opponent('north'), { mine: true, bot: true }], ...more }) as never;

function queueOf(places: number) {
  const begun: string[] = [];
  const suspended: string[] = [];
  const enders = new Map<string, (version: number) => void>();
  const queue = new GameQueue({
    places,
    idleMs: 60_000,
    attend: (id) => ({
      movedAt: begun.push(id),
      get isSuspending() {
        return suspended.includes(id);
      },
      run: () => new Promise((resolve) => enders.set(id, resolve)),
      suspend: () => void suspended.push(id),
    }),
  });
  const end = (id: string, version = 1) => {
    enders.get(id)!(version);
    return nextTick();
  };
  return { queue, begun, suspended, end };
}

test('invitations wait for a place, and their senders take turns', async () => {
  const { queue, begun, suspended, end } = queueOf(1);
  queue.note([invitation('a'), invitation('b'), invitation('c'), invitation('d', 'south')]);
  expect([begun, suspended]).toEqual([['a'], []]);
  queue.forget('b');
  await end('a');
  await end('d');
  expect(begun).toEqual(['a', 'd', 'c']);
});

test('a move that is due takes the place of the quietest game, ahead of any invitation', async () => {
  const { queue, begun, suspended, end } = queueOf(2);
  queue.note([invitation('quiet'), invitation('lively'), invitation('new')]);
  queue.note([inPlay('slow')]);
  queue.note([inPlay('slow')]);
  expect(suspended).toEqual(['quiet']);
  queue.note([inPlay('urgent', { deadline: '2030-01-01T00:00:00Z' })]);
  await end('quiet');
  await end('lively');
  expect(begun).toEqual(['quiet', 'lively', 'urgent', 'slow']);
});

test.each([
  [2, ['a', 'a']],
  [3, ['a']],
])('with news of version 3, a game that was left at version %d is attended as %j', async (handled, expected) => {
  const { queue, begun, end } = queueOf(2);
  queue.note([inPlay('a')]);
  queue.note([inPlay('a', { version: 3 })]);
  await end('a', handled);
  expect(begun).toEqual(expected);
});

test("it attends no game that has long waited for the opponent, and no person's seat", () => {
  const { queue, begun } = queueOf(4);
  queue.note([
    inPlay('old', { waitingForMe: false }),
    inPlay('recent', { waitingForMe: false, updatedAt: new Date().toISOString() }),
    inPlay('own', { seats: [{ mine: true }] }),
  ]);
  expect(begun).toEqual(['recent']);
});
