import { followMyGames, ScrabbleClient, type PlayerEvent } from '../../../src/client';
import { clientWithAccount } from '../../support/account-clients';
import { useServer } from '../../support/api';
import { useLiveGames } from '../../support/live';
import { PASSWORD } from '../../support/people';

const nobody = useServer();
const follow = useLiveGames();
const account = () => clientWithAccount(nobody.url());
const stranger = (token?: string) => new ScrabbleClient({ url: nobody.url(), keyring: { token } });
const refusal = (code: string) => ({ problem: { code } });

test('a guest becomes an account, and signs in with its games though the keyring holds a dead token', async () => {
  const guest = stranger();
  const { game } = await guest.createGame();
  await guest.createAccount({ handle: 'north', password: PASSWORD });
  const later = stranger('dead');
  await expect(later.signIn({ handle: 'north', password: 'not the one' })).rejects.toMatchObject(
    refusal('bad-credentials'),
  );
  await later.signIn({ handle: 'NORTH', password: PASSWORD });
  expect((await later.listGames()).items).toMatchObject([{ id: game.id }]);
  expect(await later.rename('Nord')).toMatchObject({ handle: 'north', name: 'Nord' });
});

test('it links, lists, revokes and signs out devices', async () => {
  const [first, second, third] = [await account(), stranger(), stranger()];
  await second.signIn({ code: (await first.createLinkCode()).code, device: 'Second' });
  await third.signIn({ code: (await first.createLinkCode()).code, device: 'Third' });
  await first.revokeDevice((await first.devices()).find(({ name }) => name === 'Second')!.id);
  await expect(second.me()).rejects.toMatchObject(refusal('unauthorized'));
  await Promise.all([second.signOut(), third.signOut()]);
  expect([second.keyring.token, third.keyring.token]).toEqual([undefined, undefined]);
  expect(await first.devices()).toMatchObject([{ name: 'First', current: true }]);
});

test('a wrong password leaves the keyring alone, and deleting the player empties it', async () => {
  const me = await account();
  await me.changePassword({ oldPassword: PASSWORD, password: 'another password' });
  await expect(me.deleteMe(PASSWORD)).rejects.toMatchObject(refusal('bad-credentials'));
  await me.deleteMe('another password');
  expect(me.keyring.token).toBeUndefined();
  await expect(me.profile(me.handle)).rejects.toMatchObject(refusal('not-found'));
});

test('it blocks, unblocks and declines', async () => {
  const [host, friend] = [await clientWithAccount(nobody.url(), 'año'), await account()];
  await friend.block(host.handle);
  expect(await friend.blocks()).toMatchObject([{ handle: host.handle }]);
  await expect(host.invite(friend)).rejects.toMatchObject(refusal('forbidden'));
  await friend.unblock(host.handle);
  expect((await friend.decline(await host.invite(friend))).game.seats[1]).toMatchObject({
    kind: 'open',
    reserved: false,
  });
});

test('it reads the ratings of a rated game, archives it and has a rematch', async () => {
  const [host, friend] = [await account(), await account()];
  const id = await host.invite(friend, { rated: true });
  await friend.join(id);
  await Promise.all([host.ready(id), friend.ready(id)]);
  await friend.resign(id);
  const { rating, record } = await friend.profile(host.handle);
  expect(record).toEqual({ wins: 1, losses: 0, ties: 0 });
  expect((await friend.ratings(host.handle)).items).toMatchObject([{ gameId: id, value: rating.value }]);
  expect((await friend.ratedGames(host.handle)).items).toMatchObject([{ id }]);
  expect((await friend.leaderboard({ limit: 1 })).items).toMatchObject([{ handle: host.handle, rank: 1 }]);

  await host.archive(id);
  expect((await host.listGames()).items).toEqual([]);
  await host.unarchive(id);
  expect((await host.listGames()).items).toHaveLength(1);
  expect((await host.rematch(id)).game.id).toBe((await friend.rematch(id)).game.id);
});

describe('followMyGames', () => {
  let stop: AbortController;
  beforeEach(() => (stop = new AbortController()));
  afterEach(() => stop.abort());

  function listen(client: ScrabbleClient) {
    const heard: string[] = [];
    let wake = () => {};
    const hear = (news: string) => {
      heard.push(news);
      wake();
    };
    const onEvent = ({ name, data }: PlayerEvent) =>
      hear(name === 'game' ? data.game.id : `${name} ${Object.values(data)}`);
    const ended = followMyGames(client, { signal: stop.signal, onEvent, onOffline: (is) => hear(`offline ${is}`) });
    const hears = async (news: string) => {
      while (!heard.includes(news)) await new Promise<void>((resolve) => (wake = resolve));
    };
    return { heard, hears, ended };
  }

  test('resumes with what it missed while it was cut off', async () => {
    const [host, friend] = [await account(), await account()];
    let mended = Promise.resolve();
    const slow = new ScrabbleClient({
      url: nobody.url(),
      keyring: friend.keyring,
      fetch: (request) => mended.then(() => fetch(request)),
    });
    const { heard, hears, ended } = listen(slow);
    await hears('caught-up false');
    let mend = () => {};
    mended = new Promise((resolve) => (mend = resolve));
    await nobody.restart();
    const id = await host.invite(friend);
    mend();
    await hears('caught-up true');
    expect(heard).toEqual(['caught-up false', 'offline true', 'offline false', id, 'caught-up true']);
    await host.deleteGame(id);
    await hears(`removed ${id}`);
    stop.abort();
    await ended;
  });

  test('rejects when its token is revoked', async () => {
    const me = await account();
    const { hears, ended } = listen(me);
    await hears('caught-up false');
    await Promise.all([expect(ended).rejects.toMatchObject(refusal('unauthorized')), me.revokeDevice('current')]);
  });
});

test.each([
  ['its token is revoked', (client: ScrabbleClient) => client.revokeDevice('current')],
  ['its own client signs out', (client: ScrabbleClient) => client.signOut()],
])('a live game ends when %s', async (_, end) => {
  const me = await account();
  const live = follow(me, (await me.createGame()).game.id);
  await live.until();
  await end(me);
  await expect(live.until(() => false)).rejects.toThrow('You are signed out');
  expect(live.isFollowing).toBe(false);
});
