import type { GameOptions } from '../../../src/app/games/new-game';
import { timeLeftIn } from '../../../src/app/scheduling/time-left';
import { TestApp } from '../../support/app';

const WINDOW_MS = 8000;
const [HUMAN, COMPUTER, OPEN] = [{ kind: 'human' }, { kind: 'computer' }, { kind: 'open' }] as const;
const RULES = { invalidWord: 'challenge', challengePenalty: 'none', clock: { initialMs: 5000 } } as const;
const TAX = { at: '8H', word: 'TAX' };

let app: TestApp;
beforeEach(async () => (app = await TestApp.start()));
afterEach(() => expect(app.errors).toEqual([]));

/** The host is on turn, the computer is next, and guests fill the seats after it. */
async function table(options: GameOptions = {}, guestCount = 1) {
  const seats = [HUMAN, COMPUTER, ...Array(guestCount).fill(OPEN)];
  const host = await app.create({ seats, seed: 8, rules: RULES, ...options });
  const players = [host];
  while (players.length <= guestCount) {
    const { player } = await app.services.tables.join(host.gameId, undefined, { name: `Guest ${players.length}` });
    players.push({ ...host, player });
  }
  for (const player of players) await app.services.tables.ready(player, true);
  return players;
}

const windowLeft = async (me) => timeLeftIn(await app.game(me), app.services.uptime.now()).challengeWindowMs;
const computerClock = async (me) => (await app.game(me)).state.seats[1].clockMs;

test('the computer waits for longer than its own clock, and pays nothing for that', async () => {
  const [host] = await table();
  await app.services.moves.play(host, TAX);
  await app.time.advance(WINDOW_MS - 1);
  expect([await app.history(host), await windowLeft(host)]).toEqual([['0 play'], 1]);
  await app.time.advance(1);
  expect([await app.history(host), await windowLeft(host)]).toEqual([['0 play', '1 play'], undefined]);
  expect(await computerClock(host)).toBe(5000);
  await app.time.advance(5001);
  expect((await app.history(host)).at(2)).toBe('2 resign');
});

test('a challenge ends the wait, and the clocks go on from then', async () => {
  const [host, guest] = await table();
  await app.services.moves.play(host, TAX);
  await app.time.advance(3000);
  await app.services.moves.challenge(guest);
  await app.time.advance(1000);
  await app.services.moves.pass(guest);
  expect(await app.history(host)).toEqual(['0 play', '1 play', '2 pass']);
  expect((await app.game(host)).state.seats.map(({ clockMs }) => clockMs)).toEqual([5000, 5000, 4000]);
});

test('the wait goes on after a crash', async () => {
  const [host] = await table();
  await app.services.moves.play(host, TAX);
  await app.time.advance(3000);
  await app.crashAndRestart(3_600_000);
  await app.time.advance(4999);
  expect(await app.history(host)).toEqual(['0 play']);
  await app.time.advance(1);
  expect([await app.history(host), await computerClock(host)]).toEqual([['0 play', '1 play'], 5000]);
});

test.each([true, false])('with autoplay %s, nobody at a table can hurry the computer', async (autoplay) => {
  const players = await table({ autoplay });
  await app.services.moves.play(players[0], TAX);
  const answers = Promise.all(players.map((player) => app.services.moves.computerMove(player)));
  await app.time.advance(WINDOW_MS - 1);
  expect(await app.history(players[0])).toEqual(['0 play']);
  await app.time.advance(1);
  expect((await answers).map(({ turns }) => turns.map(({ event }) => event.seat))).toEqual([[1], [1]]);
  expect(await computerClock(players[0])).toBe(5000);
});

test('a resignation does not renew the wait, and ends it once nobody is left to challenge', async () => {
  const [host, first, second] = await table({}, 2);
  await app.services.moves.play(host, TAX);
  await app.time.advance(3000);
  await app.services.moves.resign(first);
  expect(await windowLeft(host)).toBe(5000);
  await app.services.moves.resign(second);
  await app.time.advance(0);
  expect(await app.history(host)).toEqual(['0 play', '2 resign', '3 resign', '1 play']);
});

test('on one screen the computer waits too, until its owner asks it to move', async () => {
  const me = await app.create({ seats: [HUMAN, COMPUTER, HUMAN], seed: 8, rules: RULES, autoplay: true });
  await app.services.moves.play(me, TAX);
  await app.time.advance(1000);
  expect(await windowLeft(me)).toBe(7000);
  await app.services.moves.computerMove(me);
  expect([await app.history(me), await computerClock(me)]).toEqual([['0 play', '1 play'], 5000]);
});

test.each<[string, GameOptions]>([
  ['there are no challenges', { seats: [HUMAN, COMPUTER, HUMAN] }],
  ['no other person plays', { seats: [HUMAN, COMPUTER], rules: RULES }],
])('there is no wait where %s', async (_, options) => {
  const me = await app.create({ ...options, seed: 8, autoplay: true });
  await app.services.moves.play(me, TAX);
  await app.time.advance(0);
  expect(await app.history(me)).toEqual(['0 play', '1 play']);
});
