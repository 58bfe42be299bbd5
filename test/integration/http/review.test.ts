import { bodyOf, expectProblem, useServer, type Handle } from '../../support/api';
import { readData } from '../../support/files';
import { readRows } from '../../support/search';

const nobody = useServer();
const analyse = async (position: string, sort: string) =>
  bodyOf(await nobody.post('/v1/analysis/moves', { position, sort, limit: 5000 })).moves;

test('each move is held against the analysis of its own position', async () => {
  const me = await nobody.create({
    seats: [
      { kind: 'computer', level: 'static' },
      { kind: 'computer', level: 'medium' },
    ],
    seed: 4,
  });
  const history = (await me.act('computer-play-all')).turns.filter(({ type }) => type !== 'end-rack');
  const { turns, seats } = await me.read('/review');
  expect(turns.map(({ number }) => number)).toEqual(history.map(({ number }) => number));
  for (const [index, { position, method, best, equityLost, missedBingos }] of turns.entries()) {
    const { type, at, word, bingo } = history[index];
    const moves = await analyse(position, 'equity');
    const played = moves.find((move) => move.at === at && move.word === word);
    if (method === 'equity') {
      expect(best).toEqual(moves[0]);
      if (type === 'play' && played) expect(equityLost).toBe(best.equity - played.equity);
    }
    const words = (list) => [...new Set(list.map((move) => move.word.toUpperCase()))];
    const bingos = bingo ? [] : (await analyse(position, 'score')).filter((move) => move.bingo);
    expect(missedBingos.map((move) => move.word.toUpperCase())).toEqual(words(bingos).slice(0, 20));
  }
  expect(turns.filter(({ seat, method, equityLost }) => seat === 0 && method === 'equity' && equityLost)).toEqual([]);
  expect([seats[1].equityLost > 100, seats[1].bingosMissed > 0]).toEqual([true, true]);
  expect(turns.map(({ method }) => method).join(' ')).toMatch(/^(equity )+(endgame ?)+$/);
});

test('the solver judges two racks with the bag empty, and a withdrawn phony as a pass', async () => {
  const [, , position, at, word] = readRows('endgame-turns.tsv')[3];
  const reviewOf = async (act: (me: Handle) => Promise<unknown>) => {
    const me = await nobody.load(`${position} cr double;`);
    await act(me);
    return (await me.read('/review')).turns[0];
  };
  const phony = { at: '6N', word: 'RI' };
  const { spread, line } = bodyOf(await nobody.post('/v1/analysis/endgame', { position }));
  const played = await reviewOf((me) => me.act('play', { at, word }));
  expect(played).toMatchObject({
    method: 'endgame',
    exact: true,
    equityLost: 18,
    best: { ...line[0], equity: spread },
  });
  const passed = await reviewOf((me) => me.act('pass'));
  const withdrawn = await reviewOf((me) => me.act('play', phony).then(() => me.act('challenge')));
  expect(withdrawn.invalidWords).not.toEqual([]);
  expect([withdrawn.equityLost, passed.equityLost > 0]).toEqual([passed.equityLost, true]);
});

test.each([
  ['three seats', 3, { bag: 'CATSEERDOGHENSRAINBOW' }],
  ['a strip', 2, { bag: 'CATSEERDOGHENS', variant: 'strip' }],
  ['a rack of many blanks', 2, { bag: 'CATSEERDOGH???' }],
])('with the bag empty, equity still judges %s', async (_name, seatCount, options) => {
  const me = await nobody.create({ seats: Array(seatCount).fill({ kind: 'human' }), ...options });
  await me.act('pass');
  const { turns } = await me.read('/review');
  expect([me.game.bagCount, turns]).toMatchObject([0, [{ method: 'equity', best: { type: 'play' } }]]);
});

test('a withdrawn phony loses what a pass would, and a partial rack is not judged', async () => {
  const { turns } = await (await nobody.load(readData('club-night.gcg'))).read('/review');
  expect(turns.map(({ number, invalidWords }) => [number, ...invalidWords])).toEqual([
    [1],
    [2],
    [3],
    [4, 'ZUGR'],
    [6],
    [8],
  ]);
  const passed = await nobody.load(readData('club-night.gcg').replace(/E5 ZUG.*\n.*/, '- +0 0'));
  expect(turns[3].equityLost).toBe((await passed.read('/review')).turns[3].equityLost);
  expect(turns[5]).toMatchObject({
    best: null,
    equityLost: null,
    missedBingos: [],
    position: expect.stringContaining(' GZ/ 0/97 0 '),
  });
});

test("a forfeit's invalid cross word is named", async () => {
  const me = await nobody.create({ mode: 'human', bag: 'CATZOOSEEEEEEE', rules: { invalidWord: 'forfeit' } });
  await me.act('play', { at: '8H', word: 'CAT' });
  await me.act('play', { at: '9J', word: 'ZOO' });
  expect((await me.read('/review')).turns[1].invalidWords).toEqual(['TZ']);
});

test('a game on a board of its own gives positions that can be analysed, and a strip none', async () => {
  const own = await nobody.create({ mode: 'computer', layout: [['3W', '', '', '', '2L']], rackSize: 4, seed: 2 });
  const strip = await nobody.create({ mode: 'computer', variant: 'strip', seed: 2 });
  for (const me of [own, strip]) await me.act('computer-move', { level: 'static' });
  const [turn] = (await own.read('/review')).turns;
  expect((await analyse(turn.position, 'equity'))[0]).toEqual(turn.best);
  expect((await strip.read('/review')).turns).toMatchObject([{ position: null, equityLost: 0 }]);
});

test('until the game has finished, it is for the owner of a game that is not shared', async () => {
  const [me, [host]] = [await nobody.create(), await nobody.table(2)];
  expectProblem(await nobody.at(me.id).get('/review'), 401, 'unauthorized');
  expectProblem(await host.client.at(me.id).get('/review'), 403, 'hidden-information');
  expectProblem(await host.get('/review'), 403, 'hidden-information');
  await host.act('resign');
  expect((await nobody.at(host.id).read('/review')).turns).toEqual([]);
});

test('a position holds the tiles that a withdrawn play showed, for as long as they must be on that rack', async () => {
  const me = await nobody.load(`#player1 a A
#player2 b B
>a: AEFINRR 8D FARIN +24 24
>a: AEFINRR -- -24 0
>b: DEGOOST 8H DOG +10 10
>a: AEFINRR 7I IF +15 15
>b: EEEOSTU - +0 10
>a: AAENORR -O +0 15
>b: EEEOSTU - +0 10
`);
  const { turns } = await me.read('/review');
  const shown = turns.filter(({ seat }) => seat === 1).map(({ position }) => position.split(' ')[1].split('/')[1]);
  expect(shown.map((rack) => [...rack].sort().join(''))).toEqual(['AFINR', 'ANR', '']);
});
