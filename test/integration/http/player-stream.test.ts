import { expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { invite, signUp, tableOf } from '../../support/people';
import { follow, listen, until } from '../../support/streams';

const nobody = useServer({ SCRABBLE_MAX_STREAMS_PER_ADDRESS: '3' }, new FakeTime());

type Stream = Awaited<ReturnType<typeof follow>>;
const outline = ({ events }: Stream) =>
  events.map(({ type, data }) => (type === 'game' ? `${data.game.title} ${data.game.version}` : type));

test("it has every change to a player's games and invitations, in order, and nobody else's", async () => {
  const [host, friend, stranger] = [await signUp(nobody), await signUp(nobody), await signUp(nobody)];
  const streams = [await follow(host), await follow(friend), await follow(stranger)];
  const [table] = await tableOf(host, friend, { title: 'played' });
  const declined = await invite(host, friend, { title: 'declined' });
  await table.act('pass');
  await friend.at(declined.id).act('decline');
  await host.request('delete', declined.path).expect(204);
  await stranger.create({ title: 'own' });

  const shared = ['caught-up', 'played 1', 'played 2', 'played 3', 'played 4', 'declined 1', 'played 5'];
  await until(
    () => streams[2].games().length > 0 && streams.slice(0, 2).every((each) => each.dataOf('removed').length > 0),
  );
  expect(streams.map(outline)).toEqual([
    [...shared, 'declined 2', 'removed'],
    [...shared, 'removed'],
    ['caught-up', 'own 1'],
  ]);
  expect(streams[1].games().map(({ waitingForMe }) => waitingForMe)).toEqual([true, true, true, false, true, true]);
  for (const stream of streams) stream.close();
});

test('it resumes across a restart with each game that changed, once, and then goes on', async () => {
  const me = await signUp(nobody);
  const [, moved, deleted] = [
    await me.create({ title: 'idle' }),
    await me.create({ title: 'moved', mode: 'human' }),
    await me.create(),
  ];
  const first = await follow(me);
  await nobody.restart();
  await until(() => first.hasEnded);
  for (const action of ['shuffle', 'shuffle']) await moved.act(action);
  await me.request('delete', deleted.path).expect(204);

  const second = await follow(me, first.lastId());
  await moved.act('resign');
  await until(() => second.games().length >= 2);
  expect(outline(second)).toEqual(['moved 3', 'removed', 'caught-up', 'moved 4']);
  expect([second.dataOf('removed'), second.dataOf('caught-up')]).toEqual([[{ id: deleted.id }], [{ resumed: true }]]);
  const third = await follow(me, second.lastId());
  expect(outline(third)).toEqual(['caught-up']);
  for (const stream of [second, third]) stream.close();
});

test('a long backlog arrives whole, while more games are made', async () => {
  const me = await signUp(nobody);
  const create = async (count: number) =>
    (await Promise.all(Array.from({ length: count }, () => me.create()))).map(({ id }) => id);
  const missed = await create(110);
  const [stream, added] = await Promise.all([follow(me, '0'), create(20)]);
  await until(() => stream.games().length >= 130);
  expect(
    stream
      .games()
      .map(({ id }) => id)
      .sort(),
  ).toEqual([...missed, ...added].sort());
  stream.close();
});

test('an id from the future mutes nothing, and a malformed one is refused', async () => {
  const me = await signUp(nobody);
  const stream = await follow(me, '9'.repeat(15));
  await me.create();
  await until(() => stream.games().length > 0);
  stream.close();
  expectProblem(await me.get('/v1/players/me/events').set('Last-Event-ID', '1-2-3'), 400, 'invalid-request');
  expectProblem(await nobody.get('/v1/players/me/events'), 401, 'unauthorized');
});

test("it shares the limit with games' streams", async () => {
  await nobody.restart();
  const game = await nobody.create();
  const streams = [await listen(game), await follow(game.client), await follow(game.client)];
  expectProblem(await game.client.get('/v1/players/me/events'), 429, 'rate-limited');
  for (const stream of streams) stream.close();
});
