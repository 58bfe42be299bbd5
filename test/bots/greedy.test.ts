import { greedy } from '../../src/bots/greedy';
import { MoveGenerator } from '../../src/engine/move-generator';
import { sightOfSeat, viewGame } from '../../src/rules/view';
import { english, Table, tiles } from '../support/table';

const choice = (table: Table) =>
  greedy({ lexicon: english, view: viewGame(table.state, sightOfSeat(0)), seat: 0 }, new MoveGenerator());

test('makes the top-scoring play', () => {
  const table = new Table({ racks: ['QUAKEVV'], bag: 'EEEEEEE' });
  table.act(choice(table));
  expect(table.history).toEqual(['0 play 56']);
});

test.each([
  ['all its letters', 'EEEEEEEE', {}, { type: 'exchange', tiles: tiles('VVVVVVV') }],
  ['as many as the bag holds', 'EE', {}, { type: 'exchange', tiles: tiles('VV') }],
  ['nothing if the bag is empty', '', {}, { type: 'pass' }],
  ['nothing if the rules forbid it', 'EEEEEE', { exchangeMinBag: 7 }, { type: 'pass' }],
])('with no play, exchanges %s', (_what, bag, rules, action) => {
  expect(choice(new Table({ racks: ['VVVVVVV'], bag, rules }))).toEqual(action);
});
