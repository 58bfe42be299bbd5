import { expectProblem, untimed, useServer, type Handle } from '../../support/api';

const nobody = useServer();

const scoresOf = ({ game }) => game.seats.map(({ score }) => score);
const linesOf = ({ turns }) => turns.map(({ seat, type, score }) => `${seat} ${type} ${score}`);
const refusal = async (game: Handle, action: string, body?: object) => {
  const { status, body: problem } = await game.try(action, body);
  return `${status} ${problem.code}: ${problem.detail}`;
};

async function afterCrane(options: object = {}) {
  const me = await nobody.create({ manual: true, ...options });
  await me.act('play', { at: '8D', word: 'CRANE' });
  return me;
}

describe('a manual game', () => {
  test('deals nothing, and has every tile that is not on the board unseen', async () => {
    const me = await afterCrane();
    const game = await me.read();
    expect(game).toMatchObject({ manual: true, toMove: 1, bagCount: 81, unseen: { C: 1, E: 11, '?': 2 } });
    expect(game.seats).toMatchObject(Array(2).fill({ kind: 'human', mine: true, rack: [], rackCount: 7 }));
    expect(Object.values<number>(game.unseen).reduce((sum, count) => sum + count)).toBe(95);
    expect((await me.client.get('/v1/games')).body.items).toMatchObject([{ manual: true }]);
    for (const action of ['shuffle', 'computer-move']) expectProblem(await me.try(action), 403, 'forbidden');
    expectProblem(await me.get('/hints'), 403, 'forbidden');
  });

  test.each([
    [{ mode: 'human-vs-computer' }, 'mode'],
    [{ seats: [{ kind: 'human' }, { kind: 'open' }] }, 'seats.1.kind'],
    [{ rules: { clock: { initialMs: 1000 } } }, 'rules.clock'],
  ])('refuses %j', async (options, field) => {
    const response = await nobody.post('/v1/games', { manual: true, ...options });
    expect([response.status, response.body.errors]).toMatchObject([400, [{ field }]]);
  });

  test('keeps as much of each rack as it is told', async () => {
    const me = await afterCrane();
    await me.act('play', { at: 'E5', word: 'QUI.K', rack: 'quikzoo' });
    await me.act('exchange', { count: 3 });
    await me.act('exchange', { tiles: 'ZO', rack: 'ZOOEEV?' });
    await me.act('pass', { rack: ['J', 'X'] });
    const { turns } = await me.read('/history');
    expect(turns.map(({ rack, rackComplete, exchanged }) => [rack.join(''), rackComplete, exchanged])).toEqual([
      ['CRANE', false, undefined],
      ['QUIKZOO', true, undefined],
      ['', false, undefined],
      ['ZOOEEV?', true, ['Z', 'O']],
      ['JX', false, undefined],
    ]);
    expect((await me.read('?turn=2')).seats.map(({ rack }) => rack.join(''))).toEqual(['', 'QUIKZOO']);
    expect(await me.read('/export?format=gcg')).toMatch(/ -3 \+0 20\n/);
  });

  test('takes a blank for a lower-case word only where the rack, or the set, has no such tile', async () => {
    const me = await afterCrane();
    const tried = async (body: object) => (await me.act('play', { at: 'E6', dryRun: true, ...body })).turns[0].word;
    expect(await tried({ word: 'zz.y' })).toMatch(/^(Zz|zZ)RY$/);
    for (let run = 0; run < 5; run++) expect(await tried({ word: 'ee.y', rack: '??Y' })).toBe('eeRY');
    expect((await me.read()).version).toBe(2);
  });

  test('refuses tiles that cannot have been there, and says why', async () => {
    const me = await afterCrane();
    expect(await refusal(me, 'play', { at: 'E6', word: 'CC.Y' })).toMatch(/^422 tiles-not-in-rack: .* too few of C/);
    expect(await refusal(me, 'pass', { rack: 'ZZ' })).toMatch(/^422 .* too few of Z/);
    expect(await refusal(me, 'play', { at: 'E7', word: 'T.Y', rack: 'TEA' })).toMatch(/The rack TEA lacks Y/);
    expect(await refusal(me, 'pass', { rack: 'AEIOUAEI' })).toMatch(/8 tiles, but the rack holds 7/);
    expect(await refusal(me, 'exchange', {})).toMatch(/^400 .*or else "count"/);
    expect(await refusal(me, 'exchange', { tiles: 'Q', count: 2 })).toMatch(/^400 .*count/);
    expect(await refusal(me, 'play', { at: '1A', word: 'AT' })).toMatch(/^422 not-connected/);
    expect((await me.read()).version).toBe(2);
  });

  test('lets a phony and a miscount stand, and takes the ruling of a challenge', async () => {
    const me = await afterCrane();
    expect(scoresOf(await me.act('play', { at: 'E7', word: 'Z.X', score: 21 }))).toEqual([20, 21]);
    expect(linesOf(await me.act('challenge'))).toEqual(['1 withdrawn -21']);
    expect((await me.read()).seats[1].rack).toEqual([]);
    await me.act('undo');
    expect(linesOf(await me.act('challenge', { valid: true }))).toEqual(['0 challenge-lost 0']);
    const strict = await afterCrane({ rules: { preset: 'home' } });
    expectProblem(await strict.try('play', { at: 'E7', word: 'Z.X' }), 422, 'invalid-words');
  });

  test('reads Spanish tiles of two letters', async () => {
    const me = await nobody.create({ manual: true, lexicon: 'spanish' });
    expect((await me.act('play', { at: '8H', word: 'CHICO' })).turns[0].rack).toEqual(['CH', 'I', 'C', 'O']);
    expect((await me.act('finish', { racks: ['[LL]Ñ', ['RR']] })).turns.map(({ score }) => score)).toEqual([-16, -8]);
  });

  test('goes on past any number of passes, and ends with the racks and the overtime', async () => {
    const me = await afterCrane({ rules: { preset: 'tournament' } });
    for (let pass = 0; pass < 7; pass++) await me.act('pass');
    const ended = await me.act('finish', { racks: ['', 'QV'], minutesOver: [2, 0] });
    expect(linesOf(ended)).toEqual(['0 time-penalty -20', '0 end-rack 28']);
    expect(ended.game.result).toEqual({ reason: 'out', winners: [0] });
    expectProblem(await me.try('finish', { racks: ['', 'Q'] }), 409, 'game-finished');
    expect((await me.act('undo')).game).toMatchObject({ status: 'active', result: null });
    expect(scoresOf(await me.act('finish', { racks: ['A', 'QV'] }))).toEqual([19, -14]);
  });

  test('wants every tile that is left, once a seat has played its last', async () => {
    const me = await nobody.create({ manual: true, rackSize: 3, bag: 'CATQVE' });
    expect(await refusal(me, 'finish', { racks: ['', ''] })).toMatch(/^400 .*only one seat/);
    expect((await me.act('play', { at: '8H', word: 'CAT' })).game.outPlayWaits).toBe(true);
    expect(await refusal(me, 'pass')).toMatch(/^409 .*finish with the racks/);
    expect(await refusal(me, 'finish', { racks: ['', 'QV'] })).toMatch(/^422 .*are left: EQV/);
    expect(await refusal(me, 'finish', { racks: ['QVE', ''] })).toMatch(/^422 .*holds 0 by now/);
    expect(await refusal(me, 'finish', { racks: ['QVE'] })).toMatch(/^400 .*each seat/);
    expect(linesOf(await me.act('finish', { racks: ['', 'VEQ'] }))).toEqual(['0 end-rack 15', '1 end-rack -15']);
  });

  test.each(['json', 'scrabble'])('goes on from its %s file', async (format) => {
    const me = await afterCrane();
    await me.act('play', { at: 'E5', word: 'AZU.E', rack: 'AZUEXIO' });
    const copy = await nobody.load(await me.read(`/export?format=${format}`));
    expect([copy.game.manual, copy.warnings]).toEqual([true, []]);
    expect(untimed((await copy.read('/history')).turns)).toEqual(untimed((await me.read('/history')).turns));
    expect(scoresOf(await copy.act('undo'))).toEqual([20, 0]);
    expect((await copy.act('play', { at: 'E5', word: 'QUI.K' })).game.seats[0].rack).toEqual([]);
  });

  test('keeps a failed challenge in its file, with the turn that is still owed', async () => {
    const me = await afterCrane({ seats: Array(3).fill({ kind: 'human' }) });
    await me.act('challenge', { seat: 2 });
    const file = await me.read('/export?format=json');
    const copy = await nobody.load(JSON.stringify(file));
    expect(await refusal(copy, 'challenge', { seat: 1 })).toMatch(/^409 nothing-to-challenge/);
    expect(linesOf(await copy.act('pass'))).toEqual(['1 pass 0', '2 challenge-lost 0']);
    await copy.act('undo');
    expect((await copy.act('undo')).game).toMatchObject({ challengeable: true, seats: [{ score: 20 }, {}, {}] });

    file.record.turns[0].challenger = 0;
    const response = await nobody.post('/v1/games/import', file);
    expect([response.status, response.body.detail]).toEqual([422, expect.stringContaining('must be another seat')]);
  });
});

test('other games take nothing that is for a manual one', async () => {
  const me = await nobody.create({ seed: 8 });
  expect(await refusal(me, 'play', { at: '8H', word: 'TAX', score: 99 })).toMatch(/^400 .*only for a manual game/);
  expect(await refusal(me, 'exchange', { count: 2 })).toMatch(/^400 .*only for a manual game/);
  expectProblem(await me.try('finish', { racks: ['', 'Q'] }), 403, 'forbidden');
});
