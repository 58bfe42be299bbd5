import { bodyOf, expectProblem, useServer } from '../../support/api';
import { readRows } from '../../support/search';

const nobody = useServer({ SCRABBLE_WORKERS: '2' });
const ask = (route: string, body: object) => nobody.post(`/v1/analysis/${route}`, body);
const simulate = (position: string, moves: object[]) =>
  ask('simulation', { position, moves, candidates: 3, samples: 60, seed: 1, timeMs: 30_000 });
const namedOf = ({ candidates }) =>
  candidates.filter(({ named }) => named !== undefined).sort((a, b) => a.named - b.named);

const MIDGAME = '15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 AGIOTU?/ 0/20 0';

test('a simulation tries each kind of move beside its own, to the end', async () => {
  const [{ move: top }] = bodyOf(await simulate(MIDGAME, [])).candidates;
  const moves = [{ at: '8D', word: '.....s' }, { tiles: ['U', 'G'] }, {}, { at: top.at, word: top.word }];
  const answer = bodyOf(await simulate(MIDGAME, moves));
  expect(answer.candidates).toHaveLength(6);
  expect(namedOf(answer)).toMatchObject([
    { move: { word: 'CRANEs', score: 7, leave: [...'AGIOTU'] }, samples: 60 },
    { move: { type: 'exchange', exchanged: ['G', 'U'] }, samples: 60 },
    { move: { type: 'pass' }, samples: 60 },
    { move: top, samples: 60 },
  ]);
});

test.each([
  [{ at: '8N', word: 'GOAT' }, 'off-board'],
  [{ at: 'D8', word: 'GOAT' }, 'square-occupied'],
  [{ at: '8D', word: 'CRANE' }, 'no-tiles'],
  [{ at: 'F6', word: 'G..T' }, 'gap'],
  [{ at: '8I', word: 'AT' }, 'incomplete-word'],
  [{ at: 'F7', word: 'ZA' }, 'tiles-not-in-rack'],
  [{ at: '1A', word: 'GOAT' }, 'not-connected'],
  [{ at: 'F6', word: 'GUAT' }, 'invalid-words'],
  [{ tiles: 'Z' }, 'tiles-not-in-rack'],
  [{ tiles: '' }, 'no-tiles'],
  [{ tiles: 'U' }, 'bag-too-small'],
])('%j is refused as it is in a game', async (move, code) => {
  const position = `${MIDGAME} etl 90;`;
  const me = await nobody.load(position);
  const inGame = expectProblem(await me.try('tiles' in move ? 'exchange' : 'play', move), 422, code);
  const { detail, words } = expectProblem(await simulate(position, [{}, move]), 422, code);
  expect([detail, words]).toEqual([`moves.1: ${inGame.detail}`, inGame.words]);
});

test.each([
  [[{ at: '8H' }], 'moves.0.word'],
  [[{}, { at: 'here', word: 'AT' }], 'moves.1.at'],
  [[{ at: 'F8', word: 'AT', tiles: 'U' }], 'moves.0.tiles'],
  [[{ tiles: '5' }], 'moves.0.tiles'],
  [[{ pass: true }], 'moves.0.pass'],
  [Array(101).fill({}), 'moves'],
])('a request that cannot be read is refused by its field (%#)', async (moves, field) => {
  expect(expectProblem(await simulate(MIDGAME, moves), 400, 'invalid-request').errors[0].field).toBe(field);
});

test('where the rules let a phony be played, it is valued as if it stood, with a warning', async () => {
  const answer = bodyOf(await simulate(`${MIDGAME} cr double;`, [{ at: 'F6', word: 'GUAT' }]));
  expect(namedOf(answer)).toMatchObject([{ move: { word: 'GUAT' }, samples: 60 }]);
  expect(answer.warnings).toEqual([{ code: 'unknown-word', message: expect.stringContaining('GUAT') }]);
});

test('a Spanish word is read with the tiles that the rack has', async () => {
  const position = `${Array(15).fill('15').join('/')} [CH]ICOSUV/ 0/0 0 lex spanish;`;
  const [{ move }] = namedOf(bodyOf(await simulate(position, [{ at: 'H8', word: 'chico' }])));
  expect([move.at, move.word, move.leave]).toEqual(['H8', '[CH]ICO', ['S', 'U', 'V']]);
});

describe('an endgame', () => {
  const [position, spread] = readRows('endgames.tsv')[0];
  const solve = (moves: object[], more = '') => ask('endgame', { position: position + more, moves, timeMs: 30_000 });

  test('values each move in order, each at the head of its line', async () => {
    const { line, candidates: none } = bodyOf(await solve([]));
    const { moves: plays } = bodyOf(await ask('moves', { position, limit: 1, offset: 30 }));
    const named = [plays[0], {}, line[0], {}].map(({ at, word }) => ({ at, word }));
    const answer = bodyOf(await solve(named));
    expect([none, answer.spread]).toEqual([[], Number(spread)]);
    expect(answer.candidates.map(({ move: { at, word } }) => ({ at, word }))).toEqual(named);
    expect(answer.candidates.map((each) => Math.sign(each.spread - answer.spread))).toEqual([-1, -1, 0, -1]);
    for (const candidate of answer.candidates) {
      expect(candidate).toMatchObject({ exact: true, move: { ...candidate.line[0], equity: candidate.spread } });
    }
  });

  test('refuses an exchange, since the bag is empty', async () => {
    expect(expectProblem(await solve([{}, { tiles: 'A' }]), 422, 'bag-too-small').detail).toMatch(/^moves\.1: /);
  });

  test('values a phony that the rules allow, but never takes it as the best move', async () => {
    const answer = bodyOf(await solve([{ at: '15A', word: 'EAEIORS' }], ' cr double;'));
    expect(answer).toMatchObject({ spread: Number(spread), warnings: [{ code: 'unknown-word' }] });
    expect(answer.candidates).toMatchObject([{ exact: true, line: [{ word: 'EAEIORS', leave: [] }] }]);
  });
});
