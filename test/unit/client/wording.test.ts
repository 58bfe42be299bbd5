import { describeChanges } from '../../../src/client/changes';
import { clockText, nameOf, outcomeText, tableText, turnText } from '../../../src/client/wording';

const seats = [
  { name: 'North', score: 300 },
  { name: 'South', score: 300 },
];
const game = (more = {}) => ({ variant: 'classic', seats, ...more }) as never;

test.each([
  [{ type: 'forfeit', reason: 'invalid-words' }, 'North lost the turn for an invalid word.'],
  [{ type: 'exchange', exchangedCount: 1, exchanged: ['Q'] }, 'North exchanged 1 tile.'],
  [{ type: 'challenge-bonus', score: 5, challenger: 1 }, 'North gained 5 for a failed challenge by South.'],
  [{ type: 'end-rack', score: -6, counted: ['CH', 'A'] }, 'North lost 6 for unplayed tiles: CH A.'],
  [{ type: 'play', word: 'PO[LL]O', at: '8H', score: 28 }, 'North played POLLO at 8H for 28.'],
  [{ type: 'time-penalty', score: -20 }, 'North lost 20 for overtime.'],
  [{ type: 'resign', reason: 'time' }, 'North ran out of time.'],
  [{ type: 'something-new' }, 'North something-new.'],
])('%j reads "%s"', (turn, text) => {
  expect(turnText(game(), { seat: 0, score: 0, ...turn } as never)).toBe(text);
});

test.each([
  [[1], 'South won with 300.'],
  [[0, 1], 'North and South tied on 300.'],
  [[], 'Nobody won.'],
])('winners %j read "%s"', (winners, text) => {
  expect(outcomeText(game({ result: { winners } }))).toBe(text);
});

test.each([
  [0, '0:00'],
  [59_001, '1:00'],
  [-61_000, '-1:01'],
  [3_723_000, '1:02:03'],
])('%d ms on a clock read %s', (ms, text) => {
  expect(clockText(ms)).toBe(text);
});

const open = { kind: 'open', name: null, ready: false, reserved: false, invite: null };
const kept = { ...open, reserved: true, invite: 'south' };

test.each([
  [open, 'Open seat'],
  [kept, 'Kept for south'],
  [{ ...kept, invitesMe: true }, 'Kept for you'],
  [{ ...kept, invite: null }, 'Kept for a player'],
])('the seat %j is called "%s"', (seat, text) => {
  expect(nameOf(game({ seats: [seat] }), 0)).toBe(text);
});

test("a table's title cannot steer a terminal", () => {
  expect(tableText(game({ title: '\u001b[2J', rated: true }))).toBe('North, South ("\ufffd[2J", rated)');
});

describe('the news between two states', () => {
  const stateOf = (more: object) => ({ game: game({ failedChallenges: [], ...more }), turns: [], chat: [] }) as never;
  const waiting = (seat: object) => stateOf({ status: 'waiting', seats: [seats[0], seat] });
  const rated = [161.6, -161.6].map((ratingChange, seat) => ({ ...seats[seat], ratingChange }));
  const over = { status: 'finished', seats: rated };

  test('tells an invitation that is accepted from one that is not', () => {
    expect(describeChanges(waiting(kept), waiting({ ...open, name: 'South' }))).toEqual(['South has sat down.']);
    expect(describeChanges(waiting(kept), waiting(open))).toEqual([
      'The invitation to south was declined or withdrawn.',
    ]);
  });

  test('gives the ratings and the offer of a rematch once each', () => {
    const offered = stateOf({ ...over, rematchId: 'next' });
    expect(describeChanges(stateOf({ status: 'active' }), stateOf(over)).at(-1)).toBe(
      'Ratings: North +162, South -162.',
    );
    expect(describeChanges(stateOf(over), offered)).toEqual(['A rematch has been offered.']);
    expect(describeChanges(offered, offered)).toEqual([]);
  });
});

test.each([
  ['forfeit', [1], 'The game ended by forfeit. South won.'],
  ['forfeit', [], 'The game ended by forfeit. Nobody won.'],
  ['adjudication', [0, 1], 'The director decided the result. North and South tied.'],
])('a table that ends by %s for %j is not said to have begun, or to be won on points', (reason, winners, text) => {
  const live = (more: object) => ({ game: game({ failedChallenges: [], ...more }), turns: [], chat: [] }) as never;
  const [waiting, over] = [
    live({ status: 'waiting', paused: true }),
    live({ status: 'finished', result: { reason, winners } }),
  ];
  expect(describeChanges(waiting, over)).toEqual([text, 'Final scores: North 300, South 300.']);
});
