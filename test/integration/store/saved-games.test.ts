/** Databases and files that earlier versions wrote must keep opening, whole. */
import { readdirSync } from 'node:fs';
import { bodyOf, Client, expectProblem, useServer, type Handle } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { readData } from '../../support/files';
import { newDatabase } from '../../support/stores';
import { until } from '../../support/streams';

async function outline(me: Handle) {
  const [{ result, seats }, { turns }] = [await me.read(), await me.read('/history')];
  return {
    result,
    racks: seats.map(({ rack }) => rack?.join('') ?? null),
    scores: seats.map(({ score }) => score),
    turns: turns.map(({ seat, type, at, word, score }) =>
      [seat, type, at, word, score].filter((part) => part !== undefined).join(' '),
    ),
  };
}

function serverOn(version: string) {
  return useServer({}, new FakeTime(), () => newDatabase(`test/data/saved/${version}/games.sqlite`));
}

describe.each(readdirSync('test/data/saved'))('%s', (version) => {
  const { token, games } = JSON.parse(readData(`saved/${version}/expected.json`));
  const owner = new Client(serverOn(version).url, token);

  test('the database lists its games', async () => {
    const ids = bodyOf(await owner.get('/v1/games')).items.map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(Object.values<{ id: string }>(games).map(({ id }) => id)));
  });

  test('its summaries and filters agree with its games', async () => {
    const list = async (query = '') => bodyOf(await owner.get(`/v1/games?${query}`)).items;
    const all = await list();
    for (const summary of all) {
      const { status, waitingForMe, deadline, rules, board } = await owner.at(summary.id).read();
      const boardSize = { rows: board.length, cols: board[0].length };
      expect(summary).toMatchObject({ status, waitingForMe, deadline, rules, boardSize });
    }
    expect(await list('waitingFor=me')).toEqual(all.filter(({ waitingForMe }) => waitingForMe));
    for (const wanted of ['waiting', 'active', 'finished']) {
      expect(await list(`status=${wanted}`)).toEqual(all.filter(({ status }) => status === wanted));
    }
    expect(await list('sort=updated')).toEqual(all.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)));
  });

  test.each(Object.keys(games))('%s opens from its file and from the database, and plays on', async (name) => {
    const { id, ...expected } = games[name];
    const imported = await owner.load(readData(`saved/${version}/${name}`));
    expect(imported.warnings).toEqual([]);
    for (const me of [imported, owner.at(id)]) {
      expect(await outline(me)).toEqual(expected);
      expect((await me.try('computer-move')).status).toBe(expected.result ? 409 : 200);
    }
  });
});

describe('the rest of what version-4 stored', () => {
  const { guestToken, tables } = JSON.parse(readData('saved/version-4/expected.json'));
  const guest = new Client(serverOn('version-4').url, guestToken);

  test("a guest's list knows which table waits for them", async () => {
    const { waitingForMe, deadline } = await guest.at(tables.inPlay).read();
    expect([waitingForMe, deadline]).toEqual([true, expect.any(String)]);
    expect(bodyOf(await guest.get('/v1/games?waitingFor=me')).items).toMatchObject([{ id: tables.inPlay, deadline }]);
  });

  test('a table in play has its chat, its clocks and its play to challenge', async () => {
    const me = guest.at(tables.inPlay);
    expect((await me.read('/chat')).items).toMatchObject([{ name: 'Zoë', text: 'Good luck 🙂' }]);
    expect((await me.read()).seats[0].clockMs).toBeGreaterThan(3_000_000);
    expect((await me.act('challenge')).turns).toMatchObject([{ type: 'withdrawn', word: 'XAT' }]);
  });

  test('a table that waits is in the lobby, and takes its join code', async () => {
    expect(bodyOf(await guest.get('/v1/games?open=true')).items).toMatchObject([{ id: tables.waiting }]);
    expectProblem(await guest.at(tables.waiting).try('join'), 403, 'forbidden');
    await guest.at(tables.waiting).act('join', { joinCode: 'sesame' });
  });
});

describe('the rest of what version-5 stored', () => {
  const { guestToken, tables } = JSON.parse(readData('saved/version-5/expected.json'));
  const nobody = serverOn('version-5');
  const guest = new Client(nobody.url, guestToken);

  test('a table keeps out the player who was removed, and takes its join code in any case', async () => {
    expectProblem(await guest.at(tables.waiting).try('join', { joinCode: 'sesame' }), 403, 'forbidden');
    await nobody.join(tables.waiting, { name: 'Another', joinCode: 'SESAME' });
  });

  test('a computer still waits for a challenge', async () => {
    const { toMove, challengeWindowMs } = await guest.at(tables.inPlay).read();
    expect([toMove, challengeWindowMs > 0]).toEqual([1, true]);
  });
});

describe('the rest of what version-6 stored', () => {
  const { keyed } = JSON.parse(readData('saved/version-6/expected.json'));
  const { url } = serverOn('version-6');

  test('each of its keys still gives its answer', async () => {
    for (const { path, body, token, key, answer } of keyed) {
      expect(bodyOf(await new Client(url, token).post(path, body).set('Idempotency-Key', key))).toMatchObject(answer);
    }
  });
});

describe('the rest of what version-7 stored', () => {
  const { token, games, reviews } = JSON.parse(readData('saved/version-7/expected.json'));
  const owner = new Client(serverOn('version-7').url, token).at(games['resigned.json'].id);

  test('a deep review that was done reads as it did', async () => {
    expect(await owner.read(`/reviews/${reviews.done.id}`)).toMatchObject(reviews.done);
  });

  test('one that had begun keeps its first turn, and ends', async () => {
    const read = () => owner.read(`/reviews/${reviews.begun.id}`);
    await until(async () => (await read()).status === 'done');
    const { turns } = await read();
    expect([turns.length, turns[0]]).toEqual([reviews.begun.turnCount, reviews.begun.turns[0]]);
  });
});

describe('the rest of what version-8 stored', () => {
  const { password, games, tables } = JSON.parse(readData('saved/version-8/expected.json'));
  const nobody = serverOn('version-8');

  test('an account signs in, and has its rating, invitation, archive and block', async () => {
    const me = new Client(nobody.url, bodyOf(await nobody.post('/v1/tokens', { handle: 'HÔTE', password })).token);
    const read = async (path: string) => bodyOf(await me.get(`/v1/${path}`)).items;
    expect(await read('leaderboard')).toMatchObject([{ handle: 'Hôte', rating: { value: 1662.31 } }, {}]);
    expect(await read('players/me/games')).toMatchObject([
      { id: games['rated.json'].id, title: 'Club night', rematchId: tables.rematch },
    ]);
    expect(await read('games?status=waiting&waitingFor=me')).toMatchObject([{ id: tables.rematch, rated: true }]);
    expect(await read('games?archived=true')).toMatchObject([{ id: tables.left }]);
    expect(await read('players/me/blocks')).toMatchObject([{ handle: 'blocked' }]);
  });

  test('a deleted player, a declined seat and a board under fair play stay so', async () => {
    expect((await nobody.at(tables.left).read()).seats[1]).toMatchObject({ name: 'Deleted player', player: null });
    expect((await nobody.at(tables.declined).read()).seats[1]).toMatchObject({ kind: 'open', reserved: false });
    const position = '15/15/15/15/15/15/15/7TAXI4/15/15/15/15/15/15/15 S/ 0/0 0';
    expectProblem(await nobody.post('/v1/analysis/moves', { position }), 403, 'fair-play');
  });
});

describe('the rest of what version-9 stored', () => {
  const { token, games, cards } = JSON.parse(readData('saved/version-9/expected.json'));
  const me = new Client(serverOn('version-9').url, token);

  test('its cards are listed as they were, are not added again, and take answers', async () => {
    expect(bodyOf(await me.get('/v1/cards?due=true')).items).toMatchObject(cards);
    const game = games['two-mistakes.json'].id;
    for (const source of [
      { lexicon: 'spanish', search: 'pattern=churro' },
      { game, seat: 1 },
    ]) {
      expect(bodyOf(await me.post('/v1/cards', source))).toMatchObject({ found: 1, added: 0 });
    }
    const answer = async ({ id }, body: object) => bodyOf(await me.post(`/v1/cards/${id}/answers`, body));
    expect((await answer(cards[0], { words: ['churro'] })).correct).toBe(true);
    expect(await answer(cards[1], { move: { tiles: 'X' } })).toMatchObject({ correct: false, method: 'equity' });
    expect(await answer(cards[2], { move: {} })).toMatchObject({ correct: false, method: 'simulation' });
    expect(bodyOf(await me.get('/v1/cards?kind=alphagram')).items).toMatchObject([{ state: 'review', answerCount: 2 }]);
  });
});

describe('the rest of what version-10 stored', () => {
  const { directorToken, moverToken, tournament, standings } = JSON.parse(readData('saved/version-10/expected.json'));
  const { url } = serverOn('version-10');
  const [director, path] = [new Client(url, directorToken), `/v1/tournaments/${tournament.id}`];

  test('a tournament reads as it did, and goes on from its pause', async () => {
    const acts = tournament.acts.map((act) => ({ ...act, text: expect.any(String) }));
    expect(bodyOf(await director.get(path))).toMatchObject({ ...tournament, acts });
    expect(bodyOf(await director.get(`${path}/standings`))).toMatchObject(standings);
    expect(bodyOf(await director.get('/v1/tournaments')).items).toMatchObject([{ id: tournament.id, round: 2 }]);
    const mover = new Client(url, moverToken).at(tournament.rounds[1].pairings[0].game);
    expectProblem(await mover.try('resign'), 409, 'paused');
    bodyOf(await director.post(`${path}/rounds/2/resume`));
    await mover.act('resign');
    expect(bodyOf(await director.get(path)).rounds[1].pairings[0].scores).toEqual([50, 0]);
    bodyOf(await director.post('/v1/tournaments', { name: 'The next', format: 'swiss' }));
  });
});
