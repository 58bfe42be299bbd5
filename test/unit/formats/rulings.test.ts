/** A game that a director has ended keeps its scores and its winners in every format. */
import fc from 'fast-check';
import type { GameRecord } from '../../../src/formats/game-record';
import { nextTimeout } from '../../../src/rules/clock';
import { endingByRuling } from '../../../src/rules/ending';
import type { Ruling } from '../../../src/rules/state/events';
import { appendEvents, playableEventsBeforeTurn, replay } from '../../../src/rules/state/replay';
import { gamePlans, playRandomGame, type Plan } from '../../support/random-games';
import { read, write } from '../../support/records';
import { refusalOf } from '../../support/table';

const FORMATS = ['json', 'scrabble', 'gcg', 'cgp'] as const;
const EMPTY_BOARD = Array(15).fill(15).join('/');

const rulings = fc.record({
  reason: fc.constantFrom('forfeit' as const, 'adjudication' as const),
  winners: fc.subarray([0, 1]),
});

/** The game before that turn, or the last before it that was in play, and then the ruling. */
function ruledAt(whole: GameRecord, turn: number, ruling: Ruling): GameRecord {
  const game = replay(whole.state.setup, playableEventsBeforeTurn(whole.events, turn));
  if (game.state.result) return ruledAt(whole, turn - 1, ruling);
  const ms = Math.min(700, nextTimeout(game.state)?.inMs ?? 0);
  return { ...whole, ...appendEvents(game, endingByRuling(game.state, ruling, ms)) };
}

/** CGP lists the mover first. */
function outcomeOf({ state: { seats, result, toMove, board } }: GameRecord, isFromMover: boolean) {
  const order = isFromMover && toMove === 1 ? [1, 0] : [0, 1];
  return [board, result?.reason, order.map((seat) => [seats[seat].score, result?.winners.includes(seat)])];
}

function expectRoundTrips(game: GameRecord) {
  for (const format of FORMATS) {
    const text = write(game, format);
    const { record, warnings } = read(text);
    expect([outcomeOf(record, format === 'cgp'), write(record, format)]).toEqual([
      outcomeOf(game, format === 'cgp'),
      text,
    ]);
    expect(warnings.filter(({ code }) => code !== 'unknown-word')).toEqual([]);
    if (format === 'json') expect(record.state.seats).toEqual(game.state.seats);
    expect(outcomeOf(read(write(record, 'json')).record, false)).toEqual(outcomeOf(record, false));
  }
}

test('at any turn, and before the first', () => {
  const turnCounts: number[] = [];
  fc.assert(
    fc.property(gamePlans, fc.nat(20), rulings, (plan, turn, ruling) => {
      const whole = playRandomGame({ ...plan, kinds: ['human', 'human'], steps: 25 });
      const game = ruledAt(whole, turn + 1, ruling);
      turnCounts.push(game.state.turns.length);
      expectRoundTrips(game);
    }),
    { numRuns: 40 },
  );
  expect([Math.min(...turnCounts), Math.max(...turnCounts) > 10]).toEqual([0, true]);
});

test('a last play that could still be challenged is not taken to have ended the game', () => {
  const rules = { preset: 'tournament', invalidWord: 'challenge', endOn: 'out' } as Plan['rules'];
  const plan = { kinds: ['human', 'human'], side: 15, rackSize: 3, tileCount: 8, steps: 30, rules } as Plan;
  const games = Array.from({ length: 12 }, (_, seed) => playRandomGame({ ...plan, seed }))
    .filter(({ state }) => state.result?.reason === 'out')
    .map((whole) => ruledAt(whole, whole.state.turns.length, { reason: 'adjudication', winners: [1] }))
    .filter(({ state }) => state.seats.some(({ rack }) => rack.length === 0));
  expect(games.length).toBeGreaterThan(0);
  games.forEach(expectRoundTrips);
});

test('GCG has the ruling only in free text, which other programs pass over', () => {
  const whole = playRandomGame({ ...fc.sample(gamePlans, 1)[0], kinds: ['human', 'human'], steps: 0 });
  const text = write(ruledAt(whole, 1, { reason: 'forfeit', winners: [] }), 'gcg');
  expect(text.trim().split('\n').at(-1)).toBe(
    '#description scrabble-server: the game is over (forfeit), won by nobody',
  );
});

test.each(['walkover 1', 'forfeit 3', 'forfeit 0', 'forfeit one', ''])('CGP refuses the ruling "%s"', (ruling) => {
  expect(refusalOf(() => read(`${EMPTY_BOARD} / 0/0 0 scrabble-server-ruling ${ruling};`)).detail).toBe(
    'Line 1: scrabble-server-ruling takes forfeit or adjudication, and then any winners, from 1 to 2.',
  );
});

test('JSON refuses a winner who has no seat, and a ruling on a game that its turns have ended', () => {
  const json = JSON.parse(write(read(`${EMPTY_BOARD} / 0/0 0`).record, 'json'));
  const refusal = (more: object) => refusalOf(() => read(JSON.stringify({ ...json, bag: undefined, ...more }))).detail;
  expect(refusal({ result: { reason: 'forfeit', winners: [2] } })).toContain('no such seat');
  const turns = [{ seat: 0, type: 'resign', score: 0 }];
  expect(refusal({ turns, result: { reason: 'forfeit', winners: [1] } })).toContain('"resignation"');
});
