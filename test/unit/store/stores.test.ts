/** What every database must do. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../../../src/store/database';
import { change, RANGE } from '../../support/store-rows';
import { newDatabase, openDatabase } from '../../support/stores';

let database: Database;

beforeEach(async () => {
  database = await openDatabase(await newDatabase());
  await database.transaction(async ({ players, games }) => {
    await players.add({ id: 'p', name: 'Zoë 🙂' }, 0);
    await games.add({ ...change(1, 'a', '\0'), memberIds: ['p'] });
  });
});
afterEach(() => database.close());

const append = (next) => database.transaction(({ games }) => games.append(next));

test('a change is taken only directly after the stored version', async () => {
  const { games } = database.stores;
  const taken = await Promise.all([change(2, 'c'), change(2, 'c'), change(4, 'y')].map(append));
  expect([taken.slice(0, 2).sort(), taken[2]]).toEqual([[false, true], false]);
  expect(await games.readLog('g', 0, 9)).toEqual([
    { version: 1, createdAt: 1, events: '["a","\\u0000"]' },
    { version: 2, createdAt: 2, events: '["c"]' },
  ]);
  expect(await games.ofPlayer('p', {}, RANGE)).toMatchObject([{ version: 2, summary: { version: 2 }, updatedAt: 2 }]);
});

test('commands that lock a game take turns', async () => {
  const slowCommand = () =>
    database.transaction(async ({ games }) => {
      const version = (await games.lock('g'))!;
      await sleep(5);
      return games.append(change(version + 1));
    });
  expect(await Promise.all([slowCommand(), slowCommand(), slowCommand()])).toEqual([true, true, true]);
});

test('a transaction that fails leaves nothing', async () => {
  const { players, outbox } = database.stores;
  const cursor = await outbox.end();
  const addAll = database.transaction(async (stores) => {
    await stores.players.add({ id: 'q', name: 'You' }, 0);
    await stores.outbox.add('{}', 0);
    await stores.games.add({ ...change(1), memberIds: ['q'] });
  });
  await expect(addAll).rejects.toMatchObject({ message: expect.stringMatching(/unique/i) });
  expect([await players.find('q'), (await outbox.after(cursor, 9)).rows]).toEqual([undefined, []]);
  expect(await players.find('p')).toMatchObject({ id: 'p', name: 'Zoë 🙂' });
});

test.each(['G', 'g\0', 'g ', "g' OR 1=1 --", '\ud800', '?'])('%j is not the id g', async (id) => {
  expect(await database.stores.games.versionOf(id)).toBeUndefined();
});

test('a game is as old as its last change or its last chat, and takes its chat with it', async () => {
  const { games, chat } = database.stores;
  const say = (id: number, sentAt: number) =>
    database.transaction((stores) => stores.chat.add('g', 'p', { id, seat: 0, name: 'Me', text: 'Hi', sentAt }));
  await say(1, 0);
  expect(await games.agesAfter(0, 9)).toEqual([{ key: 1, id: 'g', touchedAt: 1 }]);
  await say(2, Date.UTC(2040, 0));
  expect(await games.agesAfter(0, 9)).toMatchObject([{ touchedAt: Date.UTC(2040, 0) }]);
  expect(await chat.after('g', 999_999_999_999_999, 9)).toEqual([]);
  await database.transaction((stores) => stores.games.delete('g'));
  expect([await games.ofPlayer('p', {}, RANGE), await chat.lastId('g')]).toEqual([[], 0]);
});

test('a due time is put off only at the version that was read', async () => {
  const due = () => database.stores.schedule.dueBetween(Number.MIN_SAFE_INTEGER, 100);
  await append({ ...change(2), dueAt: 0 });
  await database.transaction(({ schedule }) => schedule.setDue('g', 1, 50));
  expect(await due()).toEqual([{ id: 'g', dueAt: 0 }]);
  await database.transaction(({ schedule }) => schedule.setDue('g', 2, 100));
  expect(await due()).toEqual([]);
});

test('a reader of the outbox gets each row once, however the commits overlap', async () => {
  const { outbox } = database.stores;
  let cursor = await outbox.end();
  const write = async (writer: number) => {
    for (let count = 0; count < 10; count++) {
      await database.transaction(async (stores) => {
        await stores.outbox.add(`${writer} ${count}`, 0);
        await sleep((writer * count) % 7);
      });
    }
  };
  let isWriting = true;
  const writers = Promise.all([1, 2, 3, 4, 5].map(write)).finally(() => (isWriting = false));
  const read: string[] = [];
  for (let goesOn = true; goesOn; await sleep(3)) {
    const wasWriting = isWriting;
    const { rows, next, hasMore } = await outbox.after(cursor, 2);
    read.push(...rows.map(({ message }) => message));
    [cursor, goesOn] = [next, wasWriting || hasMore];
  }
  await writers;
  expect(read).toHaveLength(50);
  for (const writer of '12345') {
    expect(read.flatMap((message) => (message[0] === writer ? message[2] : [])).join('')).toBe('0123456789');
  }
});

test('old rows of the outbox can be found and deleted', async () => {
  const { outbox } = database.stores;
  const cursor = await outbox.end();
  for (const message of 'abc') await database.transaction((stores) => stores.outbox.add(message, Date.now()));
  await sleep(5);
  expect(await outbox.lastIdOlderThan(3_600_000, Date.now(), 9)).toBeUndefined();
  const second = (await outbox.lastIdOlderThan(1, Date.now(), 2))!;
  await database.transaction((stores) => stores.outbox.deleteBefore(second));
  expect((await outbox.after(cursor, 9)).rows.map(({ message }) => message)).toEqual(['b', 'c']);
});
