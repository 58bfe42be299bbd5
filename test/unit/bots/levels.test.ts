import { endgameOf } from '../../../src/analysis/cgp-scenario';
import { chooseAction, LEVELS } from '../../../src/bots/levels';
import { rackTilesOf } from '../../../src/core/board';
import { BLANK, totalValue } from '../../../src/core/tiles';
import { MoveList } from '../../../src/engine/movegen/move-list';
import { compileWordList, writeWordList } from '../../../src/lexicon/word-list';
import { startGame } from '../../../src/rules/state/opening';
import { botViewFor, choiceOf } from '../../support/bots';
import { generator, rankPlays, readRows, scenarioAt } from '../../support/search';
import { english, spell, Table, tiles, tileSet } from '../../support/table';

const played = (level, table: Table) => {
  const event = table.act(choiceOf(level, table.state));
  return event.type === 'play' ? `${spell(event.words[0].tiles)} ${event.score}` : event.type;
};

describe('greedy', () => {
  test('makes the top-scoring play', () => {
    expect(played('greedy', new Table({ racks: ['QUAKEVV'], bag: 'EEEEEEE' }))).toBe('QUAKE 56');
  });

  test.each([
    ['all its letters', 'EEEEEEEE', {}, { type: 'exchange', tiles: tiles('VVVVVVV') }],
    ['as many as the bag holds', 'EE', {}, { type: 'exchange', tiles: tiles('VV') }],
    ['nothing if the rules forbid it', 'EEEEEE', { exchangeMinBag: 7 }, { type: 'pass' }],
  ])('with no play, exchanges %s', (_what, bag, rules, action) => {
    expect(choiceOf('greedy', new Table({ racks: ['VVVVVVV'], bag, rules }).state)).toEqual(action);
  });
});

describe('static', () => {
  const opening = (rack: string) => new Table({ racks: [rack, 'EEEEEEE'], bag: 'AEINRSTAEINRST' });

  test('exchanges a bad rack that greedy would play', () => {
    expect([played('static', opening('IIIUUUN')), played('greedy', opening('IIIUUUN'))]).toEqual([
      'exchange',
      expect.stringMatching(/ \d+$/),
    ]);
  });

  test('with a list of a few words, plays what it can and otherwise exchanges everything', () => {
    const { lexicon } = compileWordList('few', Buffer.from('at\ncat\ndog'), tileSet);
    const choice = (rack: string) => choiceOf('static', opening(rack).state, 1, lexicon);
    expect([choice('?TERSIN').type, choice('EINRSSL')]).toEqual([
      'play',
      { type: 'exchange', tiles: tiles('EILNRSS') },
    ]);
  });

  test('keeps a blank that greedy spends for a few points', () => {
    const blanksLeft = (level) => {
      const table = opening('?FOXWUV');
      played(level, table);
      return table.state.seats[0].rack.filter((tile) => tile === BLANK).length;
    };
    expect([blanksLeft('static'), blanksLeft('greedy')]).toEqual([1, 0]);
  });
});

describe('on one row', () => {
  const row = (racks: string[], bag: string, last = '') =>
    new Table({ grid: [['', '', '', last]], start: { row: 0, col: 0 }, racks, bag, rackSize: 4 });

  test('minimax gives up points to keep a premium square out of reach', () => {
    const table = () => row(['CATV', 'SSSS'], 'SSSS', '9W');
    expect([played('greedy', table()), played('minimax', table())]).toEqual(['VAC 8', 'AT 2']);
  });
});

describe('expert, with a rack that it would exchange', () => {
  const stuck = (scores: number[], rules: object, passes: number) => {
    const table = new Table({ board: 'CRANE', racks: ['EEEEEEE', 'EEEEEEE'], bag: 'AEINRST'.repeat(5), scores, rules });
    table.pass(passes);
    const { seats, toMove } = table.state;
    return { ...table.state, seats: seats.with(toMove, { ...seats[toMove], rack: tiles('IIIUUUV') }) };
  };

  test('plays instead, if that would let an opponent that leads end the game', () => {
    const choices = [0, 4].map(
      (passes) => choiceOf('expert', stuck([0, 40], { preset: 'tournament' }, passes), 8000).type,
    );
    expect(choices).toEqual(['exchange', 'play']);
  });

  test('passes instead, if that wins', () => {
    expect(choiceOf('expert', stuck([20, 60], { passLimit: 2 }, 1)).type).toBe('pass');
  });
});

test.each(LEVELS)('%s lists no plays of many blanks when it has no time', (level) => {
  const { state } = new Table({ board: 'CRANE', racks: ['????????ESTA', '????????ESTA'], rackSize: 12 });
  const offers = jest.spyOn(MoveList.prototype, 'offer');
  expect(chooseAction(level, botViewFor(state), { generator, budget: { spent: () => 1 } }).type).toBe('play');
  expect(offers.mock.calls.length).toBeLessThan(200_000);
  offers.mockRestore();
});

test.each(['easy', 'casual', 'medium', 'club', 'greedy', 'bigram', 'static', 'positional'] as const)(
  '%s makes its usual move even with no time',
  (level) => {
    const { state } = new Table({ board: 'CRANE', racks: ['AEINR??'] });
    expect(chooseAction(level, botViewFor(state), { generator, budget: { spent: () => 1 } })).toEqual(
      choiceOf(level, state),
    );
  },
);

test('expert plays both sides of an endgame to its exact spread', () => {
  for (const [cgp, spread] of readRows('endgames.tsv').slice(0, 12)) {
    const { setup, board, rack, opponentRack } = endgameOf(scenarioAt(cgp));
    const table = new Table({ racks: ['A'] });
    const position = { board, racks: [rack, opponentRack], scores: [0, 0], bag: [], toMove: 0 };
    table.state = startGame(setup, position).state;
    while (table.state.status === 'active') table.act(choiceOf('expert', table.state, Infinity));
    expect(table.scores[0] - table.scores[1]).toBe(Number(spread));
  }
});

test('bigram makes the top-scoring play of the first subset in its ranking that has one', () => {
  const pairs = new Map<string, number>();
  let pairCount = 0;
  for (const word of writeWordList(english).split('\n')) {
    for (let at = 2; at <= word.length; at++, pairCount++) {
      pairs.set(word.slice(at - 2, at), (pairs.get(word.slice(at - 2, at)) ?? 0) + 1);
    }
  }
  const promiseOf = (used: number[]) => {
    const letters = [...spell(used.filter((tile) => tile !== BLANK))];
    const counts = letters.flatMap((a, i) => letters.map((b, j) => (i === j ? 0 : (pairs.get(a + b) ?? 0))));
    return Math.exp(counts.reduce((sum, count) => sum + count, 0) / pairCount) * totalValue(tileSet, used);
  };
  for (const [cgp] of readRows('positions.tsv').filter((_, index) => index % 25 === 0)) {
    const { setup, board, rack } = scenarioAt(cgp);
    const [expected] = rankPlays({ lexicon: english, setup, board, rack })
      .plays.map(({ placements, score }) => ({
        promise: promiseOf(rackTilesOf(placements)),
        size: placements.length,
        score,
      }))
      .sort((a, b) => b.promise - a.promise || b.size - a.size || b.score - a.score);
    const table = new Table({ racks: ['A'] });
    table.state = startGame(setup, { board, racks: [rack, [0]], scores: [0, 0], bag: [0], toMove: 0 }).state;
    const event = table.act(choiceOf('bigram', table.state));
    expect(event.type === 'play' ? [promiseOf(rackTilesOf(event.placements)), event.score] : undefined).toEqual(
      expected && [expected.promise, expected.score],
    );
  }
});
