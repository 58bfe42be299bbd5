/** Nobody here has a game, so nothing is ever sent to the endpoints that they give. */
import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { newBrowserKeys, putSubscription, SUBSCRIPTION_PATH } from '../../support/receivers';

const { keys } = newBrowserKeys();
const endpoint = 'https://push.example/a';

const newPlayer = async (nobody: Client) => new Client(nobody.url, bodyOf(await nobody.post('/v1/players')).token);

describe('with push on', () => {
  const nobody = useServer({ SCRABBLE_PUSH: 'on', SCRABBLE_PUSH_HOSTS: 'push.example' });

  test('the key is made once, however many ask first, and outlasts a restart', async () => {
    const readKey = async () => bodyOf(await nobody.get('/v1/push-key')).publicKey;
    const publicKeys = await Promise.all([readKey(), readKey(), readKey()]);
    await nobody.restart();
    expect([...publicKeys, await readKey()]).toEqual(Array(4).fill(publicKeys[0]));
    expect(Buffer.from(publicKeys[0], 'base64url')).toHaveLength(65);
  });

  test('a token subscribes at a known or a listed host, and unsubscribes', async () => {
    const me = await newPlayer(nobody);
    const padded = { ...keys, auth: Buffer.from(keys.auth, 'base64url').toString('base64') };
    const answers = [
      await putSubscription(me, { endpoint: 'https://web.push.apple.com/a', expirationTime: null, keys }),
      await putSubscription(me, { endpoint, expirationTime: 1.5e12, keys: padded }),
      await me.request('delete', SUBSCRIPTION_PATH),
      await me.request('delete', SUBSCRIPTION_PATH),
    ];
    expect(answers.map(({ status }) => status)).toEqual([204, 204, 204, 204]);
    expectProblem(await putSubscription(nobody, { endpoint, keys }), 401, 'unauthorized');
  });

  test('tokens that race for one endpoint all succeed', async () => {
    const players = await Promise.all([1, 2, 3].map(() => newPlayer(nobody)));
    const answers = await Promise.all([...players, ...players].map((me) => putSubscription(me, { endpoint, keys })));
    expect(answers.map(({ status }) => status)).toEqual(Array(6).fill(204));
  });

  test.each([
    ['endpoint', { endpoint: 'https://other.example/a', keys }],
    ['endpoint', { endpoint: 'https://me:secret@push.example/a', keys }],
    ['endpoint', { endpoint: 'push.example', keys }],
    ['endpoint', { endpoint: endpoint + 'é'.repeat(400), keys }],
    ['keys', { endpoint }],
    ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: keys.p256dh.slice(4) } }],
    ['keys.p256dh', { endpoint, keys: { ...keys, p256dh: Buffer.alloc(65, 4).toString('base64url') } }],
    ['keys.auth', { endpoint, keys: { ...keys, auth: 'short' } }],
    ['keys.auth', { endpoint, keys: { ...keys, auth: `${keys.auth} !` } }],
  ])('a bad %s is refused by name (%#)', async (field, subscription) => {
    const refused = await putSubscription(await newPlayer(nobody), subscription);
    expect(expectProblem(refused, 400, 'invalid-request').errors).toMatchObject([{ field }]);
  });
});

describe('with push off', () => {
  const nobody = useServer({ SCRABBLE_PUSH: 'off', SCRABBLE_PUSH_HOSTS: 'push.example' });

  test('there is no key, and nobody can subscribe', async () => {
    expect(expectProblem(await nobody.get('/v1/push-key'), 404, 'not-found').detail).toMatch(/turned push .* off/);
    expectProblem(await putSubscription(await newPlayer(nobody), { endpoint, keys }), 404, 'not-found');
  });
});
