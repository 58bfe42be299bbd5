import { expectProblem, untimed, useServer } from '../../support/api';

const nobody = useServer();

test('by default a strip has the English tiles without blanks, and no start', async () => {
  const { game } = await nobody.create({ variant: 'strip', multipliers: [1, 2, 300] });
  expect(game).toMatchObject({
    variant: 'strip',
    start: null,
    layout: [['', '2L', '300L']],
    multipliers: [1, 2, 300],
    bagCount: 84,
  });
  expect([game.unseen['?'], game.rules.bingoBonus]).toEqual([undefined, 0]);
});

test('the text forms give a line to each square and slot', async () => {
  const me = await nobody.create({
    variant: 'strip',
    mode: 'human',
    multipliers: [1, 2, 3, 1, 1],
    bag: 'ATX',
    tileValues: { A: 10 },
    rackSize: 3,
  });
  await me.act('play', { index: 1, word: 'at' });
  expect((await me.read('/board.txt')).split('\n').slice(0, 4)).toEqual([
    '0: -',
    'Multiplier: 1',
    '1: Letter: A Points: 10',
    'Multiplier: 2',
  ]);
  expect(await me.read('/rack.txt')).toBe('0: Letter: X Points: 8\n1: -\n2: -\n');
});

test('a long strip is played, hinted, stored and saved like any game', async () => {
  const me = await nobody.create({ variant: 'strip', multipliers: [...Array(59).fill(1), 50], seed: 2 });
  const [hint] = (await me.read('/hints?limit=1')).moves;
  expect((await me.act('play', { at: hint.at, word: hint.word })).turns[0]).toMatchObject({
    at: expect.stringMatching(/^1B[A-G]$/),
    score: hint.score,
  });
  const { game } = await me.act('computer-move');
  await nobody.restart();
  const again = await nobody.load((await me.get('/export?format=json')).text);
  expect([(await me.read()).board, again.game.board, again.warnings]).toEqual([game.board, game.board, []]);
  expect((await again.read('/history')).turns).toEqual(untimed((await me.read('/history')).turns));
  expectProblem(await me.get('/export'), 422, 'not-representable');
});

test('a table can play a strip', async () => {
  const [first, second] = await nobody.table(2, { variant: 'strip', multipliers: [1, 1], bag: 'ATQQQQQEEEEEEEE' });
  expect((await first.act('play', { index: 0, word: 'AT' })).game.rules.bingoBonus).toBe(0);
  expect((await second.read()).result).toEqual({ reason: 'no-room', winners: [0] });
});

test('index is for a strip alone', async () => {
  expectProblem(await (await nobody.create()).try('play', { index: 0, word: 'AT' }), 400, 'invalid-request');
});
