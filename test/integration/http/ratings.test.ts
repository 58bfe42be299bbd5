import { SqlGameStore } from '../../../src/store/sql/game-store';
import { Refusal } from '../../../src/util/refusal';
import { bodyOf, expectProblem, useServer } from '../../support/api';
import { FakeTime } from '../../support/fake-time';
import { signUp, tableOf, type Account } from '../../support/people';
import { until } from '../../support/streams';

const time = new FakeTime();
const nobody = useServer({}, time);
afterEach(() => jest.restoreAllMocks());

const [HUMAN, OPEN, COMPUTER] = ['human', 'open', 'computer'].map((kind) => ({ kind }));
const read = async (path: string) => bodyOf(await nobody.get(`/v1/${path}`));
const profileOf = ({ handle }: Account) => read(`players/${handle}`);
const pair = async () => [await signUp(nobody), await signUp(nobody)];

test('a rated game shows in both profiles, their pages and the leaderboard, and no other game does', async () => {
  const [loser, winner] = await pair();
  await (await tableOf(loser, winner))[0].act('resign');
  const tables = [await tableOf(loser, winner, { rated: true }), await tableOf(loser, winner, { rated: true })];
  await tableOf(loser, winner, { rated: true });
  expect(await profileOf(loser)).toMatchObject({ rating: { value: 1500, deviation: 350, games: 0 } });
  const { game } = await tables[0][0].act('resign');
  expect(game.seats.map(({ ratingChange }) => ratingChange)).toEqual([-162.31, 162.31]);
  await tables[1][0].act('resign');

  const { rating, record } = await profileOf(winner);
  expect([Math.round(rating.value), record]).toEqual([1720, { wins: 2, losses: 0, ties: 0 }]);
  const ratings = await read(`players/${winner.handle}/ratings`);
  expect(ratings.items).toMatchObject([rating, { value: 1662.31, deviation: 290.32, gameId: game.id }]);
  const newest = await read(`players/${loser.handle}/games?limit=1`);
  const older = await read(`players/${loser.handle}/games?cursor=${newest.nextCursor}`);
  expect([...newest.items, ...older.items].map(({ id }) => id)).toEqual([tables[1][0].id, game.id]);
  const top = await read('leaderboard?limit=1');
  expect([...top.items, ...(await read(`leaderboard?cursor=${top.nextCursor}`)).items]).toMatchObject([
    { rank: 1, handle: winner.handle },
    { rank: 2, handle: loser.handle },
  ]);
});

test('a tie counts half', async () => {
  const players = await pair();
  const seats = await tableOf(players[0], players[1], {
    rated: true,
    rules: { passLimit: 2 },
    tileValues: Object.fromEntries([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => [letter, 0])),
  });
  for (const seat of seats) await seat.act('pass');
  expect(await profileOf(players[0])).toMatchObject({
    rating: { value: 1500, deviation: 290.32 },
    record: { ties: 1 },
  });
});

test('a loss on time counts, with nobody there', async () => {
  const players = await pair();
  await tableOf(players[0], players[1], { rated: true, rules: { clock: { initialMs: 1000 } } });
  await until(async () => (await time.advance(500), (await profileOf(players[1])).record.wins === 1));
});

test('the rating stands or falls with the end of its game, and counts once', async () => {
  const players = await pair();
  const [seat] = await tableOf(players[0], players[1], { rated: true });
  const resign = () => seat.try('resign').set('Idempotency-Key', 'the-key-of-one-resignation');
  jest.spyOn(SqlGameStore.prototype, 'append').mockRejectedValueOnce(new Refusal('busy', 'The disk is full.'));
  await resign().expect(503);
  expect((await profileOf(players[0])).rating.games).toBe(0);
  await resign().expect(200);
  await nobody.restart();
  await resign().expect(200);
  await seat.act('rematch');
  expect((await profileOf(players[0])).rating).toEqual({ value: 1337.69, deviation: 290.32, games: 1 });
});

test.each([
  ['rated', { seats: [HUMAN, HUMAN] }],
  ['rated', { seats: [OPEN, COMPUTER] }],
  ['rated', { seats: [HUMAN, OPEN, OPEN] }],
  ['seed', { seed: 1 }],
  ['bag', { bag: 'A'.repeat(20) }],
  ['minSeats', { minSeats: 1 }],
  ['fairPlay', { fairPlay: false }],
  ['fairPlay', { rated: false, fairPlay: true, seats: [HUMAN, COMPUTER] }],
])('%s is refused in %j', async (field, options) => {
  const answer = await (await signUp(nobody)).post('/v1/games', { seats: [HUMAN, OPEN], rated: true, ...options });
  expect(expectProblem(answer, 400, 'invalid-request').errors).toMatchObject([{ field }]);
});

test('a guest can neither make a rated game nor join one', async () => {
  const options = { seats: [HUMAN, OPEN], rated: true };
  const [{ id }, { client: guest }] = [await (await signUp(nobody)).create(options), await nobody.create()];
  for (const caller of [nobody, guest]) {
    expectProblem(await caller.post('/v1/games', options), 403, 'account-required');
    expectProblem(await caller.at(id).try('join', { name: 'Guest' }), 403, 'account-required');
  }
});

test('under fair play, the board is neither exported nor analysed from its second play until the end', async () => {
  const cgp = (rows: string[]) =>
    `${[...Array(7).fill('15'), ...rows, ...Array(8 - rows.length).fill('15')].join('/')} EIOUS/ 0/0 0`;
  const [onePlay, twoPlays] = [cgp(['7TAX5']), cgp(['7TAXI4'])];
  const disguises = [cgp(['7tAXi4']), cgp([...'TAXI'].map((letter) => `7${letter}7`))];
  const analyse = (route: string, position: string, more = {}) =>
    nobody.post(`/v1/analysis/${route}`, { position, ...more });
  const [first, second] = await nobody.table(2, { fairPlay: true, bag: `TAXEEEEI${'E'.repeat(30)}` });
  expectProblem(await first.get('/export?format=cgp'), 403, 'hidden-information');
  await first.act('play', { at: '8H', word: 'TAX' });
  await analyse('moves', onePlay).expect(200);
  await second.act('play', { at: '8H', word: 'TAXI' });

  await nobody.restart();
  const copy = await nobody.load(twoPlays);
  await copy.act('play', { at: '8H', word: 'TAXIS' });
  const answers = await Promise.all([
    copy.get('/review'),
    copy.try('reviews'),
    ...['moves', 'simulation', 'endgame', 'pre-endgame', 'position'].map((route) => analyse(route, twoPlays)),
    ...disguises.map((position) => analyse('moves', position)),
    analyse('position', onePlay, { line: [{ move: { at: '8H', word: 'TAXI' } }] }),
    analyse('inference', onePlay, { move: { at: '8H', word: 'TAXI' } }),
    (await nobody.load(twoPlays)).get('/hints'),
  ]);
  for (const answer of answers) expectProblem(answer, 403, 'fair-play');
  await first.act('resign');
  await analyse('moves', twoPlays).expect(200);
  await first.get('/export?format=cgp').expect(200);
});
