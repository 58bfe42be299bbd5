import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ReviewService } from '../../../src/app/reviews/review-service';
import { ScrabbleClient } from '../../../src/client';
import { SqlCardStore } from '../../../src/store/sql/card-store';
import { bodyOf, Client, expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { readData, temporaryFolder } from '../../support/files';
import { PASSWORD, signUp } from '../../support/people';
import { readRows } from '../../support/search';
import { until } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({}, time);
afterEach(() => jest.restoreAllMocks());

const [MINUTE, DAY] = [60_000, 86_400_000];
const PLAYERS = '#player1 a A\n#player2 b B\n';
const MISSED_BINGO = `${PLAYERS}>a: CERTAIN 8G AT +4 4\n`;

function deckOf(client: Client) {
  const tryAdd = (body: object) => client.post('/v1/cards', body);
  const tryAnswer = (id: string, body: object) => client.post(`/v1/cards/${id}/answers`, body);
  return {
    client,
    tryAdd,
    tryAnswer,
    add: async (body: object) => bodyOf(await tryAdd(body)),
    answer: async (id: string, body: object) => bodyOf(await tryAnswer(id, body)),
    list: async (query = '') => bodyOf(await client.get(`/v1/cards?${query}`)),
    remove: (tail: string) => client.request('delete', `/v1/cards${tail}`),
  };
}

const newDeck = async () => deckOf(new Client(nobody.url, bodyOf(await nobody.post('/v1/players')).token));

async function withMistake(file = MISSED_BINGO, query = '') {
  const game = await nobody.load(file, query);
  const deck = deckOf(game.client);
  await deck.add({ game: game.id, seat: 0 });
  const [card] = (await deck.list()).items;
  return { ...deck, game, card, play: (at: string, word: string) => deck.answer(card.id, { move: { at, word } }) };
}

async function withAlphagram(search: object, lexicon = 'english') {
  const deck = await newDeck();
  await deck.add({ lexicon, search });
  const [card] = (await deck.list()).items;
  return { ...deck, card, say: (...words: string[]) => deck.answer(card.id, { words }) };
}

async function reviewDeeply({ act, read }, timeMs = 100) {
  const { id } = await act('reviews', { timeMs });
  await until(async () => (await read(`/reviews/${id}`)).status === 'done');
  return read(`/reviews/${id}`);
}

const fieldAtFault = (response) => expectProblem(response, 400, 'invalid-request').errors[0].field;

describe('a mistake', () => {
  test('is listed as its mover saw it, with nothing of the answer or of another rack', async () => {
    const { card, game } = await withMistake();
    expect(card).toMatchObject({ kind: 'position', state: 'new', game: game.id, turn: 1, lexicon: 'english' });
    expect(card.position).toContain(' ACEINRT/ 0/0 ');
    expect(card.view).toMatchObject({ rack: [...'ACEINRT'], bagCount: 86, opponents: [{ rackCount: 7, known: [] }] });
    expect(Object.values<number>(card.view.unseen).reduce((sum, count) => sum + count)).toBe(93);
    expect(JSON.stringify(card)).not.toMatch(/CERTAIN|CREATIN|CERATIN|best|solution/);
  });

  test('is solved by any move within 4 points of the best', async () => {
    const { play, answer, card } = await withMistake();
    const outcome = async (at: string) => {
      const { correct, answer } = await play(at, 'CERTAIN');
      return [correct, answer.move.score, answer.equityLost];
    };
    expect([await outcome('8D'), await outcome('H8'), await outcome('8E')]).toEqual([
      [true, 74, 0],
      [true, 70, 4],
      [false, 68, 6],
    ]);
    expect(await answer(card.id, { move: { tiles: 'C' } })).toMatchObject({ correct: false, method: 'equity' });
    const again = await play('8G', 'AT');
    expect(again).toMatchObject({ correct: false, solution: { score: 74 }, mistake: { move: { word: 'AT' } } });
    expect(again.answer).toEqual(again.mistake);
  });

  test('takes a phony or giving up as wrong, and an illegal move as no answer', async () => {
    const { play, answer, tryAnswer, card, list } = await withMistake();
    expectProblem(await tryAnswer(card.id, { move: { at: '1A', word: 'CERTAIN' } }), 422, 'misses-start');
    expectProblem(await tryAnswer(card.id, { move: { at: '8H', word: 'ZA' } }), 422, 'tiles-not-in-rack');
    const bodies = [{}, { giveUp: false }, { words: ['CERTAIN'] }, { giveUp: true, move: {} }];
    const responses = await Promise.all(bodies.map((body) => tryAnswer(card.id, body)));
    expect(responses.map(fieldAtFault)).toEqual(['move', 'move', 'words', 'giveUp']);
    expect((await list('due=true')).items).toEqual([card]);

    expect(await play('8D', 'CRETAIN')).toMatchObject({ correct: false, answer: { invalidWords: ['CRETAIN'] } });
    expect(await answer(card.id, { giveUp: true })).toMatchObject({ correct: false, solution: { bingo: true } });
    expect((await list()).items).toMatchObject([{ answerCount: 2 }]);
  });

  test('is added once: from requests at one time, from a copy of its game, and after a restart', async () => {
    const game = await nobody.load(MISSED_BINGO);
    const { add, list } = deckOf(game.client);
    const answers = await Promise.all([1, 2, 3, 4].map(() => add({ game: game.id, seat: 0 })));
    expect(answers.map(({ added }) => added).sort()).toEqual([0, 0, 0, 1]);
    await nobody.restart();
    const copy = await game.client.load(MISSED_BINGO.replace('CERTAIN', 'TNIARCE'));
    expect(await add({ game: copy.id, seat: 0 })).toEqual({ added: 0, found: 1, review: 'quick' });
    expect([await add({ game: game.id, seat: 1 }), (await list()).total]).toMatchObject([{ found: 0 }, 1]);
  });

  test('needs a loss of 8 points, and a whole rack', async () => {
    for (const line of ['>a: ACEINRT 8E CERTAIN +68 68', '>a: AT 8G AT +4 4']) {
      expect((await withMistake(`${PLAYERS}${line}\n`)).card).toBeUndefined();
    }
  });

  test('may be a phony that came off', async () => {
    const game = await nobody.load(readData('club-night.gcg'));
    const { add, list, answer } = deckOf(game.client);
    await add({ game: game.id, seat: 1 });
    const card = (await list()).items.find(({ turn }) => turn === 4);
    expect(card.view.lastPlay.tiles).toEqual([6, 8].map((row) => ({ row, col: 7 })));
    const { mistake } = await answer(card.id, { giveUp: true });
    const move = { type: 'play', at: 'E5', word: 'ZUGR', score: 28 };
    expect(mistake).toMatchObject({ move, withdrawn: true, invalidWords: ['ZUGR'] });
    expect((await answer(card.id, { move: {} })).answer.equityLost).toBe(mistake.equityLost);
  });

  test('may be a phony that forfeited the turn', async () => {
    const game = await nobody.create({ manual: true, rules: { invalidWord: 'forfeit' } });
    await game.act('play', { at: '8D', word: 'CRETAIN', rack: 'ACEINRT' });
    const { add, list, answer } = deckOf(game.client);
    await add({ game: game.id, seat: 0 });
    const { mistake } = await answer((await list()).items[0].id, { giveUp: true });
    expect(mistake).toMatchObject({
      move: { word: 'CRETAIN', score: 74 },
      withdrawn: true,
      equityLost: expect.any(Number),
    });
  });

  test('is sought again, and the caller told, if the review ran out of time', async () => {
    const game = await nobody.load(MISSED_BINGO);
    const add = () => deckOf(game.client).add({ game: game.id, seat: 0 });
    const review = JSON.stringify({ turns: [], warnings: [{ code: 'cut-short' }] });
    jest.spyOn(ReviewService.prototype, 'quick').mockResolvedValueOnce(review);
    expect([await add(), await add()]).toEqual([
      { added: 0, found: 0, review: 'quick', cutShort: true },
      { added: 1, found: 1, review: 'quick' },
    ]);
  });

  test('comes from a game that was entered by hand, and stays when its turn is undone', async () => {
    const game = await nobody.create({ manual: true });
    const { add, list } = deckOf(game.client);
    await game.act('play', { at: '8G', word: 'AT', rack: 'CERTAIN' });
    expect((await add({ game: game.id, seat: 0 })).added).toBe(1);
    await game.act('undo');
    await game.act('play', { at: '8D', word: 'CERTAIN' });
    expect((await add({ game: game.id, seat: 0 })).found).toBe(0);
    expect((await list()).items).toMatchObject([{ view: { rack: [...'ACEINRT'], bagCount: 86 } }]);
  });

  test('outlives its game', async () => {
    const { game, play } = await withMistake();
    bodyOf(await game.client.request('delete', game.path));
    expect((await play('8D', 'CERTAIN')).correct).toBe(true);
  });

  test('takes the verdict of a deep review, and keeps its schedule', async () => {
    const { game, add, play, list } = await withMistake();
    const { dueAt } = await play('8G', 'AT');
    const [{ best, winLost }] = (await reviewDeeply(game)).turns;
    expect(await add({ game: game.id, seat: 0 })).toEqual({ added: 0, found: 1, review: 'deep' });
    expect((await list()).items).toMatchObject([{ dueAt }]);
    const solved = await play(best.at, best.word);
    expect(solved).toMatchObject({ correct: true, method: 'simulation', solution: best, mistake: { winLost } });
    const poor = await play('8D', 'CRANE');
    expect([poor.correct, poor.answer.winLost > 0.02]).toEqual([false, true]);
  });

  test('in an endgame is judged by the solver', async () => {
    const [, , position, at, word, lost] = readRows('endgame-turns.tsv')[3];
    const game = await nobody.load(position);
    await game.act('play', { at, word });
    const { add, list, answer } = deckOf(game.client);
    await reviewDeeply(game, 10_000);
    await add({ game: game.id, seat: 0 });
    const [{ id }] = (await list()).items;
    const { solution, ...passed } = await answer(id, { move: {} });
    expect(passed).toMatchObject({ correct: false, method: 'endgame', mistake: { equityLost: Number(lost) } });
    expect((await answer(id, { move: { at: solution.at, word: solution.word } })).correct).toBe(true);
  });

  test('works in Spanish tiles', async () => {
    const { card, play } = await withMistake(`${PLAYERS}>a: [CH]ACARES 8G ES +4 4\n`, '?lexicon=spanish');
    expect([card.lexicon, card.view.rack]).toEqual(['spanish', ['A', 'A', 'C', 'CH', 'E', 'R', 'S']]);
    const { solution, answer } = await play('8H', 'ECHAR');
    expect([answer.move.word, answer.equityLost > 8]).toEqual(['E[CH]AR', true]);
    expect((await play(solution.at, solution.word.replace(/[[\]]/g, ''))).correct).toBe(true);
  });

  test('works on a strip', async () => {
    const game = await nobody.create({ variant: 'strip', seed: 8, seats: [{ kind: 'human' }] });
    await game.act('pass');
    const { add, list, answer } = deckOf(game.client);
    await add({ game: game.id });
    const [{ id, position, view }] = (await list()).items;
    expect([position, view.multipliers]).toEqual([null, game.game.multipliers]);
    const { at, word } = (await answer(id, { giveUp: true })).solution;
    expect((await answer(id, { move: { at, word } })).correct).toBe(true);
  });

  test('is for whoever may see the review', async () => {
    const [[host, guest], stranger, solo] = [await nobody.table(2), await newDeck(), await nobody.create()];
    await host.act('pass');
    const request = { game: host.id, seat: 0 };
    expectProblem(await deckOf(nobody).tryAdd(request), 401, 'unauthorized');
    expectProblem(await stranger.tryAdd({ game: solo.id, seat: 0 }), 403, 'hidden-information');
    for (const { client } of [host, guest])
      expectProblem(await deckOf(client).tryAdd(request), 403, 'hidden-information');
    await guest.act('resign');
    expect((await stranger.add(request)).added).toBe(1);
    expect(fieldAtFault(await stranger.tryAdd({ game: host.id }))).toBe('seat');
    expect(fieldAtFault(await stranger.tryAdd({ game: host.id, seat: 2 }))).toBe('seat');
    expectProblem(await stranger.tryAdd({ game: 'none', seat: 0 }), 404, 'not-found');
  });

  test('gives no solution while a game under fair play has its board', async () => {
    const moves = '>a: AAENOTX 8H TAX +20 20\n>b: I 8H ...I +11 11\n>a: AEINRST -T +0 20\n';
    const { list, tryAnswer } = await withMistake(PLAYERS + moves);
    const { id } = (await list()).items.find(({ turn }) => turn === 3);
    const [host, guest] = await nobody.table(2, { fairPlay: true, bag: 'TAXI'.repeat(8), randomOrder: false });
    await host.act('play', { at: '8H', word: 'TAX' });
    await guest.act('play', { at: '8H', word: 'TAXI' });
    expectProblem(await tryAnswer(id, { giveUp: true }), 403, 'fair-play');
    await host.act('resign');
    bodyOf(await tryAnswer(id, { giveUp: true }));
  });
});

describe('an alphagram', () => {
  const SEVENS = { minLength: 7, maxLength: 7, sort: 'probability' };

  test('is made for each set of anagrams of a search, in its order', async () => {
    const { add, list } = await newDeck();
    const query = 'minLength=7&maxLength=7&sort=probability&limit=100';
    const words = bodyOf(await nobody.get(`/v1/lexicons/english/search?${query}`)).items;
    const alphagrams = [...new Set(words.map(({ word }) => [...word].sort().join('')))];
    expect((await add({ lexicon: 'english', search: query })).added).toBe(alphagrams.length);
    const first = await list('due=true&limit=20');
    const rest = await list(`due=true&limit=100&cursor=${first.nextCursor}`);
    expect([...first.items, ...rest.items].map(({ alphagram }) => alphagram)).toEqual(alphagrams);
    expect([first.total, rest.nextCursor]).toEqual([alphagrams.length, null]);

    const more = await add({ search: { ...SEVENS, limit: 500 } });
    expect(more.found - more.added).toBe(alphagrams.length);
    expect((await add({ search: { ...SEVENS, offset: 400, limit: 100 } })).added).toBe(0);
    expect((await add({ search: { ...SEVENS, offset: 500, limit: 100 } })).added).toBeGreaterThan(20);
  });

  test('is right with all its words and no others, even those that the search left out', async () => {
    const { card, say, answer } = await withAlphagram({ pattern: 'TEA' });
    const { words } = bodyOf(await nobody.get('/v1/lexicons/english/anagrams?letters=AET'));
    expect(card).toMatchObject({ alphagram: 'AET', tiles: [...'AET'], wordCount: words.length });
    expect(JSON.stringify(card)).not.toMatch(/TEA|EAT/);
    expect(await say(...words.toReversed(), ' tea ', '')).toMatchObject({ correct: true, solution: { words } });
    expect(await say(...words.slice(1))).toMatchObject({ correct: false, missed: [words[0]], wrong: [] });
    expect(await say(...words, 'aet', 'CAT', '<b>')).toMatchObject({ correct: false, wrong: ['AET', 'CAT', '<B>'] });
    expect(await answer(card.id, { giveUp: true })).toMatchObject({ correct: false, missed: words });
  });

  test('takes Spanish words as they are written', async () => {
    const { card, say } = await withAlphagram({ pattern: 'churro' }, 'spanish');
    expect([card.alphagram, card.wordCount]).toEqual(['[CH]O[RR]U', 1]);
    for (const word of ['churro', '[CH]U[RR]O', 'Chúrro']) expect((await say(word)).correct).toBe(true);
    const other = await withAlphagram({ pattern: 'ñu' }, 'spanish');
    expect([(await other.say('n\u0303u')).correct, (await other.say('nu')).correct]).toEqual([true, false]);
  });

  test.each([
    [{}, 'game'],
    [{ lexicon: 'english' }, 'search'],
    [{ game: 'a', search: {} }, 'game'],
    [{ lexicon: 'klingon', search: {} }, 'lexicon'],
    [{ search: 'limit=1001' }, 'search.limit'],
    [{ search: 'minLength=x' }, 'search.minLength'],
    [{ search: 'patern=Q*' }, 'search.patern'],
    [{ search: { pattern: '^Q.*' } }, 'pattern'],
  ])('%j is refused for its %s', async (body, field) => {
    const { tryAdd, list } = await newDeck();
    expect([fieldAtFault(await tryAdd(body)), (await list()).total]).toEqual([field, 0]);
  });

  test('past a limit changes nothing', async () => {
    const { card, tryAdd, tryAnswer, list } = await withAlphagram({ pattern: 'QI' });
    expect(fieldAtFault(await tryAnswer(card.id, { words: Array(101).fill('QI') }))).toBe('words');
    jest.spyOn(SqlCardStore.prototype, 'count').mockResolvedValueOnce(50_001);
    expectProblem(await tryAdd({ search: 'pattern=Z?' }), 413, 'too-large');
    expect((await list()).items).toEqual([card]);
  });
});

describe('a card', () => {
  test('comes back later each time that it is right, and soon once it is wrong', async () => {
    const { say, list } = await withAlphagram({ pattern: 'QI' });
    const waitAfter = async (word: string) => {
      const wait = Date.parse((await say(word)).dueAt) - time.now();
      time.jump(wait - 1);
      expect([(await list('due=true')).total, (await list('due=false')).total]).toEqual([0, 1]);
      time.jump(1);
      expect((await list('due=true')).total).toBe(1);
      return wait;
    };
    const waits = [await waitAfter('QI'), await waitAfter('QI'), await waitAfter('QI'), await waitAfter('IQ')];
    expect([waits[0], waits[1] >= DAY, waits[2] > 2 * waits[1], waits[3]]).toEqual([
      10 * MINUTE,
      true,
      true,
      10 * MINUTE,
    ]);
    expect((await list()).items).toMatchObject([{ state: 'relearning', answerCount: 4, lapses: 1 }]);
  });

  test('that was missed comes before the new ones', async () => {
    const { card, say, list } = await withAlphagram({ pattern: 'Z??' });
    await say('ZZZZ');
    expect((await list('due=true')).items[0].id).not.toBe(card.id);
    time.jump(MINUTE);
    expect((await list('due=true')).items[0].id).toBe(card.id);
  });

  test('counts each of several answers at one time', async () => {
    const { say, list } = await withAlphagram({ pattern: 'QI' });
    await Promise.all([say('QI'), say('QI'), say('IQ')]);
    expect((await list()).items).toMatchObject([{ answerCount: 3 }]);
  });

  test("is its player's alone, to answer and to delete", async () => {
    const [mine, other] = [await withMistake(), await withAlphagram({ pattern: 'QI' })];
    const { id } = mine.card;
    expectProblem(await other.tryAnswer(id, { giveUp: true }), 404, 'not-found');
    expectProblem(await other.remove(`/${id}`), 404, 'not-found');
    await mine.add({ search: 'pattern=Q??' });
    expect(fieldAtFault(await mine.remove(''))).toBe('kind');
    bodyOf(await mine.remove('?kind=alphagram'));
    expect([(await mine.list()).items, (await other.list('kind=alphagram')).total]).toEqual([[mine.card], 1]);
    expect([(await mine.remove(`/${id}`)).status, (await mine.remove(`/${id}`)).status]).toEqual([204, 404]);
    expect((await mine.add({ game: mine.game.id, seat: 0 })).added).toBe(1);
  });

  test('stays with a guest who makes an account, and goes when its player does', async () => {
    const { client, card } = await withAlphagram({ pattern: 'QI' });
    const { handle, id } = await signUp(client);
    const device = new Client(
      nobody.url,
      bodyOf(await nobody.post('/v1/tokens', { handle, password: PASSWORD })).token,
    );
    const count = jest.spyOn(SqlCardStore.prototype, 'count');
    expect((await deckOf(device).list()).items).toEqual([card]);
    bodyOf(await device.request('delete', '/v1/players/me').send({ password: PASSWORD }));
    expect(await (count.mock.contexts[0] as SqlCardStore).count(id)).toBe(0);
  });

  test('is drilled through the client', async () => {
    const client = new ScrabbleClient({ url: nobody.url() });
    await client.createPlayer();
    await client.addCards({ search: { pattern: 'Q??' } });
    const { items, total } = await client.cards({ due: true });
    expect((await client.answerCard(items[0].id, { giveUp: true })).correct).toBe(false);
    await client.deleteCard(items[0].id);
    expect((await client.cards()).total).toBe(total - 1);
    await client.deleteCards('alphagram');
    expect((await client.cards()).total).toBe(0);
  });
});

describe('with an installed list, and a limit on new games', () => {
  const folder = temporaryFolder();
  const list = join(folder, 'club.sd');
  writeFileSync(list, 'AT\nTA\nCERTAIN\n');
  const server = useServer({ SCRABBLE_LEXICONS: folder, SCRABBLE_MAX_GAMES_PER_HOUR: '2' });

  test('cards go by that list, outlast it, and are added only so often', async () => {
    const game = await server.load(MISSED_BINGO, '?lexicon=club');
    const { add, tryAdd, list: cards, answer, tryAnswer, remove } = deckOf(game.client);
    await add({ game: game.id, seat: 0 });
    await add({ lexicon: 'club', search: 'pattern=AT' });
    expectProblem(await tryAdd({ search: 'pattern=QI' }), 429, 'rate-limited');
    const [position, alphagram] = (await cards()).items;
    expect((await answer(position.id, { move: { at: '8D', word: 'CREATIN' } })).correct).toBe(false);
    expect((await answer(alphagram.id, { words: ['at', 'ta'] })).correct).toBe(true);

    await server.restart(() => writeFileSync(list, 'AT\nCERTAIN\n'));
    expect(await answer(alphagram.id, { words: ['at', 'ta'] })).toMatchObject({ correct: false, wrong: ['TA'] });
    await server.restart(() => rmSync(list));
    expect((await tryAnswer(alphagram.id, { giveUp: true })).body.code).toBe('lexicon-unavailable');
    expect((await cards('kind=alphagram')).items[0]).not.toHaveProperty('wordCount');
    bodyOf(await remove(`/${alphagram.id}`));
  });
});
