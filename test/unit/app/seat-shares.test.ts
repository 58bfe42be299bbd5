/** Nothing that one seat does uses up what another needs. */
import type { GameOptions } from '../../../src/app/games/new-game';
import { TestApp } from '../../support/app';
import { rejectionOf } from '../../support/table';

let app: TestApp;
beforeEach(async () => {
  app = await TestApp.start({ SCRABBLE_MAX_CHAT_LENGTH: '10000', SCRABBLE_MAX_CHAT_PER_MINUTE: '10000' });
});

const openTable = (options: GameOptions = {}) =>
  app.create({ seats: [{ kind: 'human' }, { kind: 'open' }], ...options });

async function join({ gameId }, name = 'Guest', caller = undefined) {
  return { gameId, player: (await app.services.tables.join(gameId, caller, { name })).player };
}

/** How often it could be done before a limit refused it. */
async function untilRefused(act: (count: number) => Promise<unknown>) {
  let count = 0;
  const repeat = async () => {
    for (; count < 2000; count++) await act(count);
  };
  expect((await rejectionOf(repeat())).code).toBe('too-large');
  return count;
}

async function start(...players) {
  for (const player of players) await app.services.tables.ready(player, true);
}

describe('a waiting table', () => {
  test("a guest who keeps switching Ready uses only their own changes, and can't come back for more", async () => {
    const host = await openTable();
    const guest = await join(host);
    await untilRefused((count) => app.services.tables.ready(guest, count % 2 === 0));
    await app.crashAndRestart();
    await app.services.tables.leave(guest);
    expect((await rejectionOf(join(host, 'Again', guest.player))).code).toBe('too-large');
    await start(await join(host), host);
    expect((await app.services.moves.pass(host)).game.version).toBe(106);
  });

  test('after new tokens have used up its changes, others can still sit down, think again and play', async () => {
    const host = await openTable();
    expect(await untilRefused(async () => app.services.tables.leave(await join(host)))).toBe(149);
    await app.services.tables.leave(host, 1);
    const guest = await join(host);
    expect(await untilRefused((count) => app.services.tables.ready(guest, count % 2 === 0))).toBe(9);
    await start(host);
    expect((await app.services.moves.pass(host)).game.state.toMove).toBe(1);
  });

  test('not even its owner can leave too few changes for play', async () => {
    const host = await openTable();
    await untilRefused(() => join(host).then(() => app.services.tables.leave(host, 1)));
    expect((await app.game(host)).version).toBe(500);
  });
});

describe('in play', () => {
  const rules = { scorelessLimit: 100, passLimit: null, invalidWord: 'allow' } as const;

  /** The host takes a turn that keeps the game from a stalemate. */
  async function longGame(bagSize: number) {
    const host = await openTable({ rules, rackSize: 2, bag: 'Z'.repeat(bagSize), start: { row: 0, col: 0 } });
    const guest = await join(host);
    await start(host, guest);
    const hostTurn = (count: number) =>
      count % 40 === 0
        ? app.services.moves.play(host, { tiles: [0, 1].map((col) => ({ row: count / 40, col, letter: 'Z' })) })
        : app.services.moves.pass(host);
    return { host, guest, hostTurn };
  }

  test("a seat's shuffles run out, and nothing else does", async () => {
    const { host, guest, hostTurn } = await longGame(30);
    const shuffles = await untilRefused(async (count) => {
      await hostTurn(count);
      await app.services.moves.shuffle(guest);
      await app.services.moves.pass(guest);
    });
    await app.services.moves.exchange(guest, { tiles: 'Z' });
    await app.services.moves.shuffle(host);
    expect(shuffles).toBe(50);
  });

  test("a seat's exchanges with a large bag stop at its share of the bytes", async () => {
    const { host, guest, hostTurn } = await longGame(1000);
    await untilRefused((count) => hostTurn(count).then(() => app.services.moves.exchange(guest, { tiles: 'Z' })));
    await app.services.moves.pass(guest);
    expect((await app.services.moves.exchange(host, { tiles: 'Z' })).game.storedBytes).toBeLessThan(300_000);
  });
});

describe('chat', () => {
  const LONGEST = '🙂'.repeat(10_000);
  const fill = (player) => untilRefused(() => app.services.chat.say(player, LONGEST));
  const senders = async ({ gameId }) => (await app.stores.chat.after(gameId, 0, 100)).map(({ name }) => name);

  test('each seat has its own share of the bytes, and a game with one player has them all', async () => {
    const host = await openTable();
    expect([await fill(await join(host)), await fill(host), await fill(await app.create({}))]).toEqual([6, 6, 13]);
    expect(await senders(host)).toHaveLength(12);
  });

  test('what those who have left wrote goes when its room is needed, the most first', async () => {
    const host = await openTable();
    const brief = await join(host, 'Brief');
    await app.services.chat.say(brief, 'Bye');
    await app.services.tables.leave(brief);
    await fill(host);
    for (const name of ['First', 'Second']) {
      const guest = await join(host, name);
      expect(await fill(guest)).toBe(6);
      await app.services.tables.leave(guest);
    }
    expect([...new Set(await senders(host))]).toEqual(['Brief', 'Player', 'Second']);
  });

  test('each seat has its own share of the messages', async () => {
    const host = await openTable({ seats: [{ kind: 'human' }, ...Array(3).fill({ kind: 'open' })] });
    const guest = await join(host);
    await app.database.transaction(async ({ chat }) => {
      for (let id = 1; id < 2500; id++)
        await chat.add(host.gameId, guest.player.id, { id, seat: 1, name: 'Guest', text: 'Hi', sentAt: 0 });
    });
    expect(await untilRefused(() => app.services.chat.say(guest, 'Hi'))).toBe(1);
    expect((await app.services.chat.say(host, 'Enough')).id).toBe(2501);
  });
});
