import { bodyOf, Client, expectProblem, untimed, useServer } from '../../support/api';
import { readData } from '../../support/files';

const nobody = useServer();
const TWO_HUMANS = [{ kind: 'human' }, { kind: 'human' }];
const racks = (game) => game.seats.map(({ rack }) => rack?.join('') ?? null);

describe('creating', () => {
  test('with no body gives a game against the computer, a token and a location', async () => {
    const response = await nobody.post('/v1/games');
    const { game, token } = response.body;
    expect([response.status, response.headers.location, token]).toEqual([
      201,
      `/v1/games/${game.id}`,
      expect.any(String),
    ]);
    expect(game).toMatchObject({
      status: 'active',
      toMove: 0,
      bagCount: 86,
      owned: true,
      fixedDraw: false,
      lastPlay: null,
    });
    expect(game.seats).toMatchObject([
      { kind: 'human', mine: true, rackCount: 7, lastScore: null },
      { kind: 'computer', level: 'greedy', mine: false, rackCount: 7, rack: null },
    ]);
    expect(Object.values<number>(game.unseen).reduce((sum, count) => sum + count)).toBe(93);
  });

  test('geometry, tiles, bag and rules are all choices', async () => {
    const layout = [
      ['3W', '', '2L'],
      ['', '', ''],
    ];
    const options = {
      layout,
      start: { row: 0, col: 0 },
      rackSize: 3,
      tileValues: { Q: 2 },
      rules: { preset: 'tournament', bingoBonus: 5 },
    };
    const { game } = await nobody.create({
      ...options,
      seats: TWO_HUMANS,
      name: 'Host',
      bag: ['q', 'A', 'T', '?', 'I'],
    });
    expect(game).toMatchObject({
      layout,
      start: options.start,
      rackSize: 3,
      bagCount: 0,
      fixedDraw: true,
      tileValues: { Q: 2, Z: 10 },
    });
    expect(game.rules).toMatchObject({
      bingoBonus: 5,
      exchangeMinBag: 7,
      endRack: 'double',
      passLimit: null,
      clock: null,
    });
    expect([racks(game), game.seats.map(({ name }) => name)]).toEqual([
      ['QAT', '?I'],
      ['Host', 'Player 2'],
    ]);
  });

  test('the same seed and actions give the same game, and another seed a different one', async () => {
    const run = async (seed: number) => {
      const me = await nobody.create({ mode: 'human', seed });
      await me.act('exchange', { tiles: me.game.seats[0].rack });
      await me.act('shuffle');
      return (await me.read('/export')).split('#')[0];
    };
    expect(await run(5)).toBe(await run(5));
    expect(await run(5)).not.toBe(await run(6));
  });

  test.each([
    ['mode', { mode: 'chess' }],
    ['mode', { mode: 'human', seats: TWO_HUMANS }],
    ['colour', { colour: 'red' }],
    ['seats', { seats: [] }],
    ['seats', { seats: Array(5).fill({ kind: 'human' }) }],
    ['seats.1.kind', { seats: [{ kind: 'human' }, { kind: 'cat' }] }],
    ['seats.0.level', { seats: [{ kind: 'human', level: 'greedy' }] }],
    ['seats.0.name', { seats: [{ kind: 'human', name: 'two\nlines' }] }],
    ['name', { name: 'x'.repeat(41) }],
    ['rackSize', { rackSize: 13 }],
    ['rackSize', { rackSize: '7' }],
    ['layout', { layout: 'round' }],
    ['layout', { layout: Array(26).fill(['']) }],
    ['layout', { layout: Array(25).fill(Array(25).fill('99W')) }],
    ['layout.1', { layout: [['', ''], ['']] }],
    ['layout.0.1', { layout: [['', 2]] }],
    ['start', { start: { row: 15, col: 0 } }],
    ['bag', { bag: 'ABCDEFG' }],
    ['bag', { bag: 'ABCDEFGHIJKLMN3' }],
    ['lexicon', { lexicon: 'elvish' }],
    ['tileSet', { tileSet: 'runes' }],
    ['tileValues.A', { tileValues: { A: -1 } }],
    ['rules.endOn', { rules: { endOn: 'never' } }],
    ['rules.scorelessLimit', { rules: { scorelessLimit: 0 } }],
    ['rules.clock.initialMs', { rules: { clock: { initialMs: 0 } } }],
    ['rules.clock.initialMs', { rules: { clock: { incrementMs: 5 } } }],
    ['rules.clock.maxOvertimeMs', { rules: { clock: { initialMs: 1, maxOvertimeMs: -1 } } }],
    ['rules.idleLimitMs', { rules: { idleLimitMs: 1e15 } }],
    ['seed', { seed: 1e20 }],
  ])('a bad %s is refused by name', async (field, body) => {
    expect(expectProblem(await nobody.post('/v1/games', body), 400, 'invalid-request').errors).toEqual([
      { field, message: expect.any(String) },
    ]);
  });
});

describe('what each caller sees', () => {
  test("a stranger sees no rack, and the owner not the computer's, until the game ends", async () => {
    const me = await nobody.create({ bag: `QZJXKVW${'V'.repeat(7)}${'E'.repeat(20)}` });
    const stranger = (await nobody.create()).client.at(me.id);
    await me.act('exchange', { tiles: 'QZ' });
    const { turns } = await me.act('computer-move');
    expect(untimed(turns)).toEqual([{ number: 2, seat: 1, type: 'exchange', score: 0, total: 0, exchangedCount: 7 }]);
    expect((await me.read('/history')).turns[0]).toMatchObject({ exchanged: ['Q', 'Z'], rack: [...'QZJXKVW'] });
    for (const watcher of [stranger, nobody.at(me.id)]) {
      expect(await watcher.read()).toMatchObject({
        owned: false,
        unseen: null,
        seats: [{ rack: null, mine: false }, { rack: null }],
      });
      expect(racks(await watcher.read('?turn=1'))).toEqual([null, null]);
      expect(JSON.stringify(await watcher.read('/history'))).not.toMatch(/rack|"exchanged"/);
      expect(await watcher.read('/board.txt')).not.toMatch(/JXKVW/);
    }
    expectProblem(await me.get('/rack.txt?seat=1'), 403, 'hidden-information');
    expectProblem(await stranger.get('/rack.txt'), 403, 'forbidden');
    await me.act('resign');
    expect(racks(await stranger.read('?turn=1'))).toEqual(['QZJXKVW', 'VVVVVVV']);
  });

  test('the owner of a game of computers sees every rack', async () => {
    const me = await nobody.create({ seats: [{ kind: 'computer' }, { kind: 'computer' }], bag: 'AAAAAAABBBBBBBC' });
    expect([racks(me.game), me.game.unseen, await me.read('/rack.txt')]).toEqual([
      ['AAAAAAA', 'BBBBBBB'],
      { C: 1 },
      'AAAAAAA\n',
    ]);
  });
});

describe('looking at a game', () => {
  async function afterSod() {
    const me = await nobody.load(readData('episode.scrabble'));
    await me.act('play', { at: 'J8', word: 'SOD' });
    await me.act('pass');
    return me;
  }

  test('the history has every word formed, and the last play outlasts a pass', async () => {
    const me = await afterSod();
    const [{ turns }, game] = [await me.read('/history'), await me.read()];
    expect(turns[0].words[3]).toEqual({ word: 'CROWD', score: 15, row: 9, col: 5, direction: 'across', length: 5 });
    expect([game.lastPlay, game.seats[0].lastScore, game.seats[0].score]).toEqual([turns[0], 0, 140]);
    expect((await me.read('/history?after=1')).turns).toEqual([turns[1]]);
  });

  test('?turn gives the position before that turn', async () => {
    const me = await afterSod();
    expect(await me.read('?turn=1')).toEqual({ ...me.game, version: 3 });
    expect(await me.read('?turn=3')).toEqual(await me.read());
    for (const turn of [0, 4, 'x']) expectProblem(await me.get(`?turn=${turn}`), 400, 'invalid-request');
  });

  test('the text and SVG boards mark the last play', async () => {
    const me = await afterSod();
    expect(await me.read('/board.txt')).toContain(' 8  3w  .   .   2l  .   .   R   O   T  [S]  .   2l  .   .   3w\n');
    expect(await me.read('/board.txt')).toContain('> Player: 140  PEIEDEI\n');
    const svg = await me.get('/board.svg');
    expect([svg.type, String(svg.body).match(/class="last"/g)?.length]).toEqual(['image/svg+xml', 3]);
  });
});

test("a player's games are listed newest first, in pages, without boards", async () => {
  const me = new Client(nobody.url, bodyOf(await nobody.post('/v1/players', { name: 'Keeper' })).token);
  const games = [await me.create(), await me.create(), await me.create()];
  await games[2].act('pass');
  const first = bodyOf(await me.get('/v1/games?limit=2'));
  const second = bodyOf(await me.get(`/v1/games?limit=2&cursor=${first.nextCursor}`));
  expect([...first.items, ...second.items].map(({ id }) => id)).toEqual(games.map(({ id }) => id).reverse());
  expect([second.nextCursor, games[0].client.token]).toEqual([null, me.token]);
  expect(first.items[0]).toMatchObject({
    version: 2,
    toMove: 1,
    turnCount: 1,
    seats: [{ name: 'Keeper', mine: true }, {}],
  });
  expect(JSON.stringify(first)).not.toMatch(/"board"|"rack"|playerId|ownerId|awaited/);
  expectProblem(await me.get('/v1/games?cursor=nonsense'), 400, 'invalid-request');
  expectProblem(await nobody.get('/v1/games'), 401, 'unauthorized');
  expect(bodyOf(await nobody.get('/v1/games?open=true'))).toEqual({ items: [], nextCursor: null });
});

test('only the owner deletes a game', async () => {
  const [me, stranger] = [await nobody.create(), await nobody.create()];
  expectProblem(await stranger.client.request('delete', me.path), 403, 'forbidden');
  expectProblem(await me.client.request('delete', me.path).send({ expectedVersion: 2 }), 409, 'stale-version');
  await me.client.request('delete', me.path).expect(204);
  expectProblem(await me.get(), 404, 'not-found');
  expect(bodyOf(await me.client.get('/v1/games')).items).toEqual([]);
});
