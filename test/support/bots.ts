import { scenarioOf } from '../../src/bots/bot';
import { chooseAction, type Level } from '../../src/bots/levels';
import type { GameState } from '../../src/rules/state/state';
import { visibilityForSeat, viewGame } from '../../src/rules/state/view';
import { budgetOf, generator } from './search';
import { english, Table } from './table';

export function botViewFor(state: GameState, seat = state.toMove, lexicon = english) {
  return { lexicon, view: viewGame(state, visibilityForSeat(seat)), seat };
}

/** What that level does for the seat on turn. */
export function choiceOf(level: Level, state: GameState, checks = 2000, lexicon = english) {
  return chooseAction(level, botViewFor(state, state.toMove, lexicon), { generator, budget: budgetOf(checks) });
}

/** Three tiles score most, but let the opponent reach the last square. */
export function trap() {
  const table = new Table({
    grid: [['', '', '', '9W']],
    start: { row: 0, col: 0 },
    racks: ['CATV', 'SSSS'],
    bag: 'SSSSSSSSSSSS',
    rackSize: 4,
  });
  return scenarioOf(botViewFor(table.state));
}
