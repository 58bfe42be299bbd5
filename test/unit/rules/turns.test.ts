import { refusalOf, spell, Table } from '../../support/table';

const sorted = (text: string) => [...text].sort().join('');

describe('exchange', () => {
  test('draws first, then returns the old tiles', () => {
    const table = new Table({ racks: ['QAEV?OU'], bag: 'STR' });
    table.exchange('V?Q');
    expect([table.racks[0], sorted(spell(table.state.bag))]).toEqual(['AEOUSTR', '?QV']);
  });

  test.each([
    ['bag-too-small', 'QAE', 'ST', {}],
    ['bag-too-small', 'Q', 'STRING', { preset: 'tournament' as const }],
    ['bag-too-small', 'Q', '', { exchangeMinBag: 0 }],
    ['tiles-not-in-rack', 'QQQ', 'S', {}],
    ['no-tiles', '', 'ST', {}],
  ])('%s for %j with the bag %j', (code, returned, bag, rules) => {
    expect(refusalOf(() => new Table({ racks: ['QAEVIOU'], bag, rules }).exchange(returned)).code).toBe(code);
  });

  test('a tournament allows it with exactly seven in the bag', () => {
    expect(new Table({ racks: ['QAEVIOU'], bag: 'STRINGS', rules: { preset: 'tournament' } }).exchange('Q').type).toBe(
      'exchange',
    );
  });
});

test('seats move in order, and only in turn', () => {
  const table = new Table({ racks: ['A', 'B', 'C'] });
  expect(refusalOf(() => table.act({ type: 'pass' }, 1)).code).toBe('not-your-turn');
  table.pass(4);
  expect(table.history).toEqual(['0 pass 0', '1 pass 0', '2 pass 0', '0 pass 0']);
});

describe('going out', () => {
  const goOut = (options = {}) => {
    const table = new Table({ racks: ['AT', 'QI', 'Z?'], ...options });
    table.play('8H AT');
    return table;
  };

  test('transfer moves each rack to the finisher, as turns of their own', () => {
    const table = goOut();
    expect(table.history).toEqual(['0 play 4', '0 end-rack 21', '1 end-rack -11', '2 end-rack -10']);
    expect(table.state.result).toEqual({ reason: 'out', winners: [0] });
    expect(refusalOf(() => table.pass()).code).toBe('game-finished');
  });

  test('double gives the finisher twice the sum', () =>
    expect(goOut({ rules: { endRack: 'double' } }).scores).toEqual([46, 0, 0]));

  test('the finisher need not win', () => expect(goOut({ scores: [0, 100, 0] }).state.result?.winners).toEqual([1]));

  test('a level score goes to the seat that led before racks were counted', () => {
    expect(goOut({ scores: [0, 36, 0] }).state.result?.winners).toEqual([1]);
    expect(goOut({ scores: [0, 36, 0], rules: { tieBreak: 'none' } }).state.result?.winners).toEqual([0, 1]);
  });

  test('drawing the last tile does not end the game, unless endOn says so', () => {
    expect(goOut({ bag: 'E', rackSize: 2 }).state.status).toBe('active');
    const table = goOut({ bag: 'E', rackSize: 2, rules: { endOn: 'bag-empty' } });
    expect([table.state.result?.reason, table.scores]).toEqual(['bag-empty', [54, 0, 0]]);
  });
});

describe('stalemate', () => {
  const table = (racks: string[], rules = {}) => new Table({ racks, bag: 'EEEEEEEEEE', rackSize: 2, rules });

  test('two passes each end it, and each seat loses its own rack', () => {
    const game = table(['AT', 'QI']);
    game.pass(3);
    expect(game.state.status).toBe('active');
    game.pass();
    expect([game.scores, game.state.result]).toEqual([[-2, -11], { reason: 'stalemate', winners: [0] }]);
  });

  test('a lone player loses the rack too', () => {
    const game = table(['QI']);
    game.pass(2);
    expect([game.scores, game.state.result?.reason]).toEqual([[-11], 'stalemate']);
  });

  test('seats that are still level all win', () => {
    const game = table(['AT', 'IN']);
    game.pass(4);
    expect(game.state.result?.winners).toEqual([0, 1]);
  });

  test('an exchange breaks a run of passes, but not a run of scoreless turns', () => {
    const game = table(['AT', 'QI']);
    game.pass(3);
    game.exchange('Q');
    game.pass();
    expect(game.state.status).toBe('active');
    game.pass();
    expect(game.state.result?.reason).toBe('stalemate');
  });

  test('a play for no points leaves tiles on the board, and so breaks the run', () => {
    const game = table(['??', 'QI'], { preset: 'tournament', bingoBonus: 0 });
    game.pass(4);
    expect(game.play('8H at').score).toBe(0);
    game.pass(5);
    expect(game.state.status).toBe('active');
  });

  test('the limits grow with the seats', () => {
    const { rules } = table(['AA', 'AA', 'AA', 'AA']).state.setup;
    expect([rules.passLimit, rules.scorelessLimit]).toEqual([8, 12]);
  });
});

describe('resigning', () => {
  test('loses a game of two, whatever the score, and counts no racks', () => {
    const table = new Table({ racks: ['AT', 'QI'], scores: [0, 300] });
    table.resign(1);
    expect([table.scores, table.state.result]).toEqual([[0, 300], { reason: 'resignation', winners: [0] }]);
  });

  test('a lone player who resigns has not won', () => {
    const table = new Table({ racks: ['AT'] });
    table.resign(0);
    expect(table.state.result).toEqual({ reason: 'resignation', winners: [] });
  });

  test('with three, the tiles go back, the seat is skipped, and a short rack refills in full', () => {
    const table = new Table({ racks: ['AT', 'QIZZZ', 'EE'] });
    table.resign(1);
    expect([table.state.toMove, table.state.bag.length]).toEqual([0, 5]);
    table.play('8H AT');
    expect([table.state.toMove, sorted(table.racks[0]), table.state.status]).toEqual([2, 'IQZZZ', 'active']);
    expect(refusalOf(() => table.resign(1)).code).toBe('not-your-turn');
  });
});
