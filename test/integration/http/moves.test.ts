import { expectProblem, useServer } from '../../support/api';
import { readData } from '../../support/files';

const nobody = useServer();
const episode = () => nobody.load(readData('episode.scrabble'));
const hotSeat = (count: number) =>
  nobody.create({ seats: Array(count).fill({ kind: 'human' }), bag: `JOGVVWW${'E'.repeat(30)}` });

test('a play answers with the game and its turn', async () => {
  const { game, turns } = await (await episode()).act('play', { at: 'J5', word: 'EPISODE' });
  expect(turns).toMatchObject([
    { number: 1, type: 'play', at: 'J5', word: 'EPISODE', score: 105, total: 215, bingo: true },
  ]);
  expect(turns[0].tiles[0]).toEqual({ row: 4, col: 9, letter: 'E', blank: false });
  expect([game.version, game.board[4][9], game.seats[0].rack.join('')]).toEqual([2, 'E', 'DEIDSNE']);
});

test('a blank is given by its flag or by its case', async () => {
  const me = await nobody.create({ bag: `?T${'E'.repeat(20)}` });
  for (const blank of [{ letter: 'A', blank: true }, { letter: 'a' }]) {
    const tiles = [
      { row: 7, col: 7, ...blank },
      { row: 7, col: 8, letter: 'T' },
    ];
    expect((await me.act('play', { tiles, dryRun: true })).turns[0]).toMatchObject({ word: 'aT', score: 2 });
  }
});

test('a dry run changes nothing, and works out of turn', async () => {
  const me = await nobody.create({ bag: `JOGVVWW${'E'.repeat(20)}` });
  const { game } = await me.act('pass');
  const preview = await me.act('play', { at: '8G', word: 'JOG', dryRun: true });
  expect([preview.game, preview.turns[0].score, await me.read()]).toEqual([game, 22, game]);
  expectProblem(await me.try('play', { at: '8G', word: 'VVW', dryRun: true }), 422, 'invalid-words');
});

test.each([
  [422, 'invalid-words', 'play', { at: 'J8', word: 'SPED' }],
  [422, 'incomplete-word', 'play', { at: '8I', word: 'TS' }],
  [422, 'tiles-not-in-rack', 'exchange', { tiles: ['Z'] }],
  [400, 'invalid-request', 'play', {}],
  [400, 'invalid-request', 'play', { at: 'middle', word: 'SOD' }],
  [400, 'invalid-request', 'play', { at: 'J8', word: 'S0D' }],
  [400, 'invalid-request', 'play', { at: 'J8', word: 'SOD', tiles: [] }],
  [400, 'invalid-request', 'play', { tiles: [{ row: 7, col: 9, letter: '?', blank: true }] }],
  [400, 'invalid-request', 'resign', { seat: 1 }],
  [403, 'forbidden', 'computer-play-all', {}],
])('%i %s from /%s changes nothing', async (status, code, action, body) => {
  const me = await episode();
  expectProblem(await me.try(action, body), status, code);
  expect(await me.read()).toEqual(me.game);
});

test('one client plays every seat of a hot-seat game', async () => {
  const me = await hotSeat(3);
  await me.act('play', { at: '8G', word: 'JOG' });
  expect(await me.read('/rack.txt')).toBe('EEEEEEE\n');
  expect((await me.act('resign', { seat: 2 })).game).toMatchObject({ status: 'active', toMove: 1 });
  const { game } = await me.act('resign');
  expect([game.result, game.toMove, game.seats.map(({ out }) => out)]).toEqual([
    { reason: 'resignation', winners: [0] },
    null,
    [false, true, true],
  ]);
  for (const action of ['pass', 'shuffle', 'resign', 'computer-move'])
    expectProblem(await me.try(action), 409, 'game-finished');
});

test.each(['pass', 'shuffle', 'resign', 'computer-move'])('/%s needs a token, and a seat', async (action) => {
  const [me, stranger] = [await nobody.create(), await nobody.create()];
  expectProblem(await nobody.at(me.id).try(action), 401, 'unauthorized');
  expectProblem(await stranger.client.at(me.id).try(action), 403, 'forbidden');
});

describe('the computer', () => {
  test('waits to be asked, and says so', async () => {
    const me = await nobody.create();
    await me.act('pass');
    expect(expectProblem(await me.try('pass'), 409, 'not-your-turn').detail).toContain('/computer-move');
    expectProblem(await me.try('resign', { seat: 1 }), 403, 'forbidden');
    expect(await me.act('computer-move')).toMatchObject({ game: { toMove: 0 }, turns: [{ seat: 1 }] });
  });

  test('moves for the caller on their own turn', async () => {
    expect((await (await episode()).act('computer-move', { level: 'greedy' })).turns).toMatchObject([
      { seat: 0, score: 105 },
    ]);
  });

  test('plays four seats to the end', async () => {
    const me = await nobody.create({ seats: Array(4).fill({ kind: 'computer' }), seed: 1 });
    const { game, turns } = await me.act('computer-play-all');
    expect([game.result.reason, game.bagCount, turns]).toEqual(['out', 0, (await me.read('/history')).turns]);
    expect(game.seats.map(({ score }) => score)).toEqual(
      [0, 1, 2, 3].map((seat) => turns.findLast((turn) => turn.seat === seat).total),
    );
  });

  test('plays the same game when asked twice at once', async () => {
    const [alone, raced] = [
      await nobody.create({ mode: 'computer', seed: 2 }),
      await nobody.create({ mode: 'computer', seed: 2 }),
    ];
    await Promise.all([alone, raced, raced].map((each) => each.try('computer-play-all')));
    expect(await raced.read('/export')).toBe(await alone.read('/export'));
  });
});

describe('expectedVersion', () => {
  test.each(['pass', 'shuffle', 'computer-move'])('of ten copies of /%s, one is applied', async (action) => {
    const me = await hotSeat(2);
    const responses = await Promise.all(Array.from({ length: 10 }, () => me.try(action, { expectedVersion: 1 })));
    expect(responses.map(({ body }) => body.code).sort()).toEqual([...Array(9).fill('stale-version'), undefined]);
    expect((await me.read()).version).toBe(2);
  });

  test('is checked before any other conflict', async () => {
    const me = await nobody.create();
    await me.act('resign');
    expectProblem(await me.try('pass', { expectedVersion: 1 }), 409, 'stale-version');
  });
});

test('a game counts the passes and the scoreless turns in a row', async () => {
  const me = await nobody.create({ mode: 'human', seed: 8 });
  await me.act('exchange', { tiles: 'O' });
  expect((await me.act('pass')).game).toMatchObject({ passesInARow: 1, scorelessInARow: 2 });
  expect((await me.act('play', { at: '8H', word: 'TAX' })).game).toMatchObject({ passesInARow: 0, scorelessInARow: 0 });
});
