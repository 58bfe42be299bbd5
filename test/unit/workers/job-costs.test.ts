import { LEVELS } from '../../../src/bots/levels';
import { costOf, QUICK_MS } from '../../../src/workers/job-costs';
import { botViewFor } from '../../support/bots';
import { scenarioAt } from '../../support/search';
import { sparsePosition } from '../../support/sparse-position.cjs';
import { Table } from '../../support/table';

const standard = (rack: string) => `15/15/15/15/15/15/15/3CRANE7/15/15/15/15/15/15/15 ${rack}/ 0/20 0`;

test.each([
  ['a standard game, with both blanks', standard('AEINR??'), 0, true],
  ['the same at a far offset', standard('AEINR??'), 100_000, false],
  ['the largest board, with both blanks', sparsePosition('AEINR??'), 0, false],
  ['the largest board and rack', sparsePosition('ADEILNORSTCP'), 0, false],
])('whether a move list is quick in %s', (_, position, offset, isQuick) => {
  expect(costOf('rankMoves', { scenario: scenarioAt(position), limit: 20, offset }) <= QUICK_MS).toBe(isQuick);
});

test.each([
  ['AEINR??', ['easy', 'casual', 'medium', 'club', 'greedy', 'bigram', 'static', 'positional']],
  ['AEINRST?????', []],
])('the levels that are quick with %s', (rack, levels) => {
  const botView = botViewFor(new Table({ racks: [rack], rackSize: rack.length }).state);
  expect(LEVELS.filter((level) => costOf('chooseAction', { level, ...botView }) <= QUICK_MS)).toEqual(levels);
});
