import fc from 'fast-check';
import { chooseAction, LEVELS } from '../../src/bots/levels';
import { playGame } from '../../src/bots/self-play/play-game';
import { seededRandom, shuffled } from '../../src/core/random';
import { BLANK } from '../../src/core/tiles';
import { createSetup } from '../../src/rules/setup';
import { dealRacks, startGame } from '../../src/rules/state/opening';
import { choiceOf } from '../support/bots';
import { buildRandomBoard, randomBoardPlans } from '../support/random-boards';
import { budgetOf, generator } from '../support/search';
import { standard, Table, tileSet } from '../support/table';

describe.each(LEVELS)('%s', (level) => {
  const choose = (botView) => chooseAction(level, botView, { generator, budget: budgetOf(150) });

  test('makes the same move whatever the hidden racks and the order of the bag', () => {
    const random = seededRandom(3);
    const setup = createSetup({ seatCount: 3, tileSet, grid: standard });
    const table = new Table({ racks: ['A'] });
    table.state = startGame(setup, dealRacks(setup, shuffled(tileSet.tiles, random).slice(0, 50))).state;
    while (table.state.status === 'active') {
      const { seats, bag, toMove } = table.state;
      const hidden = shuffled([...bag, ...seats.flatMap(({ rack }, seat) => (seat === toMove ? [] : rack))], random);
      const dealtAgain = seats.map((each, seat) =>
        seat === toMove ? each : { ...each, rack: hidden.splice(0, each.rack.length) },
      );
      const action = choiceOf(level, table.state, 600);
      expect(choiceOf(level, { ...table.state, seats: dealtAgain, bag: hidden }, 600)).toEqual(action);
      table.act(action);
    }
    expect(table.state.turns.length).toBeGreaterThan(8);
  });

  test('plays only legal moves, to the end, on any board with any rack size, seats and rules', () => {
    const games = fc.record({
      plan: randomBoardPlans,
      seatCount: fc.integer({ min: 1, max: 4 }),
      preset: fc.constantFrom('home' as const, 'tournament' as const),
      endOn: fc.constantFrom('out' as const, 'bag-empty' as const),
    });
    let plays = 0;
    fc.assert(
      fc.property(games, ({ plan, seatCount, preset, endOn }) => {
        const { lexicon, setup: solo, randomRack } = buildRandomBoard({ ...plan, blanks: plan.blanks % 2 });
        const { rules } = createSetup({ seatCount, tileSet, grid: standard, rules: { preset, endOn } });
        const setup = { ...solo, seatCount, rules: { ...rules, invalidWord: 'reject' as const } };
        const bag = Array.from({ length: seatCount + 1 }, randomRack).flat();
        plays += playGame({ lexicon, setup, tiles: bag }, [plan.seed], choose).board.filter((tile) => tile >= 0).length;
      }),
      { numRuns: 25 },
    );
    expect(plays).toBeGreaterThan(50);
  });

  test('plays a rack of seven blanks', () => {
    const table = new Table({ board: '.......CAT', racks: ['???????', '???????'], bag: 'EEEEEEEEEE' });
    expect(table.state.seats[0].rack).toEqual(Array(7).fill(BLANK));
    expect(table.act(choiceOf(level, table.state, 20)).type).toMatch(/play|exchange/);
  });

  test('exchanges with no play, and passes if it may not', () => {
    const choice = (bag: string) => choiceOf(level, new Table({ racks: ['VVVVVVV', 'E'], bag }).state).type;
    expect([choice('EEEEEEEE'), choice('')]).toEqual(['exchange', 'pass']);
  });
});
