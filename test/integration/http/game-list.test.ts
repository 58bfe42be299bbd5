import { bodyOf, expectProblem, useServer, type Client } from '../../support/api';
import { FakeTime } from '../../support/fake-time';

const time = new FakeTime();
const nobody = useServer({}, time);

const [HUMAN, OPEN] = [{ kind: 'human' }, { kind: 'open' }];
const list = async (client: Client, query = '') => bodyOf(await client.get(`/v1/games?${query}`));

/** Follows the cursors, one game to a page. */
async function idsOf(client: Client, query: string) {
  const ids: string[] = [];
  for (let cursor: string | null = ''; cursor !== null;) {
    const page = await list(client, `${query}&limit=1&cursor=${cursor}`);
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.nextCursor;
  }
  return ids;
}

describe("one player's games", () => {
  const names = new Map<string, string>();
  let me: Client;

  beforeAll(async () => {
    const [myTurn, theirs] = await nobody.table(2);
    me = myTurn.client;
    const [filled, empty] = [await me.create({ seats: [HUMAN, OPEN] }), await me.create({ seats: [HUMAN, OPEN] })];
    await nobody.join(filled.id, { name: 'Guest' });
    const finished = await me.create();
    await finished.act('resign');
    const theirTurn = await me.create({ seats: [HUMAN, OPEN] });
    await (await nobody.join(theirTurn.id, { name: 'Guest' })).act('ready');
    await theirTurn.act('ready');
    await theirTurn.act('pass');
    await time.advance(1000);
    await myTurn.act('pass');
    await theirs.act('pass');
    for (const [name, { id }] of Object.entries({ myTurn, filled, empty, finished, theirTurn })) names.set(id, name);
  });

  test.each([
    ['', 'theirTurn finished empty filled myTurn'],
    ['sort=updated', 'myTurn theirTurn finished empty filled'],
    ['status=waiting', 'empty filled'],
    ['status=finished', 'finished'],
    ['status=active&sort=updated', 'myTurn theirTurn'],
    ['waitingFor=me', 'filled myTurn'],
    ['waitingFor=me&sort=updated', 'myTurn filled'],
    ['waitingFor=me&status=active', 'myTurn'],
    ['waitingFor=me&status=finished', ''],
  ])('?%s gives "%s"', async (query, expected) => {
    expect((await idsOf(me, query)).map((id) => names.get(id)).join(' ')).toBe(expected);
  });

  test('a summary says what its game does', async () => {
    const { items } = await list(me);
    expect(items.map(({ waitingForMe }) => waitingForMe)).toEqual([false, false, false, true, true]);
    for (const summary of items) {
      const { waitingForMe, deadline, rules } = await me.at(summary.id).read();
      expect(summary).toMatchObject({ waitingForMe, deadline, rules, boardSize: { rows: 15, cols: 15 } });
      expect((await nobody.at(summary.id).read()).waitingForMe).toBe(false);
    }
  });

  test('a filter that means nothing, and a cursor from another order, are refused', async () => {
    const { nextCursor } = await list(me, 'limit=1');
    const queries = ['status=over', 'waitingFor=you', 'sort=name', 'open=true&waitingFor=me'];
    for (const query of [...queries, `sort=updated&cursor=${nextCursor}`]) {
      expectProblem(await me.get(`/v1/games?${query}`), 400, 'invalid-request');
    }
  });
});

test('a table waits for those who are not ready, while it has enough players', async () => {
  const host = await nobody.create({ seats: [HUMAN, OPEN] });
  const guest = await nobody.join(host.id, { name: 'Guest' });
  const awaited = () => Promise.all([host, guest].map(({ client }) => idsOf(client, 'waitingFor=me')));
  await guest.act('ready');
  expect(await awaited()).toEqual([[host.id], []]);
  await guest.act('leave');
  expect(await awaited()).toEqual([[], []]);
});

test('a computer that must be asked to move waits for its owner', async () => {
  const me = await nobody.create();
  await me.act('pass');
  expect(await idsOf(me.client, 'waitingFor=me')).toEqual([me.id]);
});

test('the lobby can be sorted by the last change', async () => {
  const options = { seats: [HUMAN, OPEN, OPEN], listed: true };
  const [older, newer] = [await nobody.create(options), await nobody.create(options)];
  await time.advance(1000);
  await nobody.join(older.id, { name: 'Guest' });
  expect(await idsOf(nobody, 'open=true')).toEqual([newer.id, older.id]);
  expect(await idsOf(nobody, 'open=true&sort=updated')).toEqual([older.id, newer.id]);
  expect(await idsOf(nobody, 'open=true&status=active')).toEqual([]);
});

test('a deadline stands still as the turn runs down, and an outage puts it off', async () => {
  const [me] = await nobody.table(2, { rules: { idleLimitMs: 60_000 } });
  const { deadline } = await me.read();
  expect(Math.round((Date.parse(deadline) - time.now()) / 1000)).toBe(60);
  await time.advance(20_000);
  expect(await me.read()).toMatchObject({ deadline, turnLeftMs: 40_000 });
  await nobody.restart(() => time.jump(3_600_000));
  const later = new Date(Date.parse(deadline) + 3_600_000).toISOString();
  expect(await me.read()).toMatchObject({ deadline: later, turnLeftMs: 40_000 });
  expect((await list(me.client)).items).toMatchObject([{ deadline: later }]);
  const { game } = await me.act('resign');
  expect([game.deadline, game.turnLeftMs]).toEqual([null, undefined]);
});
