import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readData } from '../../support/files';
import { readRows } from '../../support/search';

const nobody = useServer({ SCRABBLE_WORKERS: '2', SCRABBLE_MAX_SEARCH_MS: '600000', SCRABBLE_MAX_THINK_MS: '50' });
const ask = (route: string, body: object) => nobody.post(`/v1/analysis/${route}`, body);

const EMPTY_BOARD = Array(15).fill('15').join('/');
const MIDGAME = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTUW/ 0/20 0';
const [ENDGAME, SPREAD] = readRows('endgames.tsv')[0];
/** It would go on for many minutes. */
const ENDLESS = { position: MIDGAME, timeMs: 600_000, candidates: 100, plies: 30 };

describe('sort=equity', () => {
  const position = `${EMPTY_BOARD} IIIUUUN/ 0/0 0`;

  test('adds exchanges to the moves but not to the total, and pages through both', async () => {
    const byScore = bodyOf(await ask('moves', { position, limit: 5000 }));
    const { total, moves, nextOffset } = bodyOf(await ask('moves', { position, sort: 'equity', limit: 5000 }));
    expect([total, moves.length, nextOffset]).toEqual([byScore.total, byScore.total + 4 * 4 * 2 - 1, null]);
    expect(moves.map(({ equity }) => equity)).toEqual(moves.map(({ equity }) => equity).sort((a, b) => b - a));
    expect(moves).toEqual(expect.arrayContaining(byScore.moves));
    expect(moves[0]).toMatchObject({ type: 'exchange', score: 0 });
    expect([...moves[0].exchanged, ...moves[0].leave].sort().join('')).toBe('IIINUUU');
    const page = bodyOf(await ask('moves', { position, sort: 'equity', offset: total, limit: 3 }));
    expect([page.moves, page.nextOffset]).toEqual([moves.slice(total, total + 3), total + 3]);
  });

  test("offers no exchange that the rules refuse, and counts the opponent's rack out of the bag", async () => {
    const exchanges = async (cgp: string) =>
      bodyOf(await ask('moves', { position: cgp, sort: 'equity', limit: 5000 })).moves.filter(
        ({ exchanged }) => exchanged,
      );
    expect(await exchanges(`${position} etl 86;`)).toHaveLength(31);
    expect(await exchanges(`${position} etl 87;`)).toEqual([]);
    expect(await exchanges(ENDGAME.replace('/TV ', '/ '))).toEqual([]);
  });

  test('puts first the hint that static would play', async () => {
    const me = await nobody.create({ seed: 8 });
    const [best] = (await me.read('/hints?sort=equity')).moves;
    const [turn] = (await me.act('computer-move', { level: 'static' })).turns;
    const played = (await (await nobody.create({ seed: 8 })).read('/hints?limit=5000')).moves.find(
      ({ at, word }) => at === turn.at && word === turn.word,
    );
    expect(played.equity).toBe(best.equity);
    expectProblem(await me.get('/hints?sort=luck'), 400, 'invalid-request');
  });
});

describe('the endgame', () => {
  test("is solved, with or without the opponent's rack", async () => {
    const answer = bodyOf(await ask('endgame', { position: ENDGAME }));
    expect(answer).toMatchObject({ spread: Number(SPREAD), exact: true, lexicon: 'english', warnings: [] });
    expect(answer.line[0]).toMatchObject({ type: 'play', at: expect.any(String), equity: Number(SPREAD) });
    expect(answer.line.at(-1).leave).toEqual([]);
    expect(bodyOf(await ask('endgame', { position: ENDGAME.replace('/TV ', '/ ') }))).toEqual(answer);
  });

  test.each([
    ['tiles in the bag', MIDGAME, /bag.* 81 tiles/],
    ['three seats', ENDGAME.replace('AEIORS/TV 393/405', 'AEIORS/T/V 393/405/0'), /two seats/],
    ['nothing on the first rack', ENDGAME.replace('AEIORS/TV', '/AEIORS').replace('N11M2', 'N9TVM2'), /first rack/],
    ['a seat that has gone out', ENDGAME.replace('AEIORS/TV', 'AEIORS/').replace('N11M2', 'N9TVM2'), /over/],
  ])('refuses %s', async (_what, position, cause) => {
    expect(expectProblem(await ask('endgame', { position }), 422, 'invalid-position').detail).toMatch(cause);
  });
});

describe('a simulation', () => {
  test('gives its candidates best first, and the same again for the same seed', async () => {
    const body = { position: MIDGAME, seed: 4, samples: 60, candidates: 6, timeMs: 60_000 };
    const answer = bodyOf(await ask('simulation', body));
    const chances = answer.candidates.map(({ winProbability }) => winProbability);
    expect([chances.length, answer.lexicon, answer.warnings]).toEqual([6, 'english', []]);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    expect(answer.candidates[0]).toMatchObject({ move: { type: 'play' }, meanEquity: expect.any(Number), samples: 60 });
    expect(bodyOf(await ask('simulation', body))).toEqual(answer);
    expect(bodyOf(await ask('simulation', { ...body, seed: 5 }))).not.toEqual(answer);
  });

  test('gives what it has when its time ends', async () => {
    expect(bodyOf(await ask('simulation', { ...ENDLESS, timeMs: 1 })).candidates).toHaveLength(100);
  });

  test.each([{ timeMs: 0 }, { timeMs: 600_001 }, { plies: 0 }, { plies: 31 }, { candidates: 101 }, { samples: 0 }])(
    'refuses %j by name',
    async (field) => {
      const { errors } = expectProblem(
        await ask('simulation', { position: MIDGAME, ...field }),
        400,
        'invalid-request',
      );
      expect(errors[0].field).toBe(Object.keys(field)[0]);
    },
  );
});

test('while searches fill the pool games go on, and hanging up frees it', async () => {
  const endless = [1, 2, 3].map(() => ask('simulation', ENDLESS));
  for (const request of endless) request.end(() => {});
  const me = await nobody.load(readData('episode.scrabble'));
  await me.act('play', { at: 'J8', word: 'SOD' });
  await me.act('computer-move', { level: 'expert' });
  for (const request of endless) request.abort();
  expect(bodyOf(await ask('moves', { position: MIDGAME })).moves).toHaveLength(20);
});

test('a shutdown answers a search at once', async () => {
  const answer = ask('simulation', ENDLESS).then(bodyOf);
  await (await nobody.create()).act('computer-move', { level: 'expert' });
  await nobody.restart();
  expect((await answer).candidates).toHaveLength(100);
});

test.each(['easy', 'casual', 'medium', 'club', 'bigram', 'minimax', 'static', 'positional', 'expert'])(
  '%s plays a game to its end, and is saved',
  async (level) => {
    const me = await nobody.create({ mode: 'computer', level, bag: 'RETINASDOGLIKEHUMPYTOEARS' });
    let { game } = me;
    while (game.status === 'active') ({ game } = await me.act('computer-play-all'));
    expect(game.seats[0].score).toBeGreaterThan(20);
    expect((await nobody.load(await me.read('/export?format=json'))).game.seats[0].level).toBe(level);
  },
);

test('an unknown level is told the known ones', async () => {
  const { detail } = expectProblem(await nobody.post('/v1/games', { level: 'wizard' }), 400, 'invalid-request');
  expect(detail).toBe(
    'level must be "easy", "casual", "medium", "club", "greedy", "bigram", "minimax", "static", "positional" or "expert".',
  );
});
