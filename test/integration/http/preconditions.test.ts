import { expectProblem, useServer, type Handle } from '../../support/api';
import { pairedClub } from '../../support/club';
import { contract } from '../../support/contract';
import { invite, signUp } from '../../support/people';

const nobody = useServer();
const HOT_SEAT = { seats: [{ kind: 'human' }, { kind: 'human' }], seed: 8 };

const tagOf = async (game: Handle): Promise<string> => (await game.get()).headers.etag;

describe('If-Match on an action', () => {
  test.each<[string, (tag: string) => string, number]>([
    ["the game's tag", (tag) => tag, 200],
    ['a list that holds it', (tag) => `"a,b", W/"c" , ${tag}`, 200],
    ['a star', () => '*', 200],
    ['its weak form', (tag) => `W/${tag}`, 412],
    ['it without quotes', (tag) => tag.slice(1, -1), 412],
    ['another tag', () => '"other"', 412],
    ['a quoted star', () => '"*"', 412],
  ])('with %s', async (_what, header, status) => {
    const me = await nobody.create(HOT_SEAT);
    const answer = await me.try('pass').set('If-Match', header(await tagOf(me)));
    expect([answer.status, (await me.read()).version]).toEqual([status, status === 200 ? 2 : 1]);
  });

  test("fails with another game's tag, and holds with a spectator's", async () => {
    const [me, other] = [await nobody.create(HOT_SEAT), await nobody.create(HOT_SEAT)];
    expectProblem(await me.try('pass').set('If-Match', await tagOf(other)), 412, 'precondition-failed');
    await me
      .try('pass')
      .set('If-Match', await tagOf(nobody.at(me.id)))
      .expect(200);
  });

  test('lets one of several racing requests through', async () => {
    const me = await nobody.create(HOT_SEAT);
    const tag = await tagOf(me);
    const answers = await Promise.all([1, 2, 3, 4].map(() => me.try('pass').set('If-Match', tag)));
    expect([answers.map(({ status }) => status).sort(), (await me.read()).version]).toEqual([[200, 412, 412, 412], 2]);
  });

  const actions = Object.entries<object>(contract.paths).flatMap(([template, operations]) =>
    Object.entries(operations).flatMap(([method, { requestBody }]) =>
      method === 'get' ? [] : [[method, template, requestBody?.content['application/json']?.example]],
    ),
  );

  /** A game in which the caller may take that action, and a way to change it. */
  async function gameFor(template: string): Promise<[Handle, () => Promise<unknown>]> {
    if (template.endsWith('decline')) {
      const account = await signUp(nobody);
      const host = await invite(nobody, account);
      return [account.at(host.id), () => host.act('ready')];
    }
    if (/^\/v1\/games.*(pause|resume)$/.test(template)) {
      const event = await pairedClub(nobody);
      return [event.table, () => event.seatsAt(event.pairing)[0].act('ready')];
    }
    if (template.endsWith('finish')) {
      const manual = await nobody.create({ manual: true });
      return [manual, () => manual.act('pass')];
    }
    const isPlayAll = template.endsWith('play-all');
    const me = await nobody.create(isPlayAll ? { mode: 'computer' } : HOT_SEAT);
    return [me, () => me.act(isPlayAll ? 'computer-move' : 'shuffle')];
  }

  test.each(actions)('stops %s %s once it is stale', async (method, template, body) => {
    const [me, change] = await gameFor(template);
    const stale = await tagOf(me);
    await change();
    const request = me.client.request(method, template.replace('{id}', me.id));
    expectProblem(await request.set('If-Match', stale).send(body), 412, 'precondition-failed');
    const others = (await me.client.get('/v1/games')).body.items.filter(({ id }) => id !== me.id);
    expect([(await me.read()).version, others]).toEqual([2, []]);
  });
});

test("a game's tag changes with the bytes that are sent, and saves sending them again", async () => {
  const me = await nobody.create(HOT_SEAT);
  const tag = await tagOf(me);
  const plain = await me.get().set('Accept-Encoding', 'identity');
  expect(new Set([tag, plain.headers.etag, await tagOf(nobody.at(me.id))]).size).toBe(3);
  await me.get().set('If-None-Match', tag).expect(304);
  await me.act('pass');
  await me.get().set('If-None-Match', tag).expect(200);
});

test.each([
  ['Range', 'bytes=99999999-', 416, 'range-not-satisfiable'],
  ['If-Match', '"other"', 412, 'precondition-failed'],
  ['If-Unmodified-Since', 'Mon, 01 Jan 1990 00:00:00 GMT', 412, 'precondition-failed'],
])('a file that does not suit %s is refused', async (name, value, status, code) => {
  for (const path of ['/', '/docs/swagger-ui.css', '/openapi.json']) {
    const answer = await nobody.get(path).set(name, value);
    expect(expectProblem(answer, status, code).detail).toContain(name);
    expect(answer.headers['content-range'] ?? '').toMatch(status === 416 ? /^bytes \*\/\d+$/ : /^$/);
  }
});
