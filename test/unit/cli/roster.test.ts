import { setImmediate as nextTick } from 'node:timers/promises';
import { Roster } from '../../../src/cli/bot/accept/roster';

const opponent = (id: string) => ({ kind: 'human', player: { id } });
const facts = { version: 1, waitingForMe: true, deadline: null, updatedAt: '2020-01-01T00:00:00Z' };

const invitation = (id: string, from = 'north') =>
  ({ ...facts, id, status: 'waiting', seats: [opponent(from), { kind: 'open', invitesMe: true }] }) as never;

const inPlay = (id: string, more = {}) =>
  ({ ...facts, id, status: 'active', seats: [opponent('north'), { mine: true, bot: true }], ...more }) as never;

function rosterOf(places: number) {
  const begun: string[] = [];
  const resting: string[] = [];
  const enders = new Map<string, (version: number) => void>();
  const roster = new Roster({
    places,
    idleMs: 60_000,
    attend: (id) => ({
      movedAt: begun.push(id),
      get isResting() {
        return resting.includes(id);
      },
      run: () => new Promise((resolve) => enders.set(id, resolve)),
      rest: () => void resting.push(id),
    }),
  });
  const end = (id: string, version = 1) => {
    enders.get(id)!(version);
    return nextTick();
  };
  return { roster, begun, resting, end };
}

test('invitations wait for a place, and their senders take turns', async () => {
  const { roster, begun, resting, end } = rosterOf(1);
  roster.note([invitation('a'), invitation('b'), invitation('c'), invitation('d', 'south')]);
  expect([begun, resting]).toEqual([['a'], []]);
  roster.forget('b');
  await end('a');
  await end('d');
  expect(begun).toEqual(['a', 'd', 'c']);
});

test('a move that is due takes the place of the quietest game, ahead of any invitation', async () => {
  const { roster, begun, resting, end } = rosterOf(2);
  roster.note([invitation('quiet'), invitation('lively'), invitation('new')]);
  roster.note([inPlay('slow')]);
  roster.note([inPlay('slow')]);
  expect(resting).toEqual(['quiet']);
  roster.note([inPlay('urgent', { deadline: '2030-01-01T00:00:00Z' })]);
  await end('quiet');
  await end('lively');
  expect(begun).toEqual(['quiet', 'lively', 'urgent', 'slow']);
});

test.each([
  [2, ['a', 'a']],
  [3, ['a']],
])('with news of version 3, a game that was left at version %d is attended as %j', async (handled, expected) => {
  const { roster, begun, end } = rosterOf(2);
  roster.note([inPlay('a')]);
  roster.note([inPlay('a', { version: 3 })]);
  await end('a', handled);
  expect(begun).toEqual(expected);
});

test("it attends no game that has long waited for the opponent, and no person's seat", () => {
  const { roster, begun } = rosterOf(4);
  roster.note([
    inPlay('old', { waitingForMe: false }),
    inPlay('recent', { waitingForMe: false, updatedAt: new Date().toISOString() }),
    inPlay('own', { seats: [{ mine: true }] }),
  ]);
  expect(begun).toEqual(['recent']);
});
