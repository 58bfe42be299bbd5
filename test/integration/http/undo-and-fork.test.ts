import { ScrabbleClient } from '../../../src/client/client';
import { bodyOf, Client, expectProblem, untimed, useServer, type Handle } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { readData } from '../../support/files';
import { useLiveGames } from '../../support/live';
import { listen } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({}, time);
const follow = useLiveGames();

const [HUMAN, OPEN] = [{ kind: 'human' }, { kind: 'open' }];
const TAX = { at: '8H', word: 'TAX' };
const CLOCK = { clock: { initialMs: 60_000 } };
const positionOf = ({ board, seats, toMove, bagCount, status }) => ({
  board,
  seats: seats.map(({ score, rack, clockMs }) => ({ score, rack, clockMs })),
  toMove,
  bagCount,
  status,
});
const historyOf = async (game: Handle) => (await game.read('/history')).turns;

async function fork(from: Handle, body?: object) {
  const { game, token } = await from.act('fork', body);
  return { ...new Client(nobody.url, token).at(game.id), game };
}

describe('an undo', () => {
  test("takes back the computer's reply with one's own turn, and gives the time back", async () => {
    const me = await nobody.create({ seed: 8, level: 'greedy', rules: CLOCK });
    expect(me.game.canUndo).toBe(false);
    await time.advance(5000);
    await me.act('play', TAX);
    expect((await me.act('computer-move')).game.canUndo).toBe(true);
    expect((await nobody.at(me.id).read()).canUndo).toBe(false);
    await time.advance(9000);
    const undone = await me.act('undo');
    expect(undone).toMatchObject({ turns: [], turnCount: 0, game: { version: 4, canUndo: false } });
    expect(positionOf(undone.game)).toEqual(positionOf(me.game));
    expectProblem(await me.try('undo'), 409, 'nothing-to-undo');
    await time.advance(1000);
    expect((await me.act('pass')).game.seats[0].clockMs).toBe(59_000);
  });

  test('reopens a game, and lasts through a restart and an export', async () => {
    const me = await nobody.create({ seed: 8, seats: [HUMAN, HUMAN] });
    for (const action of ['pass', 'undo', 'play', 'pass', 'resign', 'undo', 'undo']) {
      time.jump(1000);
      await me.act(action, action === 'play' ? TAX : undefined);
    }
    const [game, turns] = [await me.read(), await historyOf(me)];
    expect([game.status, turns]).toMatchObject(['active', [{ number: 1, word: 'TAX' }]]);
    await nobody.restart();
    expect([await me.read(), await historyOf(me)]).toEqual([game, turns]);
    expect((await me.client.get('/v1/games?status=active')).body.items).toMatchObject([{ turnCount: 1 }]);
    expect(await historyOf(await nobody.load(await me.read('/export?format=json')))).toEqual(untimed(turns));
  });

  test("is not for a table, another player's game or the turns of a record", async () => {
    const [host] = await nobody.table(2);
    await host.act('pass');
    expectProblem(await host.try('undo'), 403, 'forbidden');
    const imported = await nobody.load(readData('club-night.gcg'));
    expectProblem(await imported.try('undo'), 409, 'nothing-to-undo');
    await imported.act('pass');
    expectProblem(await host.client.at(imported.id).try('undo'), 403, 'forbidden');
    expect(positionOf((await imported.act('undo')).game)).toEqual(positionOf(imported.game));
  });

  test('has a stream that resumes send the turns that replaced others', async () => {
    const me = await nobody.create({ manual: true });
    await me.act('play', TAX);
    await me.act('pass');
    const first = await listen(me);
    first.close();
    await me.act('undo');
    await me.act('exchange', { count: 2 });
    const resumed = await listen(me, first.lastId());
    resumed.close();
    expect(resumed.dataOf('update')).toMatchObject([{ turnCount: 2, turns: [{ number: 2, type: 'exchange' }] }]);
  });

  test('reaches a live game, even when an answer overtakes it', async () => {
    const me = await nobody.create({ manual: true });
    const client = new ScrabbleClient({ url: nobody.url(), keyring: { token: me.client.token } });
    const live = follow(client, me.id);
    await live.until();
    await live.apply(client.play(me.id, TAX));
    await me.act('undo');
    await me.act('exchange', { count: 2 });
    await live.apply(client.pass(me.id));
    const { game } = await me.act('exchange', { count: 1 });
    const { turns } = await live.until((state) => state.game.version === game.version);
    expect(turns).toEqual(await historyOf(me));
    await live.apply(client.undo(me.id));
    expect(live.state.turns.map(({ type }) => type)).toEqual(['exchange', 'pass']);
  });
});

describe('a fork', () => {
  async function afterThreeTurns(options: object = {}) {
    const me = await nobody.create({ seed: 8, seats: [HUMAN, HUMAN], title: 'First', ...options });
    await time.advance(2000);
    await me.act('play', TAX);
    for (let turn = 0; turn < 2; turn++) await me.act('pass');
    return me;
  }

  test('has the history, the racks and the clocks from before the turn, and leaves the game alone', async () => {
    const me = await afterThreeTurns({ rules: CLOCK });
    const copy = await fork(me, { turn: 2 });
    expect(positionOf(copy.game)).toEqual(positionOf(await me.read('?turn=2')));
    expect(copy.game).toMatchObject({ owned: true, fixedDraw: true, title: 'First' });
    expect(await historyOf(copy)).toEqual(untimed((await historyOf(me)).slice(0, 1)));
    await copy.act('resign');
    expect(await me.read()).toMatchObject({ version: 4, status: 'active' });
  });

  test('can seat a computer, which plays on from a manual game with the rack that was entered', async () => {
    const me = await nobody.create({ manual: true });
    await me.act('play', { at: '8D', word: 'CRANE' });
    await me.act('pass', { rack: 'QUIKZOO' });
    const copy = await fork(me, { turn: 2, seats: [HUMAN, { kind: 'computer' }], level: 'greedy', title: 'Second' });
    expect(copy.game).toMatchObject({ manual: false, title: 'Second', toMove: 1 });
    expect(copy.game.seats[0].rack).toHaveLength(7);
    await copy.act('computer-move');
    await copy.act('resign');
    expect((await historyOf(copy))[1]).toMatchObject({ type: 'play', rack: [...'QUIKZOO'] });
    const reopened = await nobody.load(await copy.read('/export?format=json'));
    expect(positionOf(reopened.game)).toEqual(positionOf(await copy.read()));
  });

  test('with an open seat is a table that starts from the position, and hides each rack', async () => {
    const me = await afterThreeTurns({ rules: CLOCK });
    const host = await fork(me, { turn: 2, seats: [HUMAN, OPEN], joinCode: 'class' });
    expect(host.game).toMatchObject({ status: 'waiting', shared: true, table: { minSeats: 2, needsJoinCode: true } });
    const guest = await nobody.join(host.id, { name: 'Guest', joinCode: 'class' });
    await time.advance(30_000);
    for (const player of [host, guest]) await player.act('ready');
    await nobody.restart();
    const source = positionOf(await me.read('?turn=2'));
    expect(positionOf(await guest.read())).toEqual({
      ...source,
      seats: [{ ...source.seats[0], rack: null }, source.seats[1]],
    });
    await guest.act('pass');
    expect((await historyOf(guest)).map((turn) => ['madeAt' in turn, 'rack' in turn])).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  test('is for whoever may export the game', async () => {
    const [host, guest] = await nobody.table(2);
    await host.act('pass');
    expectProblem(await host.try('fork', { turn: 1 }), 403, 'hidden-information');
    expectProblem(await guest.client.at((await afterThreeTurns()).id).try('fork'), 403, 'hidden-information');
    await guest.act('resign');
    expectProblem(await host.try('fork'), 409, 'game-finished');
    const { game } = bodyOf(await nobody.at(host.id).try('fork', { turn: 2 }));
    expect(game).toMatchObject({ status: 'active', shared: false, toMove: 1, seats: [{ mine: true }, { mine: true }] });
  });

  test.each([
    [{ turn: 5 }, 'turn'],
    [{ seats: [HUMAN] }, 'seats'],
    [{ seats: [HUMAN, OPEN], listed: true }, 'listed'],
    [{ seats: [HUMAN, OPEN], rated: true }, 'rated'],
    [{ seats: [HUMAN, OPEN], minSeats: 1 }, 'minSeats'],
    [{ joinCode: 'class' }, 'joinCode'],
  ])('refuses %j', async (body, field) => {
    const response = await (await afterThreeTurns()).try('fork', body);
    expect([response.status, response.body.errors]).toMatchObject([400, [{ field }]]);
  });
});
