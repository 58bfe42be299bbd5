import { RoundService } from '../../../src/app/tournaments/round-service';
import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { club, pairedClub, type Club } from '../../support/club';
import { FakeTime } from '../../support/fake-time';
import { signUp } from '../../support/people';
import { connect, read, until } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({}, time);

const OVER_THE_BOARD = { overTheBoard: true };
const SHORT_GAME = { bag: 'ATNOAXE'.repeat(3) };
const MINUTE_MS = 60_000;

const nameIn = ({ entrants }: Club, id: string) => entrants.find((entrant) => entrant.id === id)!.name;
const namesIn = (event: Club, pairings) =>
  pairings.map(({ entrants }) => entrants.map((id) => nameIn(event, id)).join(''));
const lastRoundOf = async (event: Club) => (await event.read()).rounds.at(-1);
const fieldOf = (response) => expectProblem(response, 400, 'invalid-request').errors[0].field;

describe('making one', () => {
  test('needs no account, and lists it for its director and its entrants alone', async () => {
    const event = await club(nobody, { format: 'swiss' }, ['A', 'B', 'C', 'D', 'E']);
    const [{ id, client }] = event.entrants;
    expect(await event.read(client)).toMatchObject({
      status: 'open',
      directing: false,
      myEntrantId: id,
      roundCount: 3,
    });
    expect(await event.read(nobody)).toMatchObject({ myEntrantId: null, fairPlay: true, rounds: [], entrantCount: 5 });
    const listOf = async (caller: Client) => bodyOf(await caller.get('/v1/tournaments')).items;
    expect(await listOf(event.director)).toMatchObject([{ id: event.id, directing: true }]);
    expect(await listOf(client)).toMatchObject([{ id: event.id, directing: false }]);
    await event.withdraw(id, client).expect(204);
    expect(await listOf(client)).toEqual([]);
  });

  test.each([
    [{ name: ' ' }, 'name'],
    [{ format: 'knockout' }, 'format'],
    [{ game: { lexicon: 'klingon' } }, 'game.lexicon'],
    [{ game: { rules: { passLimit: -1 } } }, 'game.rules.passLimit'],
    [{ game: { seats: [] } }, 'game.seats'],
    [{ ...OVER_THE_BOARD, noShowMs: MINUTE_MS }, 'noShowMs'],
  ])('refuses %j', async (options, field) => {
    expect(fieldOf(await nobody.post('/v1/tournaments', { name: 'Club', format: 'swiss', ...options }))).toBe(field);
  });

  test('is sent again only to a reader for whom it has changed', async () => {
    const event = await club(nobody, {}, ['Ñandú', 'B']);
    const { etag } = (await event.director.get(event.path).expect(200)).headers;
    const readAgain = (reader: Client) => reader.request('get', event.path).set('If-None-Match', etag);
    await readAgain(event.director).expect(304);
    await readAgain(event.entrants[0].client).expect(200);
    await event.pair();
    expect((await readAgain(event.director).expect(200)).body.rounds).toHaveLength(1);
  });

  test("only its director may use the director's routes", async () => {
    const event = await pairedClub(nobody);
    const [{ client }, other] = event.entrants;
    const { version } = await event.read();
    const round = ['', '/1/redo', '/1/pause', '/1/resume'].map((tail) => `/rounds${tail}`);
    for (const response of [
      ...[...round, `/entrants/${other.id}/code`].map((tail) => event.try(tail, undefined, client)),
      event.try('/entrants', { level: 'easy' }, client),
      event.withdraw(other.id, client),
      client.request('put', `${event.path}/rounds/1/pairings/0/result`).send({ forfeit: other.id }),
      client.request('patch', event.path).send({ chat: false }),
      client.request('delete', event.path),
      client.at(event.pairing.game).try('pause'),
    ]) {
      expectProblem(await response, 403, 'forbidden');
    }
    expect((await event.read()).version).toBe(version);
  });

  test('it can be deleted, with its open games, until another player has been paired', async () => {
    const shared = await pairedClub(nobody);
    expectProblem(await shared.director.request('delete', shared.path), 403, 'forbidden');
    const own = await club(nobody);
    for (const body of [{ self: true, name: 'Me' }, { name: 'Expected' }]) await own.enter(body, own.director);
    const [{ game }] = await own.pair();
    const stream = read(await connect({ client: nobody, path: own.path }));
    await own.director.request('delete', own.path).expect(204);
    await until(() => stream.hasEnded);
    expect(stream.dataOf('deleted')).toEqual([{ id: own.id }]);
    for (const path of [own.path, `/v1/games/${game}`]) expectProblem(await nobody.get(path), 404, 'not-found');
  });
});

describe('entering', () => {
  test('takes the join code in any case, a free name, and one entry for each player', async () => {
    const event = await club(nobody, { joinCode: 'Sesame' });
    expectProblem(await event.try('/entrants', { name: 'A' }, nobody), 403, 'forbidden');
    expect(fieldOf(await event.try('/entrants', { joinCode: 'sesame' }, nobody))).toBe('name');
    const { id, client } = await event.enter({ name: 'Zoë', joinCode: ' SESAME' });
    expectProblem(await event.try('/entrants', { name: 'ZOË', joinCode: 'sesame' }, nobody), 409, 'name-taken');
    expect((await event.enter({ name: 'Other' }, client)).id).toBe(id);
    await event.change({ joinCode: null });
    await event.enter({ name: 'B' });
    expect((await event.read()).entrants.map(({ name }) => name)).toEqual(['Zoë', 'B']);
  });

  test('stops at 256, and a withdrawal frees a place', async () => {
    const event = await club(
      nobody,
      OVER_THE_BOARD,
      Array.from({ length: 256 }, (_, index) => `P${index}`),
    );
    expectProblem(await event.try('/entrants', { name: 'Late' }), 409, 'tournament-full');
    await event.withdraw(event.entrants[0].id).expect(204);
    await event.act('/entrants', { name: 'Late' });
  });

  test('an account that the director has blocked stays out', async () => {
    const [director, blocked] = [await signUp(nobody), await signUp(nobody)];
    await director.request('put', `/v1/players/me/blocks/${blocked.handle}`).expect(204);
    expectProblem(await (await club(director)).try('/entrants', {}, blocked), 403, 'forbidden');
  });

  test('a late entrant meets everyone in a round robin, which grows for it', async () => {
    const event = await club(nobody, OVER_THE_BOARD, ['A', 'B', 'C', 'D']);
    const met: string[] = [];
    for (let round = 1; (await event.read()).status !== 'finished'; round++) {
      const pairings = await event.pair();
      if (round === 2) await event.enter({ name: 'E' }, event.director);
      const games = pairings.filter(({ entrants }) => entrants.length === 2);
      for (const { index } of games) await event.result(round, index, { scores: [400, 300] });
      met.push(...namesIn(event, games).map((pair) => [...pair].sort().join('')));
    }
    expect(met.sort().join(' ')).toBe('AB AC AD AE BC BD BE CD CE DE');
    expectProblem(await event.try('/entrants', { name: 'F' }), 409, 'tournament-over');
  });
});

describe('withdrawing', () => {
  test('forfeits a table that has not started, and lets a game in play go on', async () => {
    const event = await club(nobody, {}, ['A', 'B', 'C', 'D']);
    const [waiting, playing] = await event.pair();
    const [mover] = await event.start(playing);
    for (const { entrants } of [waiting, playing]) await event.withdraw(entrants[0]).expect(204);
    expect((await lastRoundOf(event)).pairings).toMatchObject([
      { outcome: 'withdrawal', scores: [0, 50] },
      { status: 'playing' },
    ]);
    expect((await nobody.at(waiting.game).read()).result).toEqual({ reason: 'forfeit', winners: [1] });
    await mover.act('resign');
    expect((await event.pair()).flatMap(({ entrants }) => entrants).sort()).toEqual(
      [waiting.entrants[1], playing.entrants[1]].sort(),
    );
    expect(await event.standings()).toHaveLength(4);
  });

  test('an entrant may come back, but not after the director has withdrawn them', async () => {
    const event = await pairedClub(nobody);
    const [{ id, client }] = event.entrants;
    await event.withdraw(id, client).expect(204);
    expectProblem(await event.try('/rounds'), 409, 'too-few-entrants');
    expect(await event.enter({}, client)).toMatchObject({ id, withdrawn: false });
    await event.withdraw(id).expect(204);
    expectProblem(await event.try('/entrants', {}, client), 403, 'forbidden');
    await event.act('/entrants', { name: 'a' });
    expect(await event.enter({}, client)).toMatchObject({ id, withdrawn: false });
    expect(await event.acts()).toEqual(['The director withdrew A.', 'The director entered A.']);
  });

  test('a deleted player is withdrawn, and named nowhere', async () => {
    const event = await club(nobody, { rounds: 2 }, ['Leaver', 'B']);
    const [pairing] = await event.pair();
    await event.start(pairing);
    await event.director.at(pairing.game).act('pause');
    await event.entrants[0].client.request('delete', '/v1/players/me').send({}).expect(204);
    expect(await event.standings()).toEqual(['1 B 1-0 50', '2 Deleted player 0-1 -50']);
    expect(JSON.stringify(await event.read())).not.toContain('Leaver');
    expect(fieldOf(await event.try('/entrants', { name: 'Deleted player' }))).toBe('name');
    expect(fieldOf(await event.try(`/entrants/${event.entrants[0].id}/code`))).toBe('entrantId');
  });

  test('a code that was made before a withdrawal is no way back', async () => {
    const event = await club(nobody, { ...OVER_THE_BOARD, rounds: 2 }, ['A', 'B']);
    const [{ id }] = event.entrants;
    await event.pair();
    const { code } = await event.act(`/entrants/${id}/code`);
    await event.withdraw(id).expect(204);
    expectProblem(await event.try('/entrants', { code }, nobody), 401, 'bad-credentials');
  });

  test('a latecomer whom the director has withdrawn is let back in by a code', async () => {
    const event = await pairedClub(nobody);
    const { id, client } = await event.enter({ name: 'Late' });
    await event.withdraw(id).expect(204);
    const { entrant } = await event.act('/entrants', { name: 'Late' });
    await event.enter({ code: (await event.act(`/entrants/${entrant.id}/code`)).code }, client);
    expect(await event.enter({}, client)).toMatchObject({ id: entrant.id, withdrawn: false });
  });

  test('when its director is deleted, the round in hand is resumed and is the last', async () => {
    const event = await pairedClub(nobody, { autoPair: true });
    const [first] = await event.start(event.pairing);
    await event.act('/rounds/1/pause');
    await event.director.request('delete', '/v1/players/me').send({}).expect(204);
    await first.act('pass');
    await first.act('resign');
    expect(await event.read(nobody)).toMatchObject({ status: 'finished', round: 1 });
  });
});

describe('results', () => {
  test('a tie is half a win, a bye a win by 50, and level entrants share a rank', async () => {
    const event = await club(nobody, OVER_THE_BOARD, ['A', 'B', 'C']);
    const pairings = await event.pair();
    await event.result(1, 0, { scores: [350, 350] });
    const [tied, bye] = namesIn(event, pairings);
    expect(await event.standings()).toEqual([
      `1 ${bye} 1-0 50`,
      ...[...tied].sort().map((name) => `2 ${name} 0.5-0.5 0`),
    ]);
    expect([pairings[0].game, await event.acts()]).toEqual([null, []]);
  });

  test('one that cannot be, or has no pairing, changes nothing', async () => {
    const event = await club(nobody, OVER_THE_BOARD, ['A', 'B', 'C']);
    const [game, bye] = await event.pair();
    const before = await event.read();
    for (const [body, field] of [
      [{}, 'scores'],
      [{ scores: [400] }, 'scores'],
      [{ scores: [400, 300, 200] }, 'scores'],
      [{ scores: [400.5, 300] }, 'scores.0'],
      [{ scores: [400, 3800] }, 'scores.1'],
      [{ forfeit: bye.entrants[0] }, 'forfeit'],
      [{ forfeit: [] }, 'forfeit'],
      [{ scores: [400, 300], forfeit: game.entrants[0] }, 'forfeit'],
    ] as const) {
      expect([body, fieldOf(await event.tryResult(1, 0, body))]).toEqual([body, field]);
    }
    expect(fieldOf(await event.tryResult(1, 1, { scores: [400, 300] }))).toBe('index');
    for (const [round, index] of [
      [0, 0],
      [2, 0],
      [1, 2],
      [1, -1],
    ]) {
      expectProblem(await event.tryResult(round, index, { scores: [400, 300] }), 404, 'not-found');
    }
    expect(await event.read()).toEqual(before);
  });

  test('a correction replaces a result, also after the end, and is shown once', async () => {
    const event = await club(nobody, OVER_THE_BOARD, ['A', 'B']);
    const [[first, second]] = namesIn(event, await event.pair());
    await event.result(1, 0, { scores: [410, 390] });
    for (let time = 0; time < 2; time++) {
      expect(await event.result(1, 0, { scores: [390, 410] })).toMatchObject({ corrected: true, spreads: [-20, 20] });
    }
    expect(await event.standings()).toEqual([`1 ${second} 1-0 20`, `2 ${first} 0-1 -20`]);
    expect(await event.acts()).toEqual([
      `The director corrected a result of round 1: ${first} 390, ${second} 410. It was ${first} 410, ${second} 390.`,
    ]);
  });

  test.each([
    ['ahead', 0, [20, 70]],
    ['behind by less than 50', 1, [50, 0]],
  ])('whoever resigns while %s loses by 50', async (_how, loser, scores) => {
    const event = await pairedClub(nobody, { game: SHORT_GAME });
    const seats = await event.start(event.pairing);
    await seats[0].act('play', { at: '8H', word: 'TAX' });
    await seats[loser].act('resign');
    expect((await lastRoundOf(event)).pairings).toMatchObject([{ scores, outcome: 'resignation' }]);
  });

  test('whoever runs out of time while further behind loses by that much', async () => {
    const event = await pairedClub(nobody, {
      game: { ...SHORT_GAME, tileValues: { X: 30 }, rules: { clock: { initialMs: 5000 } } },
    });
    const [first] = await event.start(event.pairing);
    await first.act('play', { at: '8H', word: 'TAX' });
    await time.advance(5001);
    await until(async () => (await lastRoundOf(event)).pairings[0].scores);
    expect((await lastRoundOf(event)).pairings).toMatchObject([{ scores: [64, 0], outcome: 'time' }]);
  });

  test('an adjudication ends the game, and its scores are the ones that count', async () => {
    const event = await pairedClub(nobody);
    const [first] = await event.start(event.pairing);
    expect(await event.result(1, 0, { scores: [300, 320] })).toMatchObject({ outcome: 'adjudication', wins: [0, 1] });
    expectProblem(await first.try('pass'), 409, 'game-finished');
    expect((await first.read()).result).toEqual({ reason: 'adjudication', winners: [1] });
    expect((await lastRoundOf(event)).pairings[0].scores).toEqual([300, 320]);
  });

  test('at the deadline, whoever is not ready loses, and both may', async () => {
    const event = await club(nobody, { noShowMs: 5000 }, ['A', 'B', 'C', 'D']);
    const [half] = await event.pair();
    await event.seatsAt(half)[1].act('ready');
    expect((await lastRoundOf(event)).pairings.map(({ ready }) => ready)).toEqual([
      [false, true],
      [false, false],
    ]);
    await time.advance(5000);
    await until(async () => (await lastRoundOf(event)).pairings.every(({ scores }) => scores));
    expect((await lastRoundOf(event)).pairings).toMatchObject([
      { outcome: 'forfeit', wins: [0, 1], spreads: [-50, 50] },
      { outcome: 'forfeit', wins: [0, 0], spreads: [-50, -50] },
    ]);
  });

  test('games that end while the director acts on them each count once', async () => {
    const event = await club(nobody, {}, [...'ABCDEFGH']);
    const pairings = await event.pair();
    const tables = await Promise.all(pairings.map(event.start));
    const answers = await Promise.all([
      ...tables.flatMap(([first], index) => [
        first.try('resign'),
        event.tryResult(1, index, { forfeit: pairings[index].entrants[0] }),
      ]),
      ...['pause', 'resume'].map((action) => event.try(`/rounds/1/${action}`)),
    ]);
    expect(answers.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    expect((await event.standings()).map((row) => row.slice(4))).toEqual([
      ...Array(4).fill('1-0 50'),
      ...Array(4).fill('0-1 -50'),
    ]);
  });
});

describe('pairing', () => {
  test('of several requests at once, one pairs the round', async () => {
    const event = await club(nobody, { format: 'swiss' }, ['A', 'B', 'C', 'D']);
    const answers = await Promise.all([1, 2, 3].map(() => event.try('/rounds')));
    expect(answers.map(({ body }) => body.code ?? body.number).sort()).toEqual([1, 'round-open', 'round-open']);
    expect(bodyOf(await event.entrants[0].client.get('/v1/games?waitingFor=me')).items).toHaveLength(1);
    expect(bodyOf(await event.director.get('/v1/games')).items).toEqual([]);
  });

  test('the director can end early, or play on', async () => {
    const event = await club(nobody, { ...OVER_THE_BOARD, format: 'king-of-the-hill', rounds: 5 }, ['A', 'B']);
    for (const round of [1, 2]) await event.result(round, (await event.pair())[0].index, { scores: [1, 0] });
    expect(fieldOf(await event.tryChange({ rounds: 1 }))).toBe('rounds');
    expect((await event.change({ rounds: 2 })).status).toBe('finished');
    expectProblem(await event.try('/rounds'), 409, 'tournament-over');
    await event.change({ rounds: 3 });
    await event.pair();
  });

  test('computers play every round by themselves, through a restart, and the standings agree with their games', async () => {
    const event = await club(nobody, { autoPair: true, game: { ...SHORT_GAME, seed: 1 } });
    for (const level of ['greedy', 'greedy', 'static']) await event.act('/entrants', { level });
    await event.pair();
    await nobody.restart();
    await until(async () => (await event.read()).status === 'finished');
    const { entrants, rounds } = await event.read();
    const spreads = Object.fromEntries(entrants.map(({ name }) => [name, 50]));
    for (const { game } of rounds.flatMap(({ pairings }) => pairings.filter(({ game }) => game))) {
      const [a, b] = (await nobody.at(game).read()).seats;
      spreads[a.name] += a.score - b.score;
      spreads[b.name] += b.score - a.score;
    }
    const { items } = bodyOf(await nobody.get(`${event.path}/standings`));
    expect(Object.fromEntries(items.map(({ entrant, spread }) => [entrant.name, spread]))).toEqual(spreads);
    expect([Object.keys(spreads), rounds.length]).toEqual([['Greedy', 'Greedy 2', 'Static'], 3]);
  });

  test('a round that was due when the server stopped is paired at the next start', async () => {
    const event = await pairedClub(nobody, { autoPair: true });
    const pairIfDue = jest.spyOn(RoundService.prototype, 'pairIfDue').mockResolvedValue();
    await event.result(1, 0, { scores: [1, 0] });
    await until(() => pairIfDue.mock.calls.length > 0);
    await nobody.restart(() => pairIfDue.mockRestore());
    await until(async () => (await event.read()).round > 1);
    expect(await event.read()).toMatchObject({ round: 2, status: 'running' });
  });
});

describe('redoing', () => {
  test('seats a late entrant against the bye, and leaves the other tables', async () => {
    const event = await club(nobody, { format: 'swiss' }, ['A', 'B', 'C']);
    const [table, bye] = await event.pair();
    const late = await event.enter({ name: 'D' });
    const { pairings } = await event.act('/rounds/1/redo', { indexes: [] });
    expect(pairings).toMatchObject([table, { game: expect.any(String), scores: null }]);
    expect(pairings[1].entrants.toSorted()).toEqual([bye.entrants[0], late.id].sort());
    expect((await event.standings()).map((row) => row.slice(4))).toEqual(Array(4).fill('0-0 0'));
    await event.start(pairings[1]);
  });

  test('takes pairs of the director, deletes the old tables, and refuses one that has begun', async () => {
    const event = await club(nobody, {}, [...'ABCDEF']);
    const [begun, second, third] = await event.pair();
    await event.start(begun);
    const pair = [third.entrants[1], second.entrants[0]];
    for (const body of [{ indexes: [0] }, { pairs: [[begun.entrants[0], pair[0]]] }, { indexes: [] }]) {
      expectProblem(await event.try('/rounds/1/redo', body), 409, 'game-started');
    }
    for (const pairs of [[[pair[0], pair[0]]], [['nobody']], [[]]])
      expect(fieldOf(await event.try('/rounds/1/redo', { pairs }))).toBe('pairs.0');
    expectProblem(await event.try('/rounds/1/redo', { indexes: [3] }), 404, 'not-found');
    const { pairings } = await event.act('/rounds/1/redo', { pairs: [pair] });
    expect(pairings).toMatchObject([{ game: begun.game, status: 'playing' }, { entrants: pair }, {}]);
    expect(pairings[2].entrants.toSorted()).toEqual([second.entrants[1], third.entrants[0]].sort());
    expectProblem(await nobody.at(second.game).get(), 404, 'not-found');
    expect((await event.read()).acts).toMatchObject([{ type: 'round-redone', round: 1 }]);
  });

  test('pairs the opponents of two who withdrew with each other', async () => {
    const event = await club(nobody, OVER_THE_BOARD, [...'ABCDEF']);
    const old = await event.pair();
    for (const { entrants } of old.slice(0, 2)) await event.withdraw(entrants[0]).expect(204);
    const { pairings } = await event.act('/rounds/1/redo', { indexes: [] });
    expect(pairings.map(({ entrants }) => entrants.toSorted())).toEqual([
      [old[0].entrants[1], old[1].entrants[1]].sort(),
      old[2].entrants.toSorted(),
    ]);
  });

  test('does not deal the racks that a forfeit has shown, even with a seed', async () => {
    const event = await pairedClub(nobody, { game: { seed: 5 } });
    const racksAtForfeit = async ({ entrants, game }) => {
      await event.result(1, 0, { forfeit: entrants[0] });
      return (await event.director.at(game).read()).seats.map(({ rack }) => rack.join(''));
    };
    const shown = await racksAtForfeit(event.pairing);
    const [again] = (await event.act('/rounds/1/redo', { indexes: [0] })).pairings;
    expect(await racksAtForfeit(again)).not.toEqual(shown);
  });

  test('gives a new table to a player who came after the deadline, but not once a later round is paired', async () => {
    const event = await pairedClub(nobody);
    await event.result(1, 0, { forfeit: event.pairing.entrants[0] });
    const [again] = (await event.act('/rounds/1/redo', { indexes: [0] })).pairings;
    await event.start(again);
    await event.result(1, 0, { forfeit: again.entrants });
    await event.pair();
    expectProblem(await event.try('/rounds/1/redo'), 409, 'game-started');
  });
});

describe('the director', () => {
  test('pauses a round with its clocks, and may resume one game of it', async () => {
    const event = await club(nobody, { game: { rules: { clock: { initialMs: 10_000 } } } }, [...'ABCD']);
    const [first, second] = await Promise.all((await event.pair()).map(event.start));
    await time.advance(1000);
    await event.act('/rounds/1/pause');
    await event.act('/rounds/1/pause');
    await time.advance(20_000);
    await event.director.at(first[0].id).act('resume');
    expect((await first[0].act('pass')).game.seats[0].clockMs).toBe(9000);
    expectProblem(await second[0].try('pass'), 409, 'paused');
    expect(await lastRoundOf(event)).toMatchObject({ paused: true, pairings: [{ paused: false }, { paused: true }] });
    await event.act('/rounds/1/resume');
    await second[0].act('pass');
    expect((await event.read(first[0].client)).acts.map(({ type }) => type)).toEqual([
      'round-paused',
      'game-resumed',
      'round-resumed',
    ]);
  });

  test('turns chat off in every game, past ones too', async () => {
    const event = await pairedClub(nobody);
    const [first] = await event.start(event.pairing);
    await first.act('resign');
    await event.change({ chat: false });
    expectProblem(await first.try('chat', { text: 'Hello' }), 403, 'chat-off');
    await event.change({ chat: true });
    await first.act('chat', { text: 'Hello' });
    expect(await event.acts()).toEqual(['The director turned chat off.', 'The director turned chat on.']);
  });

  test('gives an entry, and nothing else of its player, to whoever has its code', async () => {
    const event = await club(nobody, { joinCode: 'sesame' });
    const account = await signUp(nobody);
    const lost = await event.enter({ name: 'A', joinCode: 'sesame' }, account);
    const rival = await event.enter({ name: 'B', joinCode: 'sesame' });
    const [pairing] = await event.pair();
    await event.start(pairing);
    const racksOf = async (caller: Client) => (await caller.at(pairing.game).read()).seats.map(({ rack }) => rack);
    const racks = await racksOf(account);
    const { code } = await event.act(`/entrants/${lost.id}/code`);
    for (const sender of [event.director, rival.client])
      expectProblem(await event.try('/entrants', { code }, sender), 403, 'forbidden');
    const back = await event.enter({ code: code.toLowerCase().replaceAll('-', ' ') });
    expect([back.id, await racksOf(back.client), await racksOf(account)]).toEqual([lost.id, racks, [null, null]]);
    expect(bodyOf(await back.client.get('/v1/players/me'))).toMatchObject({ name: 'A', handle: null });
    expectProblem(await event.try('/entrants', { code }, nobody), 401, 'bad-credentials');
    expect((await event.read()).acts.map(({ type }) => type)).toEqual(['code-issued', 'entry-claimed']);
  });

  test('enters a class list, whose codes last a week', async () => {
    const event = await club(nobody);
    const [early, late] = [
      await event.enter({ name: 'A' }, event.director),
      await event.enter({ name: 'B' }, event.director),
    ];
    const [pairing] = await event.pair();
    expect((await event.director.at(pairing.game).read()).seats).toMatchObject([{ mine: false }, { mine: false }]);
    const codes = [await event.act(`/entrants/${early.id}/code`), await event.act(`/entrants/${late.id}/code`)];
    await (await event.enter({ code: codes[0].code })).client.at(pairing.game).act('ready');
    time.jump(7 * 24 * 60 * MINUTE_MS);
    expectProblem(await event.try('/entrants', { code: codes[1].code }, nobody), 401, 'bad-credentials');
    expect((await event.read()).entrants.map(({ unclaimed }) => unclaimed)).toEqual([false, true]);
  });
});

test('the stream opens with everything, and then sends only the rounds and acts that changed', async () => {
  const event = await pairedClub(nobody, OVER_THE_BOARD);
  await event.result(1, 0, { forfeit: event.pairing.entrants[0] });
  await event.pair();
  const stream = read(await connect({ client: nobody, path: event.path }));
  const after = async (change: Promise<unknown>) => {
    await change;
    const { version } = await event.read();
    await until(() => stream.dataOf('update').at(-1)?.tournament.version === version);
  };
  await after(Promise.resolve());
  await after(event.change({ chat: false }));
  await after(event.result(2, 0, { scores: [1, 0] }));
  const numbers = (items) => items.map(({ number }) => number);
  expect(stream.events.map(({ type }) => type)).toEqual(['standings', 'update', 'update', 'standings', 'update']);
  expect(
    stream.dataOf('update').map(({ tournament }) => [numbers(tournament.rounds), numbers(tournament.acts)]),
  ).toEqual([
    [[1, 2], [1]],
    [[], [2]],
    [[2], []],
  ]);
  expect(stream.dataOf('standings').at(-1)).toEqual(bodyOf(await nobody.get(`${event.path}/standings`)));
  stream.close();
});

describe('on a server with limits', () => {
  const limitedTime = new FakeTime();
  const limited = useServer({ SCRABBLE_MAX_GAMES_PER_HOUR: '2', SCRABBLE_KEEP_DAYS: '1' }, limitedTime);

  test('tables count against the hour, and an untouched tournament goes with its games', async () => {
    const event = await club(limited, {}, [...'ABCD']);
    for (const { index } of await event.pair()) await event.result(1, index, { scores: [1, 0] });
    expectProblem(await event.try('/rounds'), 429, 'rate-limited');
    limitedTime.jump(60 * MINUTE_MS);
    const [pairing] = await event.pair();
    const [first] = await event.start(pairing);
    await limited.restart(() => limitedTime.jump(23 * 60 * MINUTE_MS));
    await first.act('pass');
    await limited.restart(() => limitedTime.jump(23 * 60 * MINUTE_MS));
    await event.read();
    await limited.restart(() => limitedTime.jump(2 * 60 * MINUTE_MS));
    await until(async () => (await limitedTime.advance(100), (await limited.get(event.path)).status === 404));
  });

  test('a redo replaces a table that has expired', async () => {
    limitedTime.jump(60 * MINUTE_MS);
    const event = await pairedClub(limited);
    await limited.restart(() => limitedTime.jump(23 * 60 * MINUTE_MS));
    await event.change({ name: 'Still here' });
    await limited.restart(() => limitedTime.jump(2 * 60 * MINUTE_MS));
    const table = `/v1/games/${event.pairing.game}`;
    await until(async () => (await limitedTime.advance(100), (await limited.get(table)).status === 404));
    const [again] = (await event.act('/rounds/1/redo', { pairs: [event.pairing.entrants] })).pairings;
    await event.start(again);
  });
});
